//! The statistics of a whole tournament: ratings, whether the lead is clear, and circles.

use super::interval::Interval;
use super::ratings::{Fit, Rating};
use crate::arena::tournament::earnings::ProfitSamples;
use crate::arena::tournament::pairing::Pairing;
use crate::arena::tournament::setup::System;
use crate::arena::tournament::spread::Spread;
use crate::arena::tournament::standings::Standing;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statistics {
    /// For each entrant. At tables there are none.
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
        let [first, second] = [&standings[0], &standings[1]];
        let mut ratings = fit.ratings();
        // A knockout picks who plays on by the results, which no interval for a rating allows for.
        for standing in standings.iter().filter(|standing| system == System::Knockout || standing.tally.played() == 0) {
            ratings[standing.entrant].margin = None;
        }
        let lead_is_clear = first.rank != second.rank
            && match knockout_final(system, pairings) {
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

    /// With more than two firms in a market, there are only profits to go by.
    pub fn at_tables(standings: &[Standing], samples: &[ProfitSamples], is_exact: bool) -> Self {
        let margin = |entrant: usize| samples.get(entrant).filter(|_| !is_exact)?.spread().margin();
        let lead = samples.get(standings[0].entrant).map(|first| first.lead_over(&samples[standings[1].entrant]));
        Self {
            lead_is_clear: lead.is_some_and(|lead| is_clear(lead, is_exact)),
            profit_margins: (0..standings.len()).map(margin).collect(),
            ..Self::default()
        }
    }

    /// In a business game the lead is one of profit, and who beats whom says little.
    pub fn go_by_profit(
        &mut self,
        system: System,
        pairings: &[Pairing],
        standings: &[Standing],
        samples: &[ProfitSamples],
    ) {
        let is_exact = pairings.iter().all(Pairing::is_exact);
        let has_margins = !is_exact && system != System::Knockout;
        let margin = |own: &ProfitSamples| if has_margins { own.spread().margin() } else { None };
        self.profit_margins = samples.iter().map(margin).collect();
        self.circle = None;
        self.lead_is_clear = match knockout_final(system, pairings) {
            Some(last) => {
                !last.by_lot && last.earnings.as_ref().is_some_and(|earnings| is_clear(earnings.lead, last.is_exact()))
            }
            None => samples
                .get(standings[0].entrant)
                .is_some_and(|first| is_clear(first.lead_over(&samples[standings[1].entrant]), is_exact)),
        };
    }
}

fn knockout_final(system: System, pairings: &[Pairing]) -> Option<&Pairing> {
    if system == System::Knockout { pairings.last() } else { None }
}

/// Whether a lead in profit is more than chance.
fn is_clear(lead: Spread, is_exact: bool) -> bool {
    let margin = match lead.margin() {
        Some(margin) => margin,
        None if is_exact => 0.0,
        None => return false,
    };
    lead.mean().abs() > margin + 1e-9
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
    let mut clearest = None;
    let mut clearest_share = 0.0;
    for (a, b) in (0..entrants).flat_map(|a| (a + 1..entrants).map(move |b| (a, b))) {
        if least[a][b] == 0.0 {
            continue;
        }
        for (c, of_c) in least.iter().enumerate().skip(a + 1) {
            let weakest = least[a][b].min(least[b][c]).min(of_c[a]);
            if weakest > clearest_share {
                clearest_share = weakest;
                clearest = Some(Circle { entrants: [a, b, c], is_clear: weakest > 0.5 });
            }
        }
    }
    clearest
}
