//! Compares players: who enters, who meets whom, the games, the table, and how far to trust it.

mod candidates;
mod earnings;
mod entrants;
mod file;
mod findings;
#[cfg(test)]
mod folder_tests;
mod knockout;
mod ledger;
mod pairing;
mod past;
mod plan;
pub mod remarks;
mod results;
mod run;
mod schedule;
mod setup;
mod standings;
pub mod statistics;
#[cfg(test)]
mod tests;

pub use candidates::{Candidate, hand_ins, is_own_folder};
pub use entrants::{Entrant, Lineup, Rejected};
pub use file::{
    FILE_KEYS, HAND_INS, WORKSHOP_FILE, bundled, bundled_stems, folders_in, game_of, is_collection, load, locate,
};
pub use ledger::{Ledger, Memory};
pub use pairing::{Pairing, Tally};
pub use past::{Past, Today};
pub use plan::{Listing, Plan};
pub use results::Results;
pub use run::{recount, run};
pub use setup::{Setup, System};
pub use standings::{NOTHING, Standing, standings};
