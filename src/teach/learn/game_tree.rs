//! One level of a small game's tree: what each move leads to.

use crate::base::job::Job;
use crate::engine::game::{Move, Outcome, Seat};
use crate::games::catalog::AnyGame;

/// A longer game has too many lines to count them while someone waits.
const MOST_PLIES_COUNTED: u32 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    /// The move, and with merging its mirror images after it.
    pub moves: Vec<Move>,
    /// With perfect play from there.
    pub value: Outcome,
    /// How many games through it the first player wins, are drawn, and the second wins.
    pub games: Option<[u64; 3]>,
}

/// `None` if the job was cancelled, or the game has no solver.
pub fn branches(game: &AnyGame, moves: &[Move], merges: bool, job: &Job) -> Option<Vec<Branch>> {
    let branch = |twins: Vec<Move>| {
        let mut line = [moves, &twins[..1]].concat();
        let games = (game.rules.most_plies() <= MOST_PLIES_COUNTED).then(|| count(game, &mut line, merges));
        Some(Branch {
            value: game.oracle.as_ref()?.outcome(&line, job).filter(|_| !job.is_cancelled())?,
            games,
            moves: twins,
        })
    };
    groups(game, moves, game.rules.position(moves).legal, merges).map(branch).collect()
}

fn groups(game: &AnyGame, moves: &[Move], legal: Vec<Move>, merges: bool) -> impl Iterator<Item = Vec<Move>> {
    legal.into_iter().filter_map(move |legal| {
        let twins = game.coach.as_ref().filter(|_| merges).map_or(vec![legal], |coach| coach.twins(moves, legal));
        (twins[0] == legal).then_some(twins)
    })
}

fn count(game: &AnyGame, line: &mut Vec<Move>, merges: bool) -> [u64; 3] {
    let (position, mut games) = (game.rules.position(line), [0; 3]);
    if let Some(outcome) = position.outcome {
        games[outcome.place_for(Seat::First)] = 1;
    }
    for next in groups(game, line, position.legal, merges).map(|twins| twins[0]).collect::<Vec<_>>() {
        line.push(next);
        games.iter_mut().zip(count(game, line, merges)).for_each(|(sum, more)| *sum += more);
        line.pop();
    }
    games
}
