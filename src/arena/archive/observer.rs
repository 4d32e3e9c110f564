//! Looking on while a tournament's games are played, or read from its folder.

use crate::arena::tournament::{GameLog, Results};
use crate::base::problem::Result;
use crate::base::text::Text;
use crate::engine::player::{Fixture, Record};

pub trait Observer: Send {
    /// The next games, new or saved earlier, with their pairing's place.
    fn on_games(&mut self, _pairing: usize, _records: &[Record]) {}

    /// The count so far, after new games. It is not [concluded](Results::concluded).
    fn on_progress(&mut self, _so_far: &Results) {}

    /// At the end of a run, before its tables and its page are written.
    fn on_results(&mut self, _results: &Results) {}
}

/// Nobody looks on.
impl Observer for () {}

/// Keeps every game in memory.
#[derive(Debug, Default)]
pub struct AllGames {
    /// One that has not begun may be missing at the end. At tables, the first has all markets.
    pub by_pairing: Vec<Vec<Record>>,
}

impl Observer for AllGames {
    fn on_games(&mut self, pairing: usize, records: &[Record]) {
        if self.by_pairing.len() <= pairing {
            self.by_pairing.resize(pairing + 1, Vec::new());
        }
        self.by_pairing[pairing].extend_from_slice(records);
    }
}

/// A log whose games an observer sees too.
pub(super) struct Observed<'a> {
    pub log: &'a mut dyn GameLog,
    pub observer: &'a mut dyn Observer,
}

impl GameLog for Observed<'_> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        self.log.recall(fixture)
    }

    fn damage(&self) -> Option<Text> {
        self.log.damage()
    }

    fn keep(&mut self, pairing: usize, records: &[Record], are_new: bool) -> Result<()> {
        self.observer.on_games(pairing, records);
        self.log.keep(pairing, records, are_new)
    }

    fn watch(&mut self, so_far: &Results) {
        self.observer.on_progress(so_far);
    }
}
