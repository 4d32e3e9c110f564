//! Shares a stage's work out among games and thinking.
//!
//! The unit of work is one ply of a game in which tokens are only placed.

use super::figures::Games;
use crate::games::catalog::{Ability, AnyGame};

const FIRST_WORK: f64 = 1.5e6;
const GROWTH: u32 = 4;
const LEAST_GAMES: f64 = 12.0;
/// They leave an interval of three points to either side.
const MOST_GAMES: f64 = 1000.0;
const MOST_SIMULATIONS: u32 = 20_000;
/// What the way down the tree and back adds to a simulation.
const TREE_WORK: f64 = 6.0;
/// Each engine of the ladder thinks so many times as much as the one below.
const LADDER_STEP: u32 = 4;
const RUNGS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// Between equal engines.
    pub games: u32,
    pub simulations: u32,
    /// The stronger's simulations and the weaker's, from the lowest rung.
    pub rungs: Vec<(u32, u32)>,
    /// An even number.
    pub games_a_rung: u32,
    /// The moves that the solver may look at.
    pub solving: u64,
}

impl Plan {
    /// `earlier` shows how long the game is, and how wide.
    pub fn new(game: &AnyGame, stage: u32, earlier: &Games) -> Self {
        let work = FIRST_WORK * f64::from(GROWTH.pow(stage - 1));
        let (length, choices) = (earlier.length.mean(), earlier.choices.mean());
        let ply = work_of_ply(game, choices);
        // The ladder gets the other third.
        let plies = work * 2.0 / 3.0 / ply;
        let a_simulation = length / 2.0 + TREE_WORK;
        // Twice the work buys as much more thinking as it buys more games.
        let games = (0.8 * (plies / length / a_simulation).sqrt()).clamp(LEAST_GAMES, MOST_GAMES) as u32;
        // Before it simulates, the engine tries each move once.
        let simulations = (plies / f64::from(games) / length - choices) / a_simulation;
        let simulations = round_down(simulations as u32).min(MOST_SIMULATIONS);
        let games_a_rung = (games / 4 * 2).max(8);
        let solving = (work / 4.0 / ply) as u64;
        Self { games, simulations, rungs: rungs_below(simulations), games_a_rung, solving }
    }

    pub fn all_games(&self) -> u32 {
        self.games + self.rungs.len() as u32 * self.games_a_rung
    }
}

/// Where pieces move or are taken, a ply begins with a search for all moves.
fn work_of_ply(game: &AnyGame, choices: f64) -> f64 {
    let takes = game.definition().is_some_and(|definition| !definition.rules.takings.is_empty());
    if game.has(Ability::Placing) && !takes { 1.0 } else { 3.0 + choices / 6.0 }
}

/// To two digits, which are easier to read.
fn round_down(count: u32) -> u32 {
    let step = 10u32.pow(count.max(10).ilog10() - 1);
    count / step * step
}

fn rungs_below(simulations: u32) -> Vec<(u32, u32)> {
    let mut rungs = Vec::new();
    let mut stronger = simulations;
    while rungs.len() < RUNGS && stronger >= LADDER_STEP {
        let weaker = round_down(stronger / LADDER_STEP);
        rungs.insert(0, (stronger, weaker));
        stronger = weaker;
    }
    rungs
}
