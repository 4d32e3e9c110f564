//! Monte Carlo tree search: UCT over an [`Evaluator`], with proven results backed up.

mod evaluator;
mod node;

pub use evaluator::{Evaluator, Guess, Playouts};

use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::base::processor::Processor;
use crate::game::{Move, OpenGame, Outcome, Seat};
use node::Node;

/// At 28 bytes each, the arena stays within 256 MB even while it is copied to grow.
const MOST_NODES: usize = 1 << 22;
const SIMULATIONS_BETWEEN_REPORTS: u32 = 1024;
const ROOT: usize = 0;

/// What the search learned about one move, as seen by the mover.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub candidate: Move,
    pub visits: u32,
    /// Shares of wins, draws and losses: exact if proven, all 0 if never tried.
    pub shares: [f64; 3],
    pub proven: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    pub simulations: u32,
    /// In notation order.
    pub estimates: Vec<Estimate>,
}

/// The arena. One tree serves search after search without allocating again.
pub struct Tree {
    nodes: Vec<Node>,
    most_nodes: usize,
    /// The nodes below the root on the current way down, each with the seat that moved there.
    path: Vec<(usize, Seat)>,
    moves: Vec<Move>,
    processor: Processor,
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            most_nodes: MOST_NODES,
            path: Vec::new(),
            moves: Vec::new(),
            processor: Processor::detect(),
        }
    }
}

impl Tree {
    /// The best move after up to `simulations`; a proof ends the search early.
    /// `None` if the game is over or the job was cancelled.
    pub fn choose<G: OpenGame>(
        &mut self,
        game: &G,
        evaluator: &impl Evaluator<G>,
        state: &G::State,
        simulations: u32,
        chance: &mut Chance,
        job: &Job,
    ) -> Option<Move> {
        self.nodes.clear();
        self.nodes.push(Node::new(Move(0), None));
        self.expand(game, ROOT, state, chance);
        if self.nodes[ROOT].child_count == 0 {
            return None;
        }
        self.grow(game, evaluator, state, simulations, chance, job, Until::Proof)?;
        self.best(game.mover(state))
    }

    /// Like [`Tree::choose`], but spends all simulations, so that every move gets its figures.
    pub fn advise<G: OpenGame>(
        &mut self,
        game: &G,
        evaluator: &impl Evaluator<G>,
        state: &G::State,
        simulations: u32,
        chance: &mut Chance,
        job: &Job,
    ) -> Option<Advice> {
        let best = self.choose(game, evaluator, state, simulations, chance, job)?;
        self.grow(game, evaluator, state, simulations, chance, job, Until::End)?;
        Some(self.figures(game, state, best))
    }

    /// What the last search, of this state, has learned.
    pub fn figures<G: OpenGame>(&mut self, game: &G, state: &G::State, best: Move) -> Advice {
        self.moves.clear();
        game.legal_moves(state, &mut self.moves);
        let children = &self.nodes[self.nodes[ROOT].children()];
        let in_notation_order =
            self.moves.iter().filter_map(|legal| children.iter().find(|child| child.arrived_by == *legal));
        let estimates = in_notation_order.map(|child| child.estimate(game.mover(state))).collect();
        Advice { best, simulations: self.nodes[ROOT].visits, estimates }
    }

    #[expect(clippy::too_many_arguments)]
    fn grow<G: OpenGame>(
        &mut self,
        game: &G,
        evaluator: &impl Evaluator<G>,
        state: &G::State,
        simulations: u32,
        chance: &mut Chance,
        job: &Job,
        until: Until,
    ) -> Option<()> {
        self.processor.run(
            #[inline(always)]
            || {
                while self.nodes[ROOT].visits < simulations
                    && (until == Until::End || self.nodes[ROOT].proven.is_none())
                {
                    if self.nodes[ROOT].visits.is_multiple_of(SIMULATIONS_BETWEEN_REPORTS) && job.is_cancelled() {
                        return None;
                    }
                    self.simulate(game, evaluator, *state, chance);
                }
                Some(())
            },
        )
    }

    #[inline(always)]
    fn simulate<G: OpenGame>(
        &mut self,
        game: &G,
        evaluator: &impl Evaluator<G>,
        mut state: G::State,
        chance: &mut Chance,
    ) {
        self.path.clear();
        let mut at = ROOT;
        let guess = loop {
            let mover = game.mover(&state);
            at = self.select(at, evaluator.exploration());
            self.path.push((at, mover));
            let node = self.nodes[at];
            state = game.play(&state, node.arrived_by);
            if node.proven.is_none()
                && node.child_count == 0
                && node.visits > 0
                && self.expand(game, at, &state, chance)
            {
                self.back_up_proof();
            }
            match self.nodes[at] {
                Node { proven: Some(outcome), .. } => break Guess::from(outcome),
                Node { child_count: 0, .. } => break evaluator.guess(game, &state, chance, &mut self.moves),
                _ => {}
            }
        };
        self.nodes[ROOT].visits += 1;
        for &(at, mover) in &self.path {
            self.nodes[at].count(guess, mover);
        }
    }

    #[inline(always)]
    fn select(&self, parent: usize, exploration: f32) -> usize {
        let parent = &self.nodes[parent];
        let curiosity = exploration * logarithm(parent.visits).sqrt();
        // Positive numbers sort as their bits do, so one whole number holds the hope and the place, and no branch is needed.
        let rank = |(child, offset): (&Node, u8)| u64::from(child.hope(curiosity).to_bits()) << 8 | u64::from(!offset);
        let best = self.nodes[parent.children()].iter().zip(0..u8::MAX).map(rank).fold(0, u64::max);
        parent.first_child as usize + usize::from(!(best as u8))
    }

    /// Gives a node its children, if there is room. True if that proves its result.
    fn expand<G: OpenGame>(&mut self, game: &G, at: usize, state: &G::State, chance: &mut Chance) -> bool {
        self.moves.clear();
        game.legal_moves(state, &mut self.moves);
        let Ok(count) = u8::try_from(self.moves.len()) else { return false };
        if self.nodes.len() + self.moves.len() > self.most_nodes {
            return false;
        }
        // Ties go to the earlier child, so the order must favour no move.
        chance.shuffle(&mut self.moves);
        (self.nodes[at].first_child, self.nodes[at].child_count) = (self.nodes.len() as u32, count);
        if self.nodes.len() + self.moves.len() > self.nodes.capacity() {
            let room = (self.nodes.len() + self.moves.len()).next_power_of_two();
            self.nodes.reserve_exact(room - self.nodes.len());
        }
        self.nodes.extend(self.moves.iter().map(|&legal| Node::new(legal, game.outcome(&game.play(state, legal)))));
        self.prove(at, game.mover(state))
    }

    /// A node is won if one move wins, and otherwise settled once all its moves are.
    fn prove(&mut self, at: usize, mover: Seat) -> bool {
        let results = self.nodes[self.nodes[at].children()].iter().map(|child| child.proven);
        let offers = |result| results.clone().any(|proven| proven == result);
        self.nodes[at].proven = match () {
            _ if offers(Some(Outcome::Won(mover))) => Some(Outcome::Won(mover)),
            _ if offers(None) => None,
            _ if offers(Some(Outcome::Drawn)) => Some(Outcome::Drawn),
            _ => Some(Outcome::Won(mover.other())),
        };
        self.nodes[at].proven.is_some()
    }

    fn back_up_proof(&mut self) {
        for step in (0..self.path.len()).rev() {
            let parent = step.checked_sub(1).map_or(ROOT, |above| self.path[above].0);
            if !self.prove(parent, self.path[step].1) {
                break;
            }
        }
    }

    /// A proven win, else the most visited move that is not a proven loss, else the hardest to refute.
    fn best(&self, mover: Seat) -> Option<Move> {
        let rank = |child: &&Node| {
            let class = match child.proven {
                Some(Outcome::Won(winner)) if winner == mover => 2,
                Some(Outcome::Won(_)) => 0,
                Some(Outcome::Drawn) | None => 1,
            };
            (class, child.visits, child.half_points())
        };
        self.nodes[self.nodes[ROOT].children()].iter().max_by_key(rank).map(|child| child.arrived_by)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Until {
    Proof,
    End,
}

/// The natural logarithm, exact at powers of two and straight between them. Unlike the system's, it is the same everywhere.
#[inline(always)]
fn logarithm(visits: u32) -> f32 {
    const PER_BIT: f32 = std::f32::consts::LN_2 / (1 << (f32::MANTISSA_DIGITS - 1)) as f32;
    ((visits.max(1) as f32).to_bits() - 1f32.to_bits()) as f32 * PER_BIT
}

#[cfg(test)]
mod tests;
