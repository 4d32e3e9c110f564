//! Machines that learn. Whatever they learn becomes an ordinary strategy, except for the net.

pub mod bags;
pub mod cards;
pub mod evolution;
pub mod game_tree;
pub mod hoyle;
#[cfg(feature = "train")]
pub mod net;
mod nodes;
pub mod saved;
pub mod sheets;
mod sparring;
#[cfg(test)]
mod tests;

pub use sparring::{Opponent, any_game};
