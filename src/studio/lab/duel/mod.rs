//! Deck plays deck: ten games, move by move with both piles in view.

mod bench;
mod view;

pub use bench::{DuelBench, Message};
