//! What the seats earn, in games that count more than the winner.

use super::moves::Move;

pub trait HasPayoffs<State>: Sync {
    /// Each seat's points or profit so far.
    fn payoffs(&self, state: &State) -> [f64; 2];
}

/// A game whose players are firms, and are ranked by profit.
pub trait HasMarket<State>: Sync {
    /// Before the end: as they stand if the mover forfeits.
    fn takings(&self, state: &State) -> Takings;

    /// Named numbers for scripts, as the mover knows them.
    fn figures(&self, state: &State, candidate: Move) -> Vec<(&'static str, f64)>;
}

/// What the firms have earned, by seat. In hundredths, so that sums are exact and equal profits are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Takings {
    pub cents: [i64; 2],
    pub is_bust: [bool; 2],
}

impl Takings {
    pub fn profits(self) -> [f64; 2] {
        self.cents.map(|cents| cents as f64 / 100.0)
    }
}
