//! The markets that a debrief looks at: all of a tournament, or a fair sample of a large one.

use std::sync::Arc;

use crate::base::chance::{Seed, scaled};
use crate::engine::player::Record;

/// So many moves are replayed in a moment, and make no more rows than a spreadsheet takes.
const MOST_PLIES: usize = 200_000;
const FEWEST_MARKETS: usize = 50;

/// Every market is as likely to be in it as any other. The same markets in the same order give the same sample.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarketSample {
    pub offered: u64,
    /// Each with the number of markets before it.
    kept: Vec<(u64, Arc<Record>)>,
}

impl MarketSample {
    /// Reservoir sampling. `most_plies` is the game's.
    pub(super) fn offer(&mut self, record: &Record, most_plies: u32) {
        let room = (MOST_PLIES / most_plies.max(1) as usize).max(FEWEST_MARKETS);
        let before = self.offered;
        self.offered += 1;
        if self.kept.len() < room {
            self.kept.push((before, Arc::new(record.clone())));
        } else if let Some(place) = self.kept.get_mut(scaled(Seed(0).with(before).0, self.offered as usize)) {
            *place = (before, Arc::new(record.clone()));
        }
    }

    /// In the order played.
    pub fn markets(&self) -> Vec<Arc<Record>> {
        let mut kept = self.kept.clone();
        kept.sort_by_key(|(before, _)| *before);
        kept.into_iter().map(|(_, record)| record).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::{Outcome, PerSeat};
    use crate::engine::player::Ending;

    #[test]
    fn early_and_late_markets_are_kept_alike() {
        let mut sample = MarketSample::default();
        for number in 0..50_000 {
            let record = Record {
                players: PerSeat::default(),
                moves: Vec::new(),
                outcome: Outcome::Drawn,
                ending: Ending::PlayedOut,
                takings: None,
                number,
                had_chance: false,
            };
            sample.offer(&record, 40);
        }
        let numbers: Vec<u64> = sample.markets().iter().map(|record| record.number).collect();
        assert!(numbers.len() == 5000 && numbers.is_sorted());
        for tenth in 0..10 {
            let kept = numbers.iter().filter(|number| *number / 5000 == tenth).count();
            assert!((430..570).contains(&kept), "{kept} of tenth {tenth}");
        }
    }
}
