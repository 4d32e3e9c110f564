//! Where a tournament's games go, and where those of an interrupted run come from.

use super::results::Results;
use crate::base::problem::Result;
use crate::base::text::Text;
use crate::engine::player::{Fixture, Record};

/// Games pass through it in an order that no number of threads changes.
pub trait GameLog: Send {
    /// The next game of an earlier run, if it is this fixture's. After the first `None` it is not asked again.
    fn recall(&mut self, _: &Fixture) -> Option<Record> {
        None
    }

    /// Why it has recalled no more, unless the earlier run simply ended there.
    fn damage(&self) -> Option<Text> {
        None
    }

    /// Takes the next games, with their pairing's place, which at tables is 0. They are new unless they were recalled.
    fn keep(&mut self, pairing: usize, records: &[Record], are_new: bool) -> Result<()>;

    /// Sees the count so far, after new games. It is not [concluded](Results::concluded).
    fn watch(&mut self, _so_far: &Results) {}
}

/// Keeps nothing.
impl GameLog for () {
    fn keep(&mut self, _: usize, _: &[Record], _: bool) -> Result<()> {
        Ok(())
    }
}
