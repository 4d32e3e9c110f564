//! The game file.

mod read;
mod read_rules;
mod write;

pub use read::{FindBase, read, read_over};
pub use write::{to_json, to_yaml};
