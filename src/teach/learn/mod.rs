//! Machines that learn. Whatever they learn becomes an ordinary strategy, except for the net.

pub mod bags;
pub mod cards;
pub mod evolution;
pub mod game_tree;
pub mod hoyle;
pub mod kept;
#[cfg(feature = "train")]
pub mod net;
mod sparring;
#[cfg(test)]
mod tests;

pub use sparring::{Opponent, entry_of};

use crate::engine::strategy::Node;

fn node(block: &str, with: &[(&str, String)], exits: &[(&str, &str)]) -> Node {
    Node {
        block: block.to_owned(),
        with: with.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect(),
        exits: exits.iter().map(|(exit, target)| ((*exit).to_owned(), (*target).to_owned())).collect(),
        ..Node::default()
    }
}
