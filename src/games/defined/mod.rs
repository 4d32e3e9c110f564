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
mod rules;
pub mod sentences;
mod solver;
mod usage;

pub use cell_set::CellSet;
pub use definition::Definition;
pub use family::{DefinedFamily, parts, profile};
pub use layout::Layout;
#[cfg(test)]
pub use rules::random;
pub use rules::{Action, Cause, DefinedGame, State, Step};
pub use solver::try_to_solve;
pub use usage::{RuleInBook, RuleWatcher};
