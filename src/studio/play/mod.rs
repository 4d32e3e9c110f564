//! Play: a person, a strategy or an engine in each seat.

mod advice;
mod closest_rule;
mod coaching;
mod deciding;
mod entries;
mod firms;
mod guest;
mod history;
mod machines;
mod message;
mod opponents;
mod picker;
mod saved;
mod seats;
mod set_game;
mod state;
mod status;
#[cfg(test)]
mod tests;
mod tree;
mod update;
mod view;
mod watched;
pub(super) mod work;

pub use message::{EntryId, Message};
pub use opponents::{Entry, SetGame};
pub use state::{Play, SavedGame};
pub use watched::WatchedGame;
