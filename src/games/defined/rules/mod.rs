//! A rulebook compiled to masks and steps, and the game that is played by them.

mod compiled;
mod endings;
mod moves;
mod state;
mod traits;

pub use compiled::DefinedGame;
pub use moves::Step;
pub use state::{Action, Cause, State};
