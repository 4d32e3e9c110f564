//! A game's board, with scores to read and press, and tokens that drop.

mod model;
#[cfg(test)]
mod tests;
mod view;

pub use model::{Board, BoardEvent, BoardState, ScoreUse};
pub use view::token;
