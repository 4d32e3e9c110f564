//! The checker. It reports every problem at once, and turns a sound strategy into a [`Checked`] one.

mod checked;
mod checker;
mod graph;
mod known_games;
mod lookup;
mod report;
mod running_order;
#[cfg(test)]
mod tests;
mod tosses;
mod undecided;

pub use checked::{Checked, CheckedBlock, CheckedGraph};
pub use checker::{check, check_saved, check_with};
pub use known_games::KnownGames;
pub use lookup::{Found, Lookup};
pub use report::{Finding, FindingKind, Report};
