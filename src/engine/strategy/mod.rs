//! A strategy as a document: its file, the blocks that it may use, and the checker.

pub mod bundled;
pub mod check;
pub mod declaration;
mod document;
pub mod flow;
pub mod knowledge;
mod pack;
mod read;
pub mod reference;
mod source;
mod write;

pub use document::{
    ANY_GAME, Detail, Document, FARTHEST, GAME_RULES, Graph, Knob, NoMove, Node, Pin, Place, free_name,
};
pub use pack::{bundled_parts, pack, uses_other_files};
pub use read::{FILE_KEYS, KNOB_KEYS, NODE_KEYS, PART_KEYS, PIN_KEYS};
#[cfg(feature = "server")]
pub use source::UPLOAD;
pub use source::{Origin, Source};
pub use write::to_yaml;

#[cfg(test)]
#[path = "tests/random.rs"]
pub mod random;
#[cfg(test)]
mod tests;
