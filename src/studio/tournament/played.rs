//! A tournament's results with its games: played, kept in a folder, and opened again.

use crate::arena::archive::{Dialect, Folder, Saved};
use crate::arena::tournament::{self, Ledger, Lineup, Memory, Results, Setup};
use crate::base::job::Job;
use crate::base::problem::{Error, Result};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::player::{Fixture, Record};

/// The window keeps every game of a tournament up to this size, so that any can be replayed.
/// Long games count for several.
fn most_games(setup: &Setup) -> u64 {
    1_000_000 / u64::from(setup.game.rules.most_plies().div_ceil(100))
}

#[derive(Debug)]
pub struct PlayedTournament {
    pub results: Results,
    /// By pairing.
    games: Vec<Vec<Record>>,
    pub folder: Option<Location>,
    /// Why the results could not be saved.
    pub save_error: Option<Error>,
}

/// A class should get its results even from a disk that is full or read-only.
struct BestEffort<'a>(Result<Folder<'a>>);

impl Ledger for BestEffort<'_> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        self.0.as_mut().ok()?.recall(fixture)
    }

    fn keep(&mut self, pairing: usize, records: &[Record], are_new: bool) -> Result<()> {
        if let Ok(Err(error)) = self.0.as_mut().map(|folder| folder.keep(pairing, records, are_new)) {
            self.0 = Err(error);
        }
        Ok(())
    }
}

impl PlayedTournament {
    pub async fn run(setup: &Setup, lineup: &Lineup, folder: Location, job: &Job) -> Result<Self> {
        if setup.planned_games(lineup.entrants.len()) > most_games(setup) {
            return Err(text!("too-many-for-window", most = most_games(setup)).into());
        }
        let mut memory = Memory::new(BestEffort(Folder::open(&folder, setup, lineup, false)));
        let results = tournament::run(setup, lineup, job, &mut memory).await?;
        let folder = memory.inner.0.is_ok().then_some(folder);
        let save_error = memory.inner.0.and_then(|saved| saved.finish(&results, Dialect::of_language())).err();
        Ok(Self { results, games: memory.games, folder, save_error })
    }

    pub async fn open(folder: &Location, job: &Job) -> Result<Self> {
        let saved = Saved::load(folder)?;
        let mut memory = Memory::new(saved.games()?);
        let fits = saved.setup.planned_games(saved.lineup.entrants.len()) <= most_games(&saved.setup);
        let results =
            tournament::recount(&saved.setup, &saved.lineup, job, if fits { &mut memory } else { &mut memory.inner })?;
        Ok(Self { results, games: memory.games, folder: Some(folder.to_owned()), save_error: None })
    }

    /// All of a pairing's games, or its samples if there were too many to keep.
    pub fn games(&self, pairing: usize) -> &[Record] {
        let samples = || self.results.pairings.get(pairing).map(|pairing| &pairing.samples);
        self.games.get(pairing).or_else(samples).map_or(&[], Vec::as_slice)
    }
}
