//! The games between two entrants, counted.

use std::cmp::Ordering;
use std::ops::AddAssign;

use super::earnings::{Earnings, per_game};
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

impl Tally {
    pub const WIN: Self = Self { won: 1, drawn: 0, lost: 0 };
    pub const DRAW: Self = Self { won: 0, drawn: 1, lost: 0 };
    pub const LOSS: Self = Self { won: 0, drawn: 0, lost: 1 };

    pub fn played(self) -> u64 {
        self.won + self.drawn + self.lost
    }

    /// A draw counts half.
    pub fn points(self) -> f64 {
        self.won as f64 + self.drawn as f64 / 2.0
    }

    /// Of the points on offer.
    pub fn share(self) -> f64 {
        self.points() / self.played().max(1) as f64
    }

    /// As the other side sees it.
    pub fn reversed(self) -> Self {
        Self { won: self.lost, lost: self.won, ..self }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        *self = Self { won: self.won + other.won, drawn: self.drawn + other.drawn, lost: self.lost + other.lost };
    }
}

/// All games between two entrants, as `a` sees them. `a` comes first in the lineup.
///
/// At tables these are the markets that the two shared, and whoever earned more of the two has won.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pairing {
    /// From 0.
    pub round: usize,
    pub a: usize,
    pub b: usize,
    pub tally: Tally,
    /// The games that `a` started, and those that `b` did.
    pub by_seat: [Tally; 2],
    /// How many pairs of games gave `a` 0, ½, 1, 1½ and 2 points.
    pub pairs: [u64; 5],
    /// Only in a business game, once one is played.
    pub earnings: Option<Box<Earnings>>,
    /// How many of the games differ from one another.
    pub distinct: u64,
    /// For the games that `a` started and those that `b` did: whether chance had a part.
    pub had_chance: [bool; 2],
    /// Who went on, in a knockout.
    pub winner: Option<usize>,
    pub by_lot: bool,
    /// Its first few distinct games. At tables it has none, since a market belongs to many pairings.
    pub samples: Vec<Record>,
    /// The half points from the first game of the pair under way.
    half_points_in_pair: usize,
}

impl Pairing {
    pub fn new(round: usize, one: usize, other: usize) -> Self {
        Self { round, a: one.min(other), b: one.max(other), ..Self::default() }
    }

    /// Whether any seed would give the same two games, over and over.
    pub fn is_exact(&self) -> bool {
        self.tally.played() >= 2 && self.had_chance == [false; 2]
    }

    /// In a business game: what `a` and `b` earned in a game, on average.
    pub fn profits(&self) -> Option<[f64; 2]> {
        Some(self.earnings.as_ref()?.cents.map(|cents| per_game(cents, self.tally.played())))
    }

    /// How `a` stands against `b`: by profit and then by forfeits in a business game, else by wins.
    pub fn standing(&self) -> Ordering {
        match self.earnings.as_deref() {
            Some(Earnings { cents, forfeits, .. }) => (cents[0], forfeits[1]).cmp(&(cents[1], forfeits[0])),
            None => self.tally.won.cmp(&self.tally.lost),
        }
    }

    /// Games must come in their order.
    pub fn count(&mut self, record: &Record) {
        let seat = if record.players[0] == self.a { Seat::First } else { Seat::Second };
        let game = match record.outcome {
            Outcome::Won(winner) if winner == seat => Tally::WIN,
            Outcome::Won(_) => Tally::LOSS,
            Outcome::Drawn => Tally::DRAW,
        };
        let half_points = (2 * game.won + game.drawn) as usize;
        self.tally += game;
        self.by_seat[seat.index()] += game;
        self.had_chance[seat.index()] |= record.had_chance;
        if let Some(takings) = record.takings() {
            self.earnings.get_or_insert_default().count(record, takings, seat);
        }
        match seat {
            Seat::First => self.half_points_in_pair = half_points,
            _ => self.pairs[self.half_points_in_pair + half_points] += 1,
        }
    }

    /// A market of more than two firms, in which `a` and `b` had these seats.
    pub fn count_at_table(&mut self, record: &Record, seats: [Seat; 2]) {
        self.tally += match record.merit(seats[0]).cmp(&record.merit(seats[1])) {
            Ordering::Greater => Tally::WIN,
            Ordering::Equal => Tally::DRAW,
            Ordering::Less => Tally::LOSS,
        };
        // Who else sits there is drawn by lot.
        self.had_chance = [true; 2];
        if let Some(takings) = &record.takings {
            self.earnings.get_or_insert_default().add(record, takings, seats);
        }
    }
}
