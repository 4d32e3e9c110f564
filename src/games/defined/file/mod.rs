//! The game file.

mod read;
mod read_rules;
mod read_words;
#[cfg(test)]
mod tests;
mod write;

pub use read::{KEYS, read, read_over, read_unchecked};
pub use read_rules::{ENDING_KEYS, MOVE_KEYS, PLAIN_CONDITIONS, PLAYERS, TAKING_KEYS};
pub use write::{to_json, to_yaml};
