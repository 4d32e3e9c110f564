//! The table.

use super::earnings::per_game;
use super::{Pairing, System, Tally};

/// What a table shows where there is no figure.
pub const NOTHING: &str = "–";

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Level entrants share one: 1, 1, 3. There is none before a game, or while still in a knockout.
    pub rank: Option<usize>,
    pub entrant: usize,
    /// In a business game, the profit in a game, on average.
    pub points: f64,
    pub tally: Tally,
}

impl Standing {
    pub fn rank_in_words(&self) -> String {
        self.rank.map_or_else(|| NOTHING.to_owned(), |rank| rank.to_string())
    }
}

/// Best first; level entrants stay in the lineup's order.
pub fn standings(system: System, entrants: usize, pairings: &[Pairing]) -> Vec<Standing> {
    let totals = totals_of(entrants, pairings.iter());
    let mut points: Vec<f64> = totals.iter().map(|total| total.points(system)).collect();
    let mut is_ranked: Vec<bool> = totals.iter().map(|total| total.tally.played() > 0).collect();
    let mut merits = vec![[f64::NEG_INFINITY; 3]; entrants];
    if system == System::Knockout {
        let (mut pairings_won, mut out_in) = (vec![0.0; entrants], vec![None; entrants]);
        for pairing in pairings {
            let Some(winner) = pairing.winner else { continue };
            pairings_won[winner] += 1.0;
            out_in[if winner == pairing.a { pairing.b } else { pairing.a }] = Some(pairing.round as f64);
        }
        let is_decided = out_in.iter().filter(|round| round.is_none()).count() == 1;
        for entrant in 0..entrants {
            merits[entrant][0] = out_in[entrant].unwrap_or(f64::INFINITY);
            is_ranked[entrant] = is_decided || out_in[entrant].is_some();
            if totals[entrant].cents.is_none() {
                points[entrant] = pairings_won[entrant];
            }
        }
    } else {
        // Points are halves, or one exact sum divided by another, so level ones compare equal.
        let among_equals = totals_of(entrants, pairings.iter().filter(|one| points[one.a] == points[one.b]));
        for entrant in (0..entrants).filter(|entrant| is_ranked[*entrant]) {
            merits[entrant] = [points[entrant], among_equals[entrant].points(system), totals[entrant].tally.won as f64];
        }
    }
    let mut order: Vec<usize> = (0..entrants).collect();
    order.sort_by(|a, b| merits[*b].partial_cmp(&merits[*a]).unwrap_or(std::cmp::Ordering::Equal));
    let standing = |&entrant: &usize| Standing {
        rank: is_ranked[entrant].then(|| 1 + order.partition_point(|other| merits[*other] > merits[entrant])),
        entrant,
        points: points[entrant],
        tally: totals[entrant].tally,
    };
    order.iter().map(standing).collect()
}

#[derive(Clone, Copy, Default)]
struct Total {
    tally: Tally,
    cents: Option<i128>,
}

impl Total {
    fn points(self, system: System) -> f64 {
        self.cents.map_or(system.points(self.tally), |cents| per_game(cents, self.tally.played()))
    }
}

fn totals_of<'a>(entrants: usize, pairings: impl Iterator<Item = &'a Pairing>) -> Vec<Total> {
    let mut totals = vec![Total::default(); entrants];
    for pairing in pairings {
        for (side, (entrant, tally)) in
            [(pairing.a, pairing.tally), (pairing.b, pairing.tally.reversed())].into_iter().enumerate()
        {
            totals[entrant].tally += tally;
            if let Some(earnings) = &pairing.earnings {
                *totals[entrant].cents.get_or_insert(0) += earnings.cents[side];
            }
        }
    }
    totals
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(system: System, entrants: usize, results: &[(usize, usize, [u64; 3])]) -> Vec<(usize, usize, f64)> {
        let pairing = |&(a, b, [won, drawn, lost]): &(usize, usize, [u64; 3])| {
            let mut pairing = Pairing::new(0, a, b);
            pairing.tally = Tally { won, drawn, lost };
            pairing
        };
        let pairings: Vec<Pairing> = results.iter().map(pairing).collect();
        standings(system, entrants, &pairings)
            .iter()
            .map(|standing| (standing.rank.unwrap(), standing.entrant, standing.points))
            .collect()
    }

    #[test]
    fn each_system_has_its_points() {
        assert_eq!(table(System::League, 2, &[(0, 1, [1, 1, 0])]), [(1, 0, 4.0), (2, 1, 1.0)]);
        assert_eq!(table(System::AllVsAll, 2, &[(0, 1, [0, 1, 1])]), [(1, 1, 1.5), (2, 0, 0.5)]);
    }

    #[test]
    fn level_points_go_by_the_games_between_them_before_wins() {
        let results = [(0, 1, [0, 1, 1]), (0, 2, [2, 0, 0]), (1, 2, [0, 2, 0])];
        assert_eq!(table(System::AllVsAll, 3, &results), [(1, 1, 2.5), (2, 0, 2.5), (3, 2, 1.0)]);
    }

    #[test]
    fn then_by_wins_and_then_the_rank_is_shared() {
        let by_wins = [(0, 1, [0, 4, 0]), (0, 2, [2, 2, 0]), (1, 2, [3, 0, 1])];
        assert_eq!(table(System::AllVsAll, 3, &by_wins), [(1, 1, 5.0), (2, 0, 5.0), (3, 2, 2.0)]);
        let level = [(0, 1, [1, 0, 1]), (0, 2, [2, 0, 0]), (1, 2, [2, 0, 0])];
        assert_eq!(table(System::League, 3, &level), [(1, 0, 9.0), (1, 1, 9.0), (3, 2, 0.0)]);
    }
}
