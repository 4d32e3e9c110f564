//! Who is first, second and so on.

use super::earnings::per_game;
use super::pairing::{Pairing, Tally};
use super::setup::System;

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
    ranked(system, &totals_of(entrants, pairings.iter()), pairings)
}

/// The same from each entrant's total, which at tables is not the sum of its pairings.
pub fn ranked(system: System, totals: &[Total], pairings: &[Pairing]) -> Vec<Standing> {
    let mut lines = match system {
        System::Knockout => by_round_reached(totals, pairings),
        System::AllVsAll | System::League => by_points(system, totals, pairings),
    };
    lines.sort_by(|a, b| b.merit.partial_cmp(&a.merit).unwrap_or(std::cmp::Ordering::Equal));
    let standing = |line: &Line| Standing {
        rank: line.is_ranked.then(|| 1 + lines.partition_point(|other| other.merit > line.merit)),
        entrant: line.entrant,
        points: line.points,
        tally: totals[line.entrant].tally,
    };
    lines.iter().map(standing).collect()
}

/// An entrant before it has a rank.
struct Line {
    entrant: usize,
    points: f64,
    is_ranked: bool,
    /// Higher is better. A later figure counts only where the earlier ones are level.
    merit: [f64; 3],
}

fn by_round_reached(totals: &[Total], pairings: &[Pairing]) -> Vec<Line> {
    const STILL_IN: [f64; 3] = [f64::INFINITY, 0.0, 0.0];
    let mut lines = Vec::new();
    for (entrant, total) in totals.iter().enumerate() {
        let points = if total.cents.is_some() { total.points(System::Knockout) } else { 0.0 };
        lines.push(Line { entrant, points, is_ranked: false, merit: STILL_IN });
    }
    for pairing in pairings {
        let Some(winner) = pairing.winner else { continue };
        if totals[winner].cents.is_none() {
            lines[winner].points += 1.0;
        }
        let loser = if winner == pairing.a { pairing.b } else { pairing.a };
        lines[loser].merit = [pairing.round as f64, 0.0, 0.0];
    }
    let is_decided = lines.iter().filter(|line| line.merit == STILL_IN).count() == 1;
    for line in &mut lines {
        line.is_ranked = is_decided || line.merit != STILL_IN;
    }
    lines
}

fn by_points(system: System, totals: &[Total], pairings: &[Pairing]) -> Vec<Line> {
    // Points are halves, or one exact sum divided by another, so level ones compare equal.
    let are_level = |pairing: &&Pairing| totals[pairing.a].points(system) == totals[pairing.b].points(system);
    let among_equals = totals_of(totals.len(), pairings.iter().filter(are_level));
    let mut lines = Vec::new();
    for (entrant, total) in totals.iter().enumerate() {
        let points = total.points(system);
        let is_ranked = total.tally.played() > 0;
        let merit = if is_ranked {
            [points, among_equals[entrant].points(system), total.tally.won as f64]
        } else {
            [f64::NEG_INFINITY; 3]
        };
        lines.push(Line { entrant, points, is_ranked, merit });
    }
    lines
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Total {
    pub tally: Tally,
    pub cents: Option<i128>,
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
