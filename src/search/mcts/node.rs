//! One position in the search tree.

use std::ops::Range;

use super::{Estimate, Guess};
use crate::game::{Move, Outcome, Seat};

/// Counts are as seen by the seat that made `arrived_by`.
#[derive(Clone, Copy)]
pub struct Node {
    pub first_child: u32,
    pub visits: u32,
    /// In a [`Guess`]'s parts, as are the draws.
    wins: u32,
    draws: u32,
    /// UCT's two terms, kept up to date so that choosing among children needs no division.
    worth: f32,
    doubt: f32,
    pub arrived_by: Move,
    pub child_count: u8,
    pub proven: Option<Outcome>,
}

impl Node {
    #[inline]
    pub fn new(arrived_by: Move, proven: Option<Outcome>) -> Self {
        Self {
            first_child: 0,
            visits: 0,
            wins: 0,
            draws: 0,
            worth: f32::INFINITY,
            doubt: 0.0,
            arrived_by,
            child_count: 0,
            proven,
        }
    }

    #[inline]
    pub fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    /// Above 1 for any move but a proven loss. Those take turns, if there is nothing else.
    #[inline]
    pub fn hope(&self, curiosity: f32) -> f32 {
        self.worth + curiosity * self.doubt
    }

    #[inline]
    pub fn half_points(&self) -> u64 {
        2 * u64::from(self.wins) + u64::from(self.draws)
    }

    #[inline]
    pub fn count(&mut self, guess: Guess, mover: Seat) {
        self.visits += 1;
        self.wins += guess.wins[mover.index()];
        self.draws += guess.draws();
        let each = 1.0 / self.visits as f32;
        (self.worth, self.doubt) = match self.proven == Some(Outcome::Won(mover.other())) {
            true => (each / 2.0, 0.0),
            false => (1.0 + self.half_points() as f32 * each / (2 * Guess::PARTS) as f32, each.sqrt()),
        };
    }

    pub fn estimate(&self, mover: Seat) -> Estimate {
        let parts = self.visits * Guess::PARTS;
        let shares = match self.proven {
            Some(Outcome::Won(winner)) if winner == mover => [1.0, 0.0, 0.0],
            Some(Outcome::Drawn) => [0.0, 1.0, 0.0],
            Some(Outcome::Won(_)) => [0.0, 0.0, 1.0],
            None => [self.wins, self.draws, parts - self.wins - self.draws]
                .map(|count| f64::from(count) / f64::from(parts.max(1))),
        };
        Estimate { candidate: self.arrived_by, visits: self.visits, shares, proven: self.proven.is_some() }
    }
}
