//! The story of a played board game: what happened at each move, who was ahead, and where it turned.
//!
//! Events are facts, and the same on every computer. Only [`Story::leads`] guesses.

mod boxes;
mod judge;
mod lead;
mod moment;
#[cfg(test)]
mod tests;
mod words;

pub use moment::{Event, Moment};
pub use words::move_in_sentence;

use crate::base::job::Job;
use crate::engine::game::{Move, Outcome, Seat};
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug, PartialEq)]
pub struct Story {
    /// One for each move. A game that is no board game has none.
    pub moments: Vec<Moment>,
    /// `None` if the moves stop before the end, as after a forfeit.
    pub outcome: Option<Outcome>,
}

impl Story {
    /// Nobody is blamed for the first `opening` moves, which were random. `None` if the job was cancelled.
    pub async fn of(game: &AnyGame, moves: &[Move], opening: usize, job: &Job) -> Option<Self> {
        let outcome = game.rules.position(moves).outcome;
        let mut moments = Vec::new();
        let Ok(coach) = game.coach() else { return Some(Self { moments, outcome }) };
        let moves = &moves[..legal_plies(game, moves)];
        for (ply, exact) in coach.exact_scores(moves, job).await?.into_iter().enumerate() {
            let turn = judge::Turn { game, before: &moves[..ply], played: moves[ply], exact, outcome };
            moments.push(turn.judge(ply >= opening, job).await?);
        }
        Some(Self { moments, outcome })
    }

    /// The last move that threw a better result away, by a player who did not win. Many games have none that is clear.
    pub fn turning_point(&self) -> Option<&Moment> {
        let has_won = |seat: Seat| self.outcome == Some(Outcome::Won(seat));
        self.moments.iter().rfind(|moment| moment.is_decisive && !has_won(moment.mover))
    }

    pub fn turning_point_of(&self, seat: Seat) -> Option<&Moment> {
        self.mistakes_of(seat).rfind(|moment| moment.is_decisive)
    }

    pub fn mistakes_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = &Moment> {
        self.moments.iter().filter(move |moment| moment.mover == seat && moment.mistake().is_some())
    }

    /// The first seat's chances from 0 to 1, at the start and after each move. `None` if the job was cancelled.
    pub async fn leads(&self, game: &AnyGame, job: &Job) -> Option<Vec<f32>> {
        lead::leads(game, &self.moments, job).await
    }
}

/// Saved games can be edited by hand.
fn legal_plies(game: &AnyGame, moves: &[Move]) -> usize {
    let Some(pieces) = &game.pieces else { return 0 };
    let mut walk = pieces.walk();
    for next in moves {
        if !walk.legal().contains(next) {
            break;
        }
        walk.play(*next);
    }
    walk.moves().len()
}
