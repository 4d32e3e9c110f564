//! All that other Rust programs may rely on.

use std::path::Path;
use std::sync::Arc;

use crate::arena::tournament::{self, Lineup, Setup};
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::job;
use crate::base::problem::Error;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::{self, Named};
use crate::native::{disk, processor, threads};

/// A strategy that has passed the checker.
#[derive(Clone, Debug)]
pub struct Strategy(Arc<Checked>);

/// What a strategy makes of one legal move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveScore {
    /// The move, in the game's notation.
    pub name: String,
    /// `None` if the move is vetoed.
    pub score: Option<f64>,
}

impl Strategy {
    /// Loads a file, or a bundled strategy by its stem. The error names each problem, with its file and line.
    ///
    /// ```
    /// let error = playgraph::Strategy::load("avrage-joe").unwrap_err();
    /// assert!(error.to_string().contains("average-joe"));
    /// ```
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        processor::choose();
        let named = match path.as_ref().to_str() {
            Some(name) => Named::find(name, &disk::working_folder())?,
            None => Named::File(disk::location(path)),
        };
        named.checked().map(Self)
    }

    /// The `name` in its file.
    pub fn name(&self) -> &str {
        &self.0.document().name
    }

    /// Scores each legal move after `moves`, in the strategy's own game. A finished game has none.
    ///
    /// A strategy for any game plays connect-four. Blocks that use chance give the same answer each time.
    ///
    /// ```
    /// let scores = playgraph::Strategy::load("trader")?.score("f2f3 e7e5 g2g4")?;
    /// let mate = scores.iter().find(|one| one.name == "d8h4");
    /// assert_eq!(mate.and_then(|mate| mate.score), Some(1_000_000.0));
    /// # Ok::<(), playgraph::Error>(())
    /// ```
    pub fn score(&self, moves: &str) -> Result<Vec<MoveScore>, Error> {
        let game = catalog::game_of(&self.0.source)?;
        let moves = game.rules.read_moves(moves)?;
        let ratings = threads::with_enough_stack(|| game.players.rate(&self.0, &moves, Seed(0)))?;
        Ok(ratings
            .iter()
            .map(|rating| MoveScore { name: game.rules.name(rating.candidate), score: rating.score })
            .collect())
    }
}

/// A tournament whose entrants are loaded.
///
/// ```
/// let table = playgraph::Tournament::load("knockout")?.run()?;
/// assert_eq!((table[0].rank, table[1].rank), (1, 2));
/// # Ok::<(), playgraph::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Tournament {
    setup: Setup,
    lineup: Lineup,
}

/// One line of a tournament's table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. Level entrants share a rank.
    pub rank: usize,
    /// Equal names carry a suffix.
    pub name: String,
    /// By the tournament's system. In a business game it is the mean profit of a game.
    pub points: f64,
    /// Games won.
    pub won: u64,
    /// Games drawn.
    pub drawn: u64,
    /// Games lost, forfeits included.
    pub lost: u64,
}

impl Tournament {
    /// Loads a tournament file, a folder of strategies, or a bundled tournament by its stem.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        processor::choose();
        let path = disk::location(path);
        let (mut setup, candidates) = tournament::load(&path)?;
        if workshop::follows_folder(&path) {
            setup.game = workshop::in_scenario_of(&path, &setup.game);
        }
        Ok(Self { lineup: Lineup::new(&setup, candidates), setup })
    }

    /// Why each listed player that cannot take part is left out.
    pub fn rejected(&self) -> impl Iterator<Item = &Error> {
        self.lineup.rejected.iter().map(|rejected| &rejected.error)
    }

    /// Plays every game, on all cores, and returns the table with the best first. It needs two entrants.
    pub fn run(&self) -> Result<Vec<Standing>, Error> {
        let results = job::finish(tournament::run(&self.setup, &self.lineup, &threads::job(None), &mut ()))?;
        let standing = |&tournament::Standing { rank, entrant, points, tally }| Standing {
            // A tournament that is played to its end ranks everyone.
            rank: rank.unwrap_or(results.standings.len()),
            name: results.name(entrant).to_owned(),
            points,
            won: tally.won,
            drawn: tally.drawn,
            lost: tally.lost,
        };
        Ok(results.standings.iter().map(standing).collect())
    }
}
