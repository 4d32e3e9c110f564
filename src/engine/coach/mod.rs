//! The MCTS engine as a coach: which move to make, which to avoid, and why.
//!
//! A reason is a fact, which the game works out from the position, and an outlook, which comes from the
//! search and is worded as a guess unless it is proven.

mod coached;
mod counsel;
mod exact;
mod line;
#[cfg(test)]
mod tests;
pub mod threats;
mod weighing;

use std::sync::Arc;

pub use coached::{Coached, Endgame};
pub use counsel::{Counsel, Stance, Tip};
pub use exact::Scores;

use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Playthrough, Seat};
use crate::engine::player::{PlayerFactory, PlayerSpec};
use crate::engine::search::Sliced;
use crate::engine::search::mcts::{Search, Simulation, Tree};
use crate::engine::search::solver::Solver;
use weighing::Weighing;

/// The paper's number.
pub const SIMULATIONS: u32 = 70_000;

/// Positions go by the moves that led to them.
pub trait Coach: Send + Sync {
    /// `engine` is `mcts:N` or `net:N`. `None` if the job was cancelled.
    fn advise<'a>(
        &'a self,
        engine: &'a PlayerSpec,
        moves: &'a [Move],
        seed: Seed,
        job: &'a Job,
    ) -> Sliced<'a, Result<Option<Counsel>, Text>>;

    /// How the game is expected to go on, beginning with `candidate`.
    fn expected_line<'a>(
        &'a self,
        counsel: &'a Counsel,
        candidate: Move,
        job: &'a Job,
    ) -> Sliced<'a, Option<Vec<Move>>>;

    /// For the position before each move of a game: empty, unless it is quick to solve.
    fn exact_scores<'a>(&'a self, moves: &'a [Move], job: &'a Job) -> Sliced<'a, Option<Vec<Scores>>>;

    /// The moves with which `seat` would win at once, if it were its turn.
    fn threats(&self, moves: &[Move], seat: Seat) -> Vec<Move>;

    /// The move and its mirror images in this position.
    fn twins(&self, moves: &[Move], candidate: Move) -> Vec<Move>;

    /// A tree for [`Coach::step`]. `None` if the game is over.
    fn plant(&self, moves: &[Move], chance: &mut Chance) -> Option<Tree>;

    fn step(&self, tree: &mut Tree, moves: &[Move], chance: &mut Chance) -> Simulation;
}

/// The search leaves most moves unproven even in a small game, so there the coach asks the solver.
fn quick_solver<G: Coached>(factory: &PlayerFactory<G>) -> Option<&dyn Solver<G>> {
    factory.solver.as_deref().filter(|solver| solver.is_quick())
}

impl<G: Coached> Coach for PlayerFactory<G> {
    fn advise<'a>(
        &'a self,
        engine: &'a PlayerSpec,
        moves: &'a [Move],
        seed: Seed,
        job: &'a Job,
    ) -> Sliced<'a, Result<Option<Counsel>, Text>> {
        Box::pin(async move {
            let simulations = engine.simulations().ok_or_else(|| text!("advise-needs-engine", name = engine.name()))?;
            let judge = self.judge(engine)?;
            let game = &*self.game;
            let playthrough = Playthrough::after(game, moves);
            if playthrough.outcome().is_some() {
                return Err(text!("game-is-over"));
            }
            let state = *playthrough.state();
            let search = Search { game, judge: &judge, state, simulations };
            let mut tree = Tree::merging();
            let Some(advice) = tree.advise(&search, &mut seed.chance(), job).await else { return Ok(None) };
            let weighing = weighing::weigh(game, quick_solver(self), &state, advice, job).await;
            Ok(weighing.map(|Weighing { advice, tips, unmarked_mistakes }| Counsel {
                moves: moves.to_vec(),
                advice,
                tips,
                tree: Arc::new(tree),
                engine: engine.clone(),
                unmarked_mistakes,
                seed,
            }))
        })
    }

    fn expected_line<'a>(
        &'a self,
        counsel: &'a Counsel,
        candidate: Move,
        job: &'a Job,
    ) -> Sliced<'a, Option<Vec<Move>>> {
        Box::pin(async move {
            match quick_solver(self) {
                Some(solver) => line::solved(&*self.game, solver, counsel, candidate, job).await,
                None => line::follow(&*self.game, &self.judge(&counsel.engine).ok()?, counsel, candidate, job).await,
            }
        })
    }

    fn exact_scores<'a>(&'a self, moves: &'a [Move], job: &'a Job) -> Sliced<'a, Option<Vec<Scores>>> {
        Box::pin(exact::scores(&*self.game, quick_solver(self), moves, job))
    }

    fn threats(&self, moves: &[Move], seat: Seat) -> Vec<Move> {
        let mut threats = Vec::new();
        self.game.winning_moves(Playthrough::after(&*self.game, moves).state(), seat, &mut threats);
        threats
    }

    fn twins(&self, moves: &[Move], candidate: Move) -> Vec<Move> {
        self.game.abilities().twins(Playthrough::after(&*self.game, moves).state(), candidate)
    }

    fn plant(&self, moves: &[Move], chance: &mut Chance) -> Option<Tree> {
        let mut tree = Tree::merging();
        tree.plant(&*self.game, Playthrough::after(&*self.game, moves).state(), chance).map(|()| tree)
    }

    fn step(&self, tree: &mut Tree, moves: &[Move], chance: &mut Chance) -> Simulation {
        tree.step(&*self.game, Playthrough::after(&*self.game, moves).state(), chance)
    }
}
