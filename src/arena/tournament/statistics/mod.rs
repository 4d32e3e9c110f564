//! How far a tournament's figures can be trusted. Every interval is for 95%.
//!
//! The unit of chance is one game or, with random openings, one pair of games. A repeated game
//! counts each time, since how often it comes is itself a result.

mod interval;
mod ratings;
mod spread;
#[cfg(test)]
mod tests;

pub use interval::Interval;
pub use ratings::Rating;
pub use spread::Spread;

use super::earnings::Lots;
use super::{Pairing, Standing, System};
use ratings::Fit;

/// Standard deviations to either side, for 95%.
pub const Z: f64 = 1.96;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// For each entrant.
    pub ratings: Vec<Rating>,
    /// Whether first place is ahead of second by more than chance: in a knockout, in the final.
    pub lead_is_clear: bool,
    pub circle: Option<Circle>,
    /// In a business game, for each entrant: how far the interval for its profit reaches, if it has one.
    pub profit_margins: Vec<Option<f64>>,
}

/// Each of three beats the next, and the last beats the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    pub entrants: [usize; 3],
    /// None of the three results is within chance of level.
    pub is_clear: bool,
}

impl Statistics {
    /// `is_paired` if each two games share a random opening.
    pub fn of(system: System, pairings: &[Pairing], standings: &[Standing], is_paired: bool) -> Self {
        let fit = Fit::of(pairings, standings.len(), is_paired);
        let ([first, second], mut ratings) = ([&standings[0], &standings[1]], fit.ratings());
        // A knockout picks who plays on by the results, which no interval for a rating allows for.
        for standing in standings.iter().filter(|standing| system == System::Knockout || standing.tally.played() == 0) {
            ratings[standing.entrant].margin = None;
        }
        let lead_is_clear = first.rank != second.rank
            && match pairings.last().filter(|_| system == System::Knockout) {
                Some(last) => {
                    !last.by_lot
                        && Interval::of(last, is_paired).is_none_or(|Interval { low, high }| low > 0.5 || high < 0.5)
                }
                None => fit.is_ahead(first.entrant, second.entrant),
            };
        Self {
            ratings,
            lead_is_clear,
            circle: clearest_circle(pairings, standings.len(), is_paired),
            profit_margins: Vec::new(),
        }
    }

    /// In a business game the lead is one of profit, and who beats whom says little.
    pub fn go_by_profit(&mut self, system: System, pairings: &[Pairing], standings: &[Standing], lots: &[Lots]) {
        let is_exact = pairings.iter().all(Pairing::is_exact);
        let has_margins = !is_exact && system != System::Knockout;
        self.profit_margins = lots.iter().map(|lots| lots.spread().margin().filter(|_| has_margins)).collect();
        let (lead, is_exact) = match pairings.last().filter(|_| system == System::Knockout) {
            Some(last) => {
                (last.earnings.as_ref().filter(|_| !last.by_lot).map(|earnings| earnings.lead), last.is_exact())
            }
            None => {
                (lots.get(standings[0].entrant).map(|first| first.lead_over(&lots[standings[1].entrant])), is_exact)
            }
        };
        let is_clear = |lead: Spread| {
            lead.margin().or(is_exact.then_some(0.0)).is_some_and(|margin| lead.mean().abs() > margin + 1e-9)
        };
        (self.lead_is_clear, self.circle) = (lead.is_some_and(is_clear), None);
    }
}

fn clearest_circle(pairings: &[Pairing], entrants: usize, is_paired: bool) -> Option<Circle> {
    // For a winner and a loser: the least share that the winner can be trusted to have. Else 0.
    let mut least = vec![vec![0.0; entrants]; entrants];
    for pairing in pairings.iter().filter(|pairing| pairing.tally.won != pairing.tally.lost) {
        let share = pairing.tally.share();
        let Interval { low, high } = Interval::of(pairing, is_paired).unwrap_or(Interval { low: share, high: share });
        let (winner, loser, trusted) =
            if share > 0.5 { (pairing.a, pairing.b, low) } else { (pairing.b, pairing.a, 1.0 - high) };
        least[winner][loser] = trusted.max(f64::MIN_POSITIVE);
    }
    let mut clearest: (f64, Option<[usize; 3]>) = (0.0, None);
    for (a, b) in (0..entrants).flat_map(|a| (a + 1..entrants).map(move |b| (a, b))) {
        for c in (a + 1..entrants).filter(|_| least[a][b] > 0.0) {
            let weakest = least[a][b].min(least[b][c]).min(least[c][a]);
            if weakest > clearest.0 {
                clearest = (weakest, Some([a, b, c]));
            }
        }
    }
    clearest.1.map(|entrants| Circle { entrants, is_clear: clearest.0 > 0.5 })
}
