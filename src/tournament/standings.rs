//! The table.

use std::cmp::Reverse;

use super::{Pairing, System, Tally};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// From 1. Level entrants share one: 1, 1, 3.
    pub rank: usize,
    pub entrant: usize,
    pub points: f64,
    pub tally: Tally,
}

/// Best first; level entrants stay in the lineup's order.
pub fn standings(system: System, entrants: usize, pairings: &[Pairing]) -> Vec<Standing> {
    let totals = tallies(entrants, pairings.iter());
    let (half_points, merits): (Vec<u64>, Vec<[u64; 3]>) = match system {
        System::Knockout => {
            let (mut pairings_won, mut round_reached) = (vec![0; entrants], vec![0; entrants]);
            for pairing in pairings {
                for entrant in [pairing.a, pairing.b] {
                    let went_on = u64::from(pairing.winner == Some(entrant));
                    pairings_won[entrant] += went_on;
                    round_reached[entrant] = pairing.round as u64 + went_on;
                }
            }
            (0..entrants).map(|entrant| (2 * pairings_won[entrant], [round_reached[entrant], 0, 0])).unzip()
        }
        System::AllVsAll | System::League => {
            let own = |entrant: usize| half_points(system, totals[entrant]);
            let among_equals = tallies(entrants, pairings.iter().filter(|pairing| own(pairing.a) == own(pairing.b)));
            (0..entrants)
                .map(|entrant| {
                    (own(entrant), [own(entrant), half_points(system, among_equals[entrant]), totals[entrant].won])
                })
                .unzip()
        }
    };
    let mut order: Vec<usize> = (0..entrants).collect();
    order.sort_by_key(|entrant| Reverse(merits[*entrant]));
    let standing = |&entrant: &usize| Standing {
        rank: 1 + order.partition_point(|other| merits[*other] > merits[entrant]),
        entrant,
        points: half_points[entrant] as f64 / 2.0,
        tally: totals[entrant],
    };
    order.iter().map(standing).collect()
}

/// Whole numbers, so that level points compare exactly.
fn half_points(system: System, tally: Tally) -> u64 {
    (2.0 * system.points(tally)) as u64
}

fn tallies<'a>(entrants: usize, pairings: impl Iterator<Item = &'a Pairing>) -> Vec<Tally> {
    let mut tallies = vec![Tally::default(); entrants];
    for pairing in pairings {
        tallies[pairing.a] += pairing.tally;
        tallies[pairing.b] += pairing.tally.reversed();
    }
    tallies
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
