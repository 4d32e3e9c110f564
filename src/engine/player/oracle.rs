//! A game's solver, for those who name a position by its moves.

use std::sync::Arc;

use crate::base::job::Job;
use crate::engine::game::{Game, Move, Outcome, Playthrough};
use crate::engine::search::Sliced;
use crate::engine::search::solver::Solver;

/// Every answer is `None` if the job was cancelled.
pub trait Oracle: Send + Sync {
    /// For the side to move: 0 for a draw, more for a sooner win, and less for a sooner loss.
    fn perfect_score<'a>(&'a self, moves: &'a [Move], job: &'a Job) -> Sliced<'a, Option<i32>>;

    /// How the game ends if both sides play perfectly from here.
    fn perfect_outcome<'a>(&'a self, moves: &'a [Move], job: &'a Job) -> Sliced<'a, Option<Outcome>>;

    /// A move that keeps that outcome, while the game goes on.
    fn perfect_move<'a>(&'a self, moves: &'a [Move], job: &'a Job) -> Sliced<'a, Option<Move>>;
}

pub struct SolverOracle<G: Game> {
    pub game: Arc<G>,
    pub solver: Arc<dyn Solver<G>>,
}

impl<G: Game> Oracle for SolverOracle<G> {
    fn perfect_score<'a>(&'a self, moves: &'a [Move], job: &'a Job) -> Sliced<'a, Option<i32>> {
        Box::pin(async { self.solver.score(Playthrough::after(&*self.game, moves).state(), job).await })
    }

    fn perfect_outcome<'a>(&'a self, moves: &'a [Move], job: &'a Job) -> Sliced<'a, Option<Outcome>> {
        Box::pin(async {
            let playthrough = Playthrough::after(&*self.game, moves);
            if let Some(outcome) = playthrough.outcome() {
                return Some(outcome);
            }
            let mover = self.game.mover(playthrough.state());
            Some(match self.solver.sign(playthrough.state(), job).await? {
                1.. => Outcome::Won(mover),
                0 => Outcome::Drawn,
                ..0 => Outcome::Won(mover.other()),
            })
        })
    }

    fn perfect_move<'a>(&'a self, moves: &'a [Move], job: &'a Job) -> Sliced<'a, Option<Move>> {
        Box::pin(async { self.solver.good_move(Playthrough::after(&*self.game, moves).state(), job).await })
    }
}
