//! A short way to write a node of a learned strategy.

use crate::engine::strategy::Node;

pub fn node(block: &str, with: &[(&str, String)], exits: &[(&str, &str)]) -> Node {
    Node {
        block: block.to_owned(),
        with: with.iter().map(|(name, value)| ((*name).to_owned(), value.clone())).collect(),
        exits: exits.iter().map(|(exit, target)| ((*exit).to_owned(), (*target).to_owned())).collect(),
        ..Node::default()
    }
}
