//! A game's board, with scores to read and press, and tokens that drop.

mod decision;
mod model;
mod players;
mod portrait;
#[cfg(test)]
mod tests;
mod view;

pub use decision::{decision_control, option_slider};
pub use model::{Board, BoardEvent, BoardState, ScoreUse};
pub use players::Players;
pub use portrait::portrait;
pub use view::token;
