//! A lesson whose work is a game. It stands above the designer, which knows nothing of it.

mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::{GameExercise, Message};
