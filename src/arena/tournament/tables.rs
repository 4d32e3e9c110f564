//! Markets of more than two firms, counted for each entrant and for each two who shared a table.

use super::pairing::{Pairing, Tally};
use super::standings::Total;
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::Record;

/// About so many markets are kept as samples.
const SAMPLES: usize = 400;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tables {
    /// For each entrant. It wins a market by earning the most, and draws by sharing that.
    pub(super) totals: Vec<Total>,
    /// For each entrant.
    pub busts: Vec<u64>,
    pub played: u64,
    /// How many of the markets differ from one another.
    pub distinct: u64,
    pub had_chance: bool,
    /// The markets of the first few deals, in which everyone plays equally often.
    pub samples: Vec<Record>,
}

impl Tables {
    pub fn new(entrants: usize) -> Self {
        Self { totals: vec![Total::default(); entrants], busts: vec![0; entrants], ..Self::default() }
    }

    /// One for each two entrants, whether or not they will meet, in the order of [`Self::place_of`].
    pub fn pairings(entrants: usize) -> Vec<Pairing> {
        (0..entrants).flat_map(|b| (0..b).map(move |a| Pairing::new(0, a, b))).collect()
    }

    fn place_of(a: usize, b: usize) -> usize {
        b * (b - 1) / 2 + a
    }

    pub fn count(&mut self, record: &Record, is_distinct: bool, pairings: &mut [Pairing]) {
        let takings = record.takings().unwrap_or_default();
        let best = Seat::up_to(record.players.len()).map(|seat| record.merit(seat)).max();
        for (seat, entrant) in Seat::ALL.into_iter().zip(record.players) {
            let total = &mut self.totals[entrant];
            total.tally += match record.outcome {
                Outcome::Won(winner) if winner == seat => Tally::WIN,
                Outcome::Drawn if Some(record.merit(seat)) == best && record.forfeit_of(seat).is_none() => Tally::DRAW,
                _ => Tally::LOSS,
            };
            *total.cents.get_or_insert(0) += i128::from(takings.cents[seat.index()]);
            self.busts[entrant] += u64::from(takings.is_bust[seat.index()]);
            for (other_seat, other) in Seat::ALL.into_iter().zip(record.players).filter(|(_, other)| *other > entrant) {
                let pairing = &mut pairings[Self::place_of(entrant, other)];
                pairing.count_at_table(record, [seat, other_seat]);
                pairing.distinct += u64::from(is_distinct);
            }
        }
        self.played += 1;
        self.distinct += u64::from(is_distinct);
        self.had_chance |= record.had_chance;
        let tables_in_deal = self.totals.len();
        if self.samples.len() < tables_in_deal * (SAMPLES / tables_in_deal).max(1) {
            self.samples.push(record.clone());
        }
    }
}
