//! Play: a person, a strategy or an engine in either seat.

mod advice;
mod coaching;
mod history;
mod machines;
mod message;
mod seats;
mod state;
#[cfg(test)]
mod tests;
mod tree;
mod update;
mod view;
mod watched;

pub use message::Message;
pub use state::Play;
pub use watched::WatchedGame;
