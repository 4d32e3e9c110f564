//! Board games whose rules are data: a [`Definition`], its file, and the game that is compiled from it.

mod blocks;
pub mod bundled;
mod cell_set;
pub mod definition;
mod family;
pub mod file;
mod layout;
mod parameters;
mod picture;
mod profile;
mod remarks;
mod rules;
pub mod sentences;
mod sight;
mod solver;
mod terrain;
mod usage;

pub use definition::Definition;
pub use family::{DefinedFamily, parts};
pub use profile::profile;
#[cfg(test)]
pub use rules::random;
pub use rules::{Action, Cause, DefinedGame, State, Step};
pub use solver::try_to_solve;
pub use usage::{RuleInBook, RuleWatcher, simpler_games};
