//! What a class needs on paper to play the machines by hand.

mod bags;
mod cards;
mod page;
mod scores;
#[cfg(test)]
mod tests;
mod tree;

pub use bags::bag_labels;
pub use cards::cards_to_cut_out;
pub use scores::{duel_sheet, evolution_sheets};
pub use tree::tree_sheets;
