//! What a finished search says about the moves.

use super::{Node, ROOT, Tree};
use crate::engine::game::{Move, OpenGame, Seat};

/// What the search learned about one move, as seen by the mover.
#[derive(Clone, Debug, PartialEq)]
pub struct Estimate {
    pub candidate: Move,
    pub visits: u32,
    /// Shares of wins, draws and losses: exact if proven, all 0 if never tried.
    pub shares: [f64; 3],
    pub proven: bool,
}

impl Estimate {
    pub fn is_tried(&self) -> bool {
        self.shares != [0.0; 3]
    }

    /// From 0 to 1. A draw counts half.
    pub fn chances(&self) -> f64 {
        self.shares[0] + self.shares[1] / 2.0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    pub simulations: u32,
    /// In notation order.
    pub estimates: Vec<Estimate>,
}

impl Advice {
    pub fn of(&self, candidate: Move) -> Option<&Estimate> {
        self.estimates.iter().find(|estimate| estimate.candidate == candidate)
    }
}

impl Tree {
    /// The root is the first.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn child(&self, parent: usize, played: Move) -> Option<usize> {
        self.nodes[parent].children().find(|child| self.nodes[*child].arrived_by == played)
    }

    pub fn best_child(&self, parent: usize, mover: Seat) -> Option<usize> {
        self.nodes[parent].children().max_by_key(|child| self.nodes[*child].rank(mover, self.has_steady_guesses))
    }

    /// Of the last search, which was of this state. Merged moves share their visits out.
    pub fn figures<G: OpenGame>(&self, game: &G, state: &G::State, best: Move) -> Advice {
        let mut estimates = Vec::new();
        for child in &self.nodes[self.nodes[ROOT].children()] {
            let twins = if self.merges { game.twins(state, child.arrived_by) } else { vec![child.arrived_by] };
            let (whole, count) = (child.estimate(game.mover(state)), twins.len() as u32);
            let part = |(candidate, place)| Estimate {
                candidate,
                visits: (whole.visits + count - 1 - place) / count,
                ..whole
            };
            estimates.extend(twins.into_iter().zip(0..).map(part));
        }
        let mut legal = Vec::new();
        game.legal_moves(state, &mut legal);
        estimates.sort_by_key(|estimate| legal.iter().position(|legal| *legal == estimate.candidate));
        Advice { best, simulations: self.nodes[ROOT].visits, estimates }
    }
}
