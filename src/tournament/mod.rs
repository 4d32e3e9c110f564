//! Compares players: who enters, who meets whom, the games, and the table.

mod entrants;
mod file;
mod knockout;
mod results;
mod run;
mod schedule;
mod setup;
mod standings;
#[cfg(test)]
mod tests;

pub use entrants::{Candidate, Entrant, Lineup};
pub use file::{bundled_stems, load};
pub use results::{Pairing, Results, Tally};
pub use run::run;
pub use setup::{Setup, System};
pub use standings::Standing;
