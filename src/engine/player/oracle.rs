//! A game's solver, for those who name a position by its moves.

use std::sync::Arc;

use crate::base::job::Job;
use crate::engine::game::{Game, Move, Outcome, Playthrough};
use crate::engine::search::solver::Solver;

/// Every answer is `None` if the job was cancelled.
pub trait Oracle: Send + Sync {
    /// For the side to move: 0 for a draw, more for a sooner win, and less for a sooner loss.
    fn score(&self, moves: &[Move], job: &Job) -> Option<i32>;

    /// How the game ends if both sides play perfectly from here.
    fn outcome(&self, moves: &[Move], job: &Job) -> Option<Outcome>;

    /// A move that keeps that outcome, while the game goes on.
    fn good_move(&self, moves: &[Move], job: &Job) -> Option<Move>;
}

pub struct Consulted<G: Game> {
    pub game: Arc<G>,
    pub solver: Arc<dyn Solver<G>>,
}

impl<G: Game> Oracle for Consulted<G> {
    fn score(&self, moves: &[Move], job: &Job) -> Option<i32> {
        self.solver.score(Playthrough::after(&*self.game, moves).state(), job)
    }

    fn good_move(&self, moves: &[Move], job: &Job) -> Option<Move> {
        self.solver.good_move(Playthrough::after(&*self.game, moves).state(), job)
    }

    fn outcome(&self, moves: &[Move], job: &Job) -> Option<Outcome> {
        let course = Playthrough::after(&*self.game, moves);
        let mover = self.game.mover(course.state());
        course.outcome().or_else(|| {
            Some(match self.solver.sign(course.state(), job)? {
                0 => Outcome::Drawn,
                sign => Outcome::Won(if sign > 0 { mover } else { mover.other() }),
            })
        })
    }
}
