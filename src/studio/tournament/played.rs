//! A tournament's results with its games: just played, or opened again.

use crate::arena::archive::{self, AllGames, FinishedRun, OnFailure, SaveOptions, Saved};
use crate::arena::tournament::{Lineup, Results, Setup};
use crate::base::job::Job;
use crate::base::problem::{Error, Result};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::player::Record;

/// The studio keeps every game of a tournament up to this size, so that any can be replayed.
/// Long games count for several.
fn most_games(setup: &Setup) -> u64 {
    1_000_000 / u64::from(setup.game.rules.most_plies().div_ceil(100))
}

fn fits_in_memory(setup: &Setup, lineup: &Lineup) -> bool {
    setup.planned_games(lineup.entrants.len()) <= most_games(setup)
}

#[derive(Debug)]
pub struct PlayedTournament {
    pub results: Results,
    games: AllGames,
    pub folder: Option<Location>,
    pub save_error: Option<Error>,
}

impl PlayedTournament {
    pub async fn run(setup: &Setup, lineup: &Lineup, folder: Location, job: &Job) -> Result<Self> {
        if !fits_in_memory(setup, lineup) {
            return Err(text!("too-many-for-window", most = most_games(setup)).into());
        }
        // The page is slow to write, so it waits until somebody asks for it.
        let options =
            SaveOptions { writes_page: false, on_failure: OnFailure::PlayOn, ..SaveOptions::in_folder(folder) };
        let mut games = AllGames::default();
        let FinishedRun { results, folder, save_error } =
            archive::run_and_save(setup, lineup, options, &mut games, job).await?;
        Ok(Self { results, games, folder, save_error })
    }

    pub async fn open(folder: &Location, job: &Job) -> Result<Self> {
        let saved = Saved::load(folder)?;
        let mut games = AllGames::default();
        let results = if fits_in_memory(&saved.setup, &saved.lineup) {
            saved.results(&mut games, job).await?
        } else {
            saved.results(&mut (), job).await?
        };
        Ok(Self { results, games, folder: Some(folder.clone()), save_error: None })
    }

    /// All of a pairing's games, or its samples if there were too many to keep.
    pub fn games(&self, pairing: usize) -> &[Record] {
        let samples = || self.results.pairings.get(pairing).map(|pairing| &pairing.samples);
        self.games.by_pairing.get(pairing).or_else(samples).map_or(&[], Vec::as_slice)
    }
}
