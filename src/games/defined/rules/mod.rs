//! A rulebook compiled to masks and steps, and the game that is played by them.
//!
//! Methods with a parameter `W` work on sets of so many words. `in_words!` picks the copy that fits the board.

mod compiled;
mod endings;
mod filling;
mod goal;
mod length;
mod mirrors;
mod moves;
mod notation;
mod play;
#[cfg(test)]
pub mod random;
mod state;
mod tactics;
mod takings;
#[cfg(test)]
mod tests;
mod traits;

pub use compiled::DefinedGame;
pub use state::{Action, Cause, State, Step};
