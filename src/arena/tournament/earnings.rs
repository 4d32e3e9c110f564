//! Profits, added up for a pairing and for an entrant.

use super::spread::Spread;
use crate::engine::game::{Seat, Takings};
use crate::engine::player::Record;

/// Of one pairing, for `a` and then for `b`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Earnings {
    pub cents: [i128; 2],
    pub busts: [u64; 2],
    pub forfeits: [u64; 2],
    /// How much more `a` earns in a game, by pairs of games.
    pub lead: Spread,
    lead_in_pair: f64,
}

impl Earnings {
    /// The `seats` are `a`'s and `b`'s.
    pub fn add(&mut self, record: &Record, takings: &Takings, seats: [Seat; 2]) {
        for (side, seat) in seats.into_iter().enumerate() {
            self.cents[side] += i128::from(takings.cents[seat.index()]);
            self.busts[side] += u64::from(takings.is_bust[seat.index()]);
            self.forfeits[side] += u64::from(record.forfeit_of(seat).is_some());
        }
    }

    /// A game for two. `seat` is `a`'s. It starts the first game of each pair.
    pub fn count(&mut self, record: &Record, takings: Takings, seat: Seat) {
        self.add(record, &takings, [seat, seat.other()]);
        let lead = takings.profits()[seat.index()] - takings.profits()[seat.other().index()];
        match seat {
            Seat::First => self.lead_in_pair = lead,
            _ => self.lead.add(self.lead_in_pair + lead, 2.0),
        }
    }
}

pub fn per_game(cents: i128, games: u64) -> f64 {
    cents as f64 / (100.0 * games.max(1) as f64)
}

/// One entrant's profit and games, in lots that share no luck with one another. See
/// [`Setup::lot_of`](super::Setup::lot_of).
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ProfitSamples([(f64, f64); 32]);

impl ProfitSamples {
    pub fn count(&mut self, lot: u64, profit: f64) {
        let (sum, games) = &mut self.0[lot as usize % self.0.len()];
        *sum += profit;
        *games += 1.0;
    }

    pub fn spread(&self) -> Spread {
        self.0.into_iter().collect()
    }

    pub fn lead_over(&self, other: &Self) -> Spread {
        let both = self.0.iter().zip(&other.0).filter(|(_, (_, games))| *games > 0.0);
        both.map(|((own, games), (theirs, their_games))| (own - theirs * games / their_games, *games)).collect()
    }
}
