//! One level of a small game's tree: what each move leads to.

use std::ops::AddAssign;

use crate::base::job::Job;
use crate::engine::game::{Move, Outcome, Seat};
use crate::games::catalog::AnyGame;

/// A longer game has too many lines to count them while someone waits.
const MOST_PLIES_COUNTED: u32 = 9;
const POSITIONS_PER_SLICE: u64 = 2048;

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// The move, and with merging its mirror images after it.
    pub moves: Vec<Move>,
    /// With perfect play from there.
    pub value: Outcome,
    /// All that go through it.
    pub games: Option<GameCounts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GameCounts {
    pub first_wins: u64,
    pub draws: u64,
    pub second_wins: u64,
}

impl GameCounts {
    pub fn total(self) -> u64 {
        self.first_wins + self.draws + self.second_wins
    }
}

impl AddAssign for GameCounts {
    fn add_assign(&mut self, other: Self) {
        self.first_wins += other.first_wins;
        self.draws += other.draws;
        self.second_wins += other.second_wins;
    }
}

/// `None` if the job was cancelled, or the game has no solver.
pub async fn branches(game: &AnyGame, moves: &[Move], merges: bool, job: &Job) -> Option<Vec<Branch>> {
    let oracle = game.oracle.as_ref()?;
    let mut branches = Vec::new();
    for twins in move_groups(game, moves, game.rules.position(moves).legal, merges) {
        let line = [moves, &twins[..1]].concat();
        let value = oracle.perfect_outcome(&line, job).await?;
        let games = if game.rules.most_plies() <= MOST_PLIES_COUNTED {
            Some(count_games(game, line, merges, job).await?)
        } else {
            None
        };
        branches.push(Branch { moves: twins, value, games });
        job.pause().await;
        if job.is_cancelled() {
            return None;
        }
    }
    Some(branches)
}

/// Each legal move alone or, with merging, together with its mirror images.
pub(super) fn move_groups(game: &AnyGame, moves: &[Move], legal: Vec<Move>, merges: bool) -> Vec<Vec<Move>> {
    let mut groups = Vec::new();
    for next in legal {
        let twins = match &game.coach {
            Some(coach) if merges => coach.twins(moves, next),
            _ => vec![next],
        };
        if twins[0] == next {
            groups.push(twins);
        }
    }
    groups
}

/// `None` if the job was cancelled.
async fn count_games(game: &AnyGame, mut line: Vec<Move>, merges: bool, job: &Job) -> Option<GameCounts> {
    let mut games = GameCounts::default();
    // The moves still to be tried, each with the length of the line that it follows.
    let mut untried = Vec::new();
    for visited in 1_u64.. {
        let position = game.rules.position(&line);
        match position.outcome {
            Some(Outcome::Won(Seat::First)) => games.first_wins += 1,
            Some(Outcome::Won(_)) => games.second_wins += 1,
            Some(Outcome::Drawn) => games.draws += 1,
            None => {
                for twins in move_groups(game, &line, position.legal, merges) {
                    untried.push((line.len(), twins[0]));
                }
            }
        }
        let Some((plies, next)) = untried.pop() else { break };
        line.truncate(plies);
        line.push(next);
        if visited.is_multiple_of(POSITIONS_PER_SLICE) {
            job.pause().await;
            if job.is_cancelled() {
                return None;
            }
        }
    }
    Some(games)
}
