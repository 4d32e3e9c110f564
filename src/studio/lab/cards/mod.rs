//! Rule cards: invent cards, lay out a pile for each turn, and see at once whether the deck can lose.

mod bench;
mod inventor;
mod view;

pub use bench::{CardsBench, Message};
