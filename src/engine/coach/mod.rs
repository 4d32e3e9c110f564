//! The MCTS engine as a coach: which move to make, which to avoid, and why.
//!
//! A reason is a fact, which the game works out from the position, and an outlook, which comes from the
//! search and is worded as a guess unless it is proven.

mod counsel;
mod line;
#[cfg(test)]
mod tests;
mod threats;
mod weighing;

use std::sync::Arc;

pub use counsel::{Counsel, Tip};

use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, OpenGame, Playthrough};
use crate::engine::player::{PlayerFactory, PlayerSpec};
use crate::engine::search::mcts::{Search, Simulation, Tree};
use crate::engine::search::solver::Solver;
use weighing::Weighing;

/// The paper's number.
pub const SIMULATIONS: u32 = 70_000;
/// Two guesses that are nearer than this say nothing about which move is better.
const NOISE: f64 = 0.04;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Recommended,
    Neutral,
    Avoided,
}

/// For a position and all that can follow it: the first seat's points less the second's at the end, with best play.
pub type Endgame<G> = Arc<dyn Fn(&<G as crate::engine::game::Game>::State) -> i32>;

/// What a game can tell the coach. As it stands, it speaks of wins, blocks and double threats.
pub trait Coached: OpenGame + Sized {
    /// A fact about a legal move, told to the mover. For a move to avoid, it is never one in its favour.
    fn remark(&self, state: &Self::State, candidate: Move, stance: Stance) -> Option<Text> {
        threats::remark(self, state, candidate, stance)
    }

    /// What a move brings or costs at once. It decides where the search sees no difference.
    fn quick_gain(&self, state: &Self::State, candidate: Move) -> i32 {
        let [wins, blocks] =
            [self.mover(state), self.mover(state).other()].map(|seat| self.would_win(state, seat, candidate));
        2 * i32::from(wins) + i32::from(blocks)
    }

    /// A rule of thumb. It decides where nothing else does, and is never a reason to avoid a move.
    fn taste(&self, _: &Self::State, _candidate: Move) -> i32 {
        0
    }

    /// If the rest of the game is small enough to be solved in a moment.
    fn endgame(&self, _: &Self::State) -> Option<Endgame<Self>> {
        None
    }
}

/// Positions go by the moves that led to them.
pub trait Coach: Send + Sync {
    /// `engine` is `mcts:N` or `net:N`. `None` if the job was cancelled.
    fn counsel(&self, engine: &PlayerSpec, moves: &[Move], seed: Seed, job: &Job) -> Result<Option<Counsel>, Text>;

    /// How the game is expected to go on, beginning with `candidate`.
    fn line(&self, counsel: &Counsel, candidate: Move, job: &Job) -> Option<Vec<Move>>;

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
    fn counsel(&self, engine: &PlayerSpec, moves: &[Move], seed: Seed, job: &Job) -> Result<Option<Counsel>, Text> {
        let simulations = engine.simulations().ok_or_else(|| text!("advise-needs-engine", name = engine.name()))?;
        let (game, course, judge) = (&*self.game, Playthrough::after(&*self.game, moves), self.judge(engine)?);
        if course.outcome().is_some() {
            return Err(text!("game-is-over"));
        }
        let (mut tree, search) = (Tree::merging(), Search { game, judge: &judge, state: *course.state(), simulations });
        let Some(advice) = tree.advise(&search, &mut seed.chance(), job) else { return Ok(None) };
        let Some(Weighing { advice, tips, unmarked_mistakes }) =
            weighing::weigh(game, quick_solver(self), course.state(), advice)
        else {
            return Ok(None);
        };
        let (moves, tree, engine) = (moves.to_vec(), Arc::new(tree), engine.clone());
        Ok(Some(Counsel { moves, advice, tips, tree, engine, unmarked_mistakes, seed }))
    }

    fn line(&self, counsel: &Counsel, candidate: Move, job: &Job) -> Option<Vec<Move>> {
        if let Some(solver) = quick_solver(self) {
            return line::solved(&*self.game, solver, counsel, candidate, job);
        }
        line::follow(&*self.game, &self.judge(&counsel.engine).ok()?, counsel, candidate, job)
    }

    fn twins(&self, moves: &[Move], candidate: Move) -> Vec<Move> {
        self.game.twins(Playthrough::after(&*self.game, moves).state(), candidate)
    }

    fn plant(&self, moves: &[Move], chance: &mut Chance) -> Option<Tree> {
        let mut tree = Tree::merging();
        tree.plant(&*self.game, Playthrough::after(&*self.game, moves).state(), chance).map(|()| tree)
    }

    fn step(&self, tree: &mut Tree, moves: &[Move], chance: &mut Chance) -> Simulation {
        tree.step(&*self.game, Playthrough::after(&*self.game, moves).state(), chance)
    }
}
