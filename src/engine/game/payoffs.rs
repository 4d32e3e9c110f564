//! What the seats earn, in games that count more than the winner.

use super::seat::PerSeat;

pub trait HasPayoffs<State>: Sync {
    /// Each seat's points or profit so far.
    fn payoffs(&self, state: &State) -> PerSeat<f64>;
}
