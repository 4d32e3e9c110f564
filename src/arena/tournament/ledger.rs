//! Where a tournament's games go, and where those of an interrupted run come from.

use super::Results;
use crate::base::problem::Result;
use crate::base::text::Text;
use crate::engine::player::{Fixture, Record};

/// Games pass through it in an order that no number of threads changes.
pub trait Ledger: Send {
    /// The next game of an earlier run, if it is this fixture's. After the first `None` it is not asked again.
    fn recall(&mut self, _: &Fixture) -> Option<Record> {
        None
    }

    /// Why it has recalled no more, unless the earlier run simply ended there.
    fn damage(&self) -> Option<Text> {
        None
    }

    /// Takes the next games, with their pairing's place. They are new unless they were recalled.
    fn keep(&mut self, pairing: usize, records: &[Record], are_new: bool) -> Result<()>;

    /// Sees the count so far, after new games. It is not [concluded](Results::concluded).
    fn watch(&mut self, _so_far: &Results) {}
}

/// Keeps nothing.
impl Ledger for () {
    fn keep(&mut self, _: usize, _: &[Record], _: bool) -> Result<()> {
        Ok(())
    }
}

impl<L: Ledger> Ledger for Option<L> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        self.as_mut()?.recall(fixture)
    }

    fn keep(&mut self, pairing: usize, records: &[Record], are_new: bool) -> Result<()> {
        self.as_mut().map_or(Ok(()), |ledger| ledger.keep(pairing, records, are_new))
    }
}

/// Keeps every game in memory, as well as in another ledger.
pub struct Memory<L> {
    /// By pairing. One that has not begun may be missing at the end.
    pub games: Vec<Vec<Record>>,
    pub inner: L,
}

impl<L> Memory<L> {
    pub fn new(inner: L) -> Self {
        Self { games: Vec::new(), inner }
    }
}

impl<L: Ledger> Ledger for Memory<L> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        self.inner.recall(fixture)
    }

    fn damage(&self) -> Option<Text> {
        self.inner.damage()
    }

    fn keep(&mut self, pairing: usize, records: &[Record], are_new: bool) -> Result<()> {
        self.games.resize(self.games.len().max(pairing + 1), Vec::new());
        self.games[pairing].extend_from_slice(records);
        self.inner.keep(pairing, records, are_new)
    }
}
