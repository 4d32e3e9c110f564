//! The dialogs in which a game, or the size of its board, is chosen.

mod sizes;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use sizes::sizes;
pub use state::{Change, GameChooser, Message, Offers};
