//! The dialogs in which a game, or the size of its board, is chosen.

mod sample;
mod sizes;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use sample::{sample, sample_moves};
pub use sizes::sizes;
pub use state::{Change, GameChooser, Message, Offers};
