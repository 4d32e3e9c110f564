//! The table.

use super::earnings::per_game;
use super::{Pairing, System, Tally};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Level entrants share one: 1, 1, 3.
    pub rank: usize,
    pub entrant: usize,
    /// In a business game, the profit in a game, on average.
    pub points: f64,
    pub tally: Tally,
}

/// Best first; level entrants stay in the lineup's order.
pub fn standings(system: System, entrants: usize, pairings: &[Pairing]) -> Vec<Standing> {
    let totals = totals_of(entrants, pairings.iter());
    let own = |entrant: usize| totals[entrant].points(system);
    let (points, merits): (Vec<f64>, Vec<[f64; 3]>) = match system {
        System::Knockout => {
            let (mut pairings_won, mut round_reached) = (vec![0.0; entrants], vec![0.0; entrants]);
            for pairing in pairings {
                for entrant in [pairing.a, pairing.b] {
                    let went_on = f64::from(pairing.winner == Some(entrant));
                    pairings_won[entrant] += went_on;
                    round_reached[entrant] = pairing.round as f64 + went_on;
                }
            }
            let points =
                |entrant: usize| if totals[entrant].cents.is_some() { own(entrant) } else { pairings_won[entrant] };
            (0..entrants).map(|entrant| (points(entrant), [round_reached[entrant], 0.0, 0.0])).unzip()
        }
        System::AllVsAll | System::League => {
            // Points are halves, or one exact sum divided by another, so level ones compare equal.
            let among_equals = totals_of(entrants, pairings.iter().filter(|pairing| own(pairing.a) == own(pairing.b)));
            let merits =
                |entrant: usize| [own(entrant), among_equals[entrant].points(system), totals[entrant].tally.won as f64];
            (0..entrants).map(|entrant| (own(entrant), merits(entrant))).unzip()
        }
    };
    let mut order: Vec<usize> = (0..entrants).collect();
    order.sort_by(|a, b| merits[*b].partial_cmp(&merits[*a]).unwrap_or(std::cmp::Ordering::Equal));
    let standing = |&entrant: &usize| Standing {
        rank: 1 + order.partition_point(|other| merits[*other] > merits[entrant]),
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
            .map(|standing| (standing.rank, standing.entrant, standing.points))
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
