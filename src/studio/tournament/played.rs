//! A tournament's results with its games: just played, or opened again.

use std::sync::Arc;

use crate::arena::analysis::team_record;
use crate::arena::archive::{self, AllGames, FinishedRun, OnFailure, SaveOptions, Saved};
use crate::arena::tournament::{Entrant, Lineup, Results, Setup, Today};
use crate::base::job::Job;
use crate::base::problem::{Error, Result};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::player::{Effort, Record};
use crate::engine::strategy::check::Checked;

/// The studio keeps every game of a tournament up to this size, so that any can be replayed.
/// Long games count for several.
fn most_games(setup: &Setup) -> u64 {
    1_000_000 / u64::from(setup.game.rules.most_plies().div_ceil(100))
}

fn fits_in_memory(setup: &Setup, lineup: &Lineup) -> bool {
    setup.planned_games(lineup.entrants.len()) <= most_games(setup)
}

/// Someone who looks at a tournament that is not their own, such as a class's.
#[derive(Clone, Debug, PartialEq)]
pub struct Spectator {
    /// The entrant that plays for them.
    pub own: Option<usize>,
    /// The entrants whose graphs they may open.
    pub readable: Vec<usize>,
    /// The entrants whose teams have left the class.
    pub removed: Vec<usize>,
    /// Whether they have a Build screen to open anything in.
    pub has_editor: bool,
    /// Whether games are still being played.
    pub is_live: bool,
}

impl Spectator {
    /// For the scores in a replay. Many watch at once, on one computer.
    pub const EFFORT: Effort = Effort { steps: 50_000, simulations: 1000 };
}

#[derive(Debug)]
pub struct PlayedTournament {
    pub results: Arc<Results>,
    pub spectator: Option<Spectator>,
    /// The pairings, as they are listed.
    pub order: Vec<usize>,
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
        Ok(Self { folder, save_error, ..Self::own(results, games) })
    }

    pub async fn open(folder: &Location, job: &Job) -> Result<Self> {
        let saved = Saved::load(folder)?;
        let mut games = AllGames::default();
        let results = if fits_in_memory(&saved.setup, &saved.lineup) {
            saved.results(&mut games, job).await?
        } else {
            saved.results(&mut (), job).await?
        };
        Ok(Self { folder: Some(folder.clone()), ..Self::own(results, games) })
    }

    fn own(results: Results, games: AllGames) -> Self {
        let order = (0..results.pairings.len()).collect();
        Self { results: Arc::new(results.for_screens()), spectator: None, order, games, folder: None, save_error: None }
    }

    /// With only its sample games. The spectator's own pairings come first, and then those of the best.
    pub fn watched(results: Arc<Results>, spectator: Spectator) -> Self {
        let mut order = if spectator.is_live { Vec::new() } else { results.pairings_by_interest() };
        if let Some(own) = spectator.own {
            order.sort_by_key(|place| results.pairings[*place].a != own && results.pairings[*place].b != own);
        }
        Self { results, spectator: Some(spectator), order, games: AllGames::default(), folder: None, save_error: None }
    }

    pub fn is_live(&self) -> bool {
        self.spectator.as_ref().is_some_and(|spectator| spectator.is_live)
    }

    pub fn has_editor(&self) -> bool {
        self.spectator.as_ref().is_none_or(|spectator| spectator.has_editor)
    }

    pub fn may_read(&self, entrant: usize) -> bool {
        self.spectator.as_ref().is_none_or(|spectator| spectator.readable.contains(&entrant))
    }

    /// Once it has played, in a board game. A team has only its own, since a page dwells on mistakes.
    pub fn has_page(&self, entrant: usize) -> bool {
        let is_allowed = self.spectator.as_ref().is_none_or(|one| !one.has_editor || one.own == Some(entrant));
        let has_played = team_record::standing(&self.results, entrant).is_some_and(|own| own.tally.played() > 0);
        is_allowed && has_played && !self.is_live() && self.results.setup.game.coach.is_some()
    }

    /// Its graph, if a lost game can be shown beside that in Build.
    pub fn strategy_to_mend(&self, entrant: usize) -> Option<&Arc<Checked>> {
        let Entrant { spec, past, .. } = self.results.lineup.entrants.get(entrant)?;
        let may_open = self.has_page(entrant) && self.has_editor() && self.may_read(entrant);
        spec.checked().filter(|_| may_open && past.today == Today::PlaysAsThen)
    }

    /// The most that working a move out again may cost.
    pub fn effort(&self) -> Effort {
        if self.spectator.is_some() { Spectator::EFFORT } else { Effort::ANY }
    }

    /// That of the spectator's entrant.
    pub fn own_name(&self) -> Option<&str> {
        Some(self.results.name(self.spectator.as_ref()?.own?))
    }

    /// All of a pairing's games, or its samples if there were too many to keep. At tables, pairing 0 stands for all markets.
    pub fn games(&self, pairing: usize) -> &[Record] {
        let samples = || match pairing {
            0 if self.results.setup.has_tables() => Some(&self.results.tables.samples),
            _ => self.results.pairings.get(pairing).map(|pairing| &pairing.samples),
        };
        self.games.by_pairing.get(pairing).or_else(samples).map_or(&[], Vec::as_slice)
    }
}
