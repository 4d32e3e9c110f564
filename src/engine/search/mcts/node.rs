//! One position in the search tree.

use std::ops::Range;

use super::evaluator::Guess;
use crate::engine::game::{Move, Outcome, Seat};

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

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Node {
    /// Three bytes reach every node of an arena, and leave room for the count within 32 bytes.
    first_child: [u8; 3],
    pub visits: u32,
    /// Each seat's, in a [`Guess`]'s parts.
    wins: [u32; 2],
    /// UCT's two terms for the seat that made `arrived_by`, kept up to date so that choosing needs no division.
    worth: f32,
    doubt: f32,
    /// The part of its children's doubt that depends on its own visits.
    pub(super) curiosity: f32,
    pub arrived_by: Move,
    pub(super) child_count: u16,
    pub proven: Option<Outcome>,
}

impl Node {
    #[inline]
    pub fn new(arrived_by: Move, proven: Option<Outcome>) -> Self {
        Self {
            first_child: [0; 3],
            visits: 0,
            wins: [0; 2],
            worth: f32::INFINITY,
            doubt: 0.0,
            curiosity: 0.0,
            arrived_by,
            child_count: 0,
            proven,
        }
    }

    /// Their places in the tree, which all lie after its own.
    #[inline]
    pub fn children(&self) -> Range<usize> {
        let [low, middle, high] = self.first_child;
        let first = u32::from_le_bytes([low, middle, high, 0]) as usize;
        first..first + usize::from(self.child_count)
    }

    #[inline]
    pub(super) fn set_children(&mut self, first: usize, count: u16) {
        let [low, middle, high, _] = (first as u32).to_le_bytes();
        self.first_child = [low, middle, high];
        self.child_count = count;
    }

    /// How the game has ended, if it is over here.
    pub fn ending(&self) -> Option<Outcome> {
        if self.child_count == 0 { self.proven } else { None }
    }

    /// Above 1 for any move but a proven loss. Those take turns, if there is nothing else.
    #[inline]
    pub(super) fn hope(&self, curiosity: f32) -> f32 {
        self.worth + curiosity * self.doubt
    }

    #[inline]
    fn lead(&self, seat: Seat) -> i64 {
        i64::from(self.wins[seat.index()]) - i64::from(self.wins[seat.other().index()])
    }

    #[inline]
    pub(super) fn count(&mut self, guess: Guess, mover: Seat, times: u32) {
        self.visits += times;
        self.wins = [self.wins[0] + times * guess.wins[0], self.wins[1] + times * guess.wins[1]];
        let each = 1.0 / self.visits as f32;
        self.curiosity = logarithm(self.visits).sqrt();
        if self.proven == Some(Outcome::Won(mover.other())) {
            self.worth = each / 2.0;
            self.doubt = 0.0;
        } else {
            self.worth = 1.5 + self.lead(mover) as f32 * each / (2 * Guess::PARTS) as f32;
            self.doubt = each.sqrt();
        }
    }

    /// Orders siblings: wins at once, then proven wins, then open moves and draws, then proven losses. Within each
    /// class, more visits are better. With steady guesses, worth less a little doubt counts before visits.
    pub(super) fn rank(&self, mover: Seat, has_steady_guesses: bool) -> impl Ord + use<> {
        const CAUTION: f32 = 0.1;
        let worth = if has_steady_guesses && self.visits > 0 { self.hope(-CAUTION).to_bits() } else { 0 };
        let class = match self.proven {
            Some(Outcome::Won(winner)) if winner == mover => 2 + u8::from(self.child_count == 0),
            Some(Outcome::Won(_)) => 0,
            Some(Outcome::Drawn) | None => 1,
        };
        (class, worth, self.visits, self.lead(mover))
    }

    /// Of the simulations through it: exact if it is proven, and 0 if it was never tried.
    pub fn share(&self, outcome: Outcome) -> f64 {
        let parts = self.visits * Guess::PARTS;
        let count = outcome.winner().map_or(parts - self.wins[0] - self.wins[1], |seat| self.wins[seat.index()]);
        self.proven.map_or(f64::from(count) / f64::from(parts.max(1)), |proven| f64::from(proven == outcome))
    }

    pub fn estimate(&self, mover: Seat) -> Estimate {
        let shares = Outcome::seen_by(mover).map(|outcome| self.share(outcome));
        Estimate { candidate: self.arrived_by, visits: self.visits, shares, proven: self.proven.is_some() }
    }
}

/// The natural logarithm, exact at powers of two and straight between them. Unlike the system's, it is the same
/// everywhere.
#[inline(always)]
fn logarithm(visits: u32) -> f32 {
    const PER_BIT: f32 = std::f32::consts::LN_2 / (1 << (f32::MANTISSA_DIGITS - 1)) as f32;
    ((visits as f32).to_bits() - 1f32.to_bits()) as f32 * PER_BIT
}
