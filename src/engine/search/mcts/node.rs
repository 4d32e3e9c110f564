//! One position in the search tree.

use std::ops::Range;

use super::{Estimate, Guess};
use crate::engine::game::{Move, Outcome, Seat};

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Node {
    pub(super) first_child: u32,
    pub visits: u32,
    /// Each seat's, in a [`Guess`]'s parts.
    wins: [u32; 2],
    /// UCT's two terms for the seat that made `arrived_by`, kept up to date so that choosing needs no division.
    worth: f32,
    doubt: f32,
    /// The part of its children's doubt that depends on its own visits.
    pub(super) curiosity: f32,
    pub arrived_by: Move,
    pub(super) child_count: u8,
    pub proven: Option<Outcome>,
}

impl Node {
    #[inline]
    pub fn new(arrived_by: Move, proven: Option<Outcome>) -> Self {
        Self {
            first_child: 0,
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
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    /// How the game has ended, if it is over here.
    pub fn ending(&self) -> Option<Outcome> {
        self.proven.filter(|_| self.child_count == 0)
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
        (self.worth, self.doubt) = match self.proven == Some(Outcome::Won(mover.other())) {
            true => (each / 2.0, 0.0),
            false => (1.5 + self.lead(mover) as f32 * each / (2 * Guess::PARTS) as f32, each.sqrt()),
        };
    }

    /// Among its siblings: a win at once, a proven win, the most visited that is no proven loss, the hardest to refute.
    /// With steady guesses, it is the worthiest in place of the most visited, less a little for doubt.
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
