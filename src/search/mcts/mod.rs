//! Monte Carlo tree search: UCT with random playouts, and proven results backed up.

use std::ops::Range;

use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::game::{Move, OpenGame, Outcome, Seat};

/// At 20 bytes each, the arena stays within 256 MB even while it is copied to grow.
const MOST_NODES: usize = 1 << 23;
/// UCT's constant, for results between 0 and 1.
const EXPLORATION: f32 = 1.0;
const SIMULATIONS_BETWEEN_REPORTS: u32 = 1024;
const ROOT: usize = 0;

/// Counts are as seen by the seat that made `arrived_by`.
#[derive(Clone, Copy)]
struct Node {
    first_child: u32,
    visits: u32,
    wins: u32,
    draws: u32,
    arrived_by: Move,
    child_count: u8,
    proven: Option<Outcome>,
}

impl Node {
    fn new(arrived_by: Move, proven: Option<Outcome>) -> Self {
        Self { first_child: 0, visits: 0, wins: 0, draws: 0, arrived_by, child_count: 0, proven }
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }
}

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
}

impl Default for Tree {
    fn default() -> Self {
        Self { nodes: Vec::new(), most_nodes: MOST_NODES, path: Vec::new(), moves: Vec::new() }
    }
}

impl Tree {
    /// The best move after up to `simulations`; a proof ends the search early.
    /// `None` if the game is over or the job was cancelled.
    pub fn choose<G: OpenGame>(
        &mut self,
        game: &G,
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
        self.grow(game, state, simulations, chance, job, |root| root.proven.is_some())?;
        self.best(game.mover(state))
    }

    /// Like [`Tree::choose`], but spends all simulations, so that every move gets its figures.
    pub fn advise<G: OpenGame>(
        &mut self,
        game: &G,
        state: &G::State,
        simulations: u32,
        chance: &mut Chance,
        job: &Job,
    ) -> Option<Advice> {
        let best = self.choose(game, state, simulations, chance, job)?;
        self.grow(game, state, simulations, chance, job, |_| false)?;
        Some(self.figures(game, state, best))
    }

    /// What the last search, of this state, has learned.
    pub fn figures<G: OpenGame>(&mut self, game: &G, state: &G::State, best: Move) -> Advice {
        self.moves.clear();
        game.legal_moves(state, &mut self.moves);
        let children = &self.nodes[self.nodes[ROOT].children()];
        let in_notation_order =
            self.moves.iter().filter_map(|legal| children.iter().find(|child| child.arrived_by == *legal));
        let estimates = in_notation_order.map(|child| estimate(child, game.mover(state))).collect();
        Advice { best, simulations: self.nodes[ROOT].visits, estimates }
    }

    fn grow<G: OpenGame>(
        &mut self,
        game: &G,
        state: &G::State,
        simulations: u32,
        chance: &mut Chance,
        job: &Job,
        is_enough: impl Fn(&Node) -> bool,
    ) -> Option<()> {
        while self.nodes[ROOT].visits < simulations && !is_enough(&self.nodes[ROOT]) {
            if self.nodes[ROOT].visits.is_multiple_of(SIMULATIONS_BETWEEN_REPORTS) && job.is_cancelled() {
                return None;
            }
            self.simulate(game, *state, chance);
        }
        Some(())
    }

    fn simulate<G: OpenGame>(&mut self, game: &G, mut state: G::State, chance: &mut Chance) {
        self.path.clear();
        let mut at = ROOT;
        let outcome = loop {
            let mover = game.mover(&state);
            at = self.select(at, mover);
            self.path.push((at, mover));
            state = game.play(&state, self.nodes[at].arrived_by);
            let node = self.nodes[at];
            if node.proven.is_none()
                && node.child_count == 0
                && node.visits > 0
                && self.expand(game, at, &state, chance)
            {
                self.back_up_proof();
            }
            match self.nodes[at] {
                Node { proven: Some(outcome), .. } => break outcome,
                Node { child_count: 0, .. } => break game.playout(state, chance, &mut self.moves),
                _ => {}
            }
        };
        self.nodes[ROOT].visits += 1;
        for &(at, mover) in &self.path {
            let node = &mut self.nodes[at];
            node.visits += 1;
            node.wins += u32::from(outcome == Outcome::Won(mover));
            node.draws += u32::from(outcome == Outcome::Drawn);
        }
    }

    #[inline]
    fn select(&self, parent: usize, mover: Seat) -> usize {
        let parent = &self.nodes[parent];
        let children = parent.children();
        // libm gives the same logarithm on every platform; the system's need not.
        let curiosity = EXPLORATION * libm::logf(parent.visits.max(1) as f32).sqrt();
        let lost = Some(Outcome::Won(mover.other()));
        let (mut best, mut best_value) = (0, f32::NEG_INFINITY);
        for (offset, child) in self.nodes[children.clone()].iter().enumerate() {
            if child.visits == 0 {
                return children.start + offset;
            }
            let each = 1.0 / child.visits as f32;
            let hope = (child.wins as f32 + 0.5 * child.draws as f32) * each + curiosity * each.sqrt();
            let value = if child.proven == lost { -each } else { hope };
            if value > best_value {
                (best, best_value) = (offset, value);
            }
        }
        children.start + best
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
            (class, child.visits, 2 * child.wins + child.draws)
        };
        self.nodes[self.nodes[ROOT].children()].iter().max_by_key(rank).map(|child| child.arrived_by)
    }
}

fn estimate(child: &Node, mover: Seat) -> Estimate {
    let shares = match child.proven {
        Some(Outcome::Won(winner)) if winner == mover => [1.0, 0.0, 0.0],
        Some(Outcome::Drawn) => [0.0, 1.0, 0.0],
        Some(Outcome::Won(_)) => [0.0, 0.0, 1.0],
        None => [child.wins, child.draws, child.visits - child.wins - child.draws]
            .map(|count| f64::from(count) / f64::from(child.visits.max(1))),
    };
    Estimate { candidate: child.arrived_by, visits: child.visits, shares, proven: child.proven.is_some() }
}

#[cfg(test)]
mod tests;
