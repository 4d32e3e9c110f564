//! Compares players: who enters, who meets whom, the games, the standings, and how far to trust it.

mod batch;
mod candidates;
mod dealer;
mod description;
mod earnings;
mod entrant;
mod file;
mod filling;
mod findings;
#[cfg(test)]
mod folder_tests;
mod game_log;
mod knockout;
mod lineup;
mod market_sample;
mod pairing;
mod plan;
mod recorder;
pub mod remarks;
mod remote;
#[cfg(any(test, target_family = "wasm"))]
mod remote_players;
mod results;
mod run;
mod schedule;
mod setup;
mod spread;
mod standings;
pub mod statistics;
mod tables;
#[cfg(test)]
mod tables_tests;
#[cfg(test)]
mod tests;

pub use candidates::{Candidate, HAND_INS, hand_ins, is_own_folder};
pub use dealer::Dealer;
pub use entrant::{Entrant, Past, Rejected, Today};
pub use file::{FILE_KEYS, WORKSHOP_FILE, bundled, bundled_stems, folders_in, game_of, is_collection, load, locate};
pub use filling::fillers;
pub use game_log::GameLog;
#[cfg(feature = "server")]
pub use knockout::seed_for_another_draw;
pub use lineup::Lineup;
pub use pairing::{Pairing, Tally};
pub use plan::{Listing, Plan};
#[cfg(any(test, target_family = "wasm"))]
pub use remote_players::RemotePlayers;
pub use results::{Forfeits, Results};
pub use run::{recount, run};
pub use setup::{Setup, System};
pub use standings::{NOTHING, Standing};
