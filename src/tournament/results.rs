//! What came of a tournament.

use std::ops::AddAssign;

use super::{Lineup, Setup, Standing, System};
use crate::base::text::{Text, text};
use crate::game::Outcome;
use crate::player::{Ending, Record};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u64,
    pub drawn: u64,
    pub lost: u64,
}

impl Tally {
    pub fn played(self) -> u64 {
        self.won + self.drawn + self.lost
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
#[derive(Clone, Debug, PartialEq)]
pub struct Pairing {
    /// From 0.
    pub round: usize,
    pub a: usize,
    pub b: usize,
    pub tally: Tally,
    /// How many of the games differ from one another.
    pub distinct: u64,
    /// Who went on, in a knockout.
    pub winner: Option<usize>,
    pub by_lot: bool,
}

impl Pairing {
    pub fn new(round: usize, one: usize, other: usize) -> Self {
        Self {
            round,
            a: one.min(other),
            b: one.max(other),
            tally: Tally::default(),
            distinct: 0,
            winner: None,
            by_lot: false,
        }
    }

    pub(super) fn count(&mut self, record: &Record) {
        match record.outcome {
            Outcome::Drawn => self.tally.drawn += 1,
            Outcome::Won(seat) if record.players[seat.index()] == self.a => self.tally.won += 1,
            Outcome::Won(_) => self.tally.lost += 1,
        }
    }
}

/// The games that one entrant lost by failing.
#[derive(Clone, Debug, PartialEq)]
pub struct Forfeits {
    pub count: u64,
    pub first_reason: Text,
}

#[derive(Clone, Debug)]
pub struct Results {
    pub setup: Setup,
    pub lineup: Lineup,
    /// In the order played.
    pub pairings: Vec<Pairing>,
    /// A knockout's first-round places. An empty one is its neighbour's bye.
    pub bracket: Vec<Option<usize>>,
    /// For each entrant.
    pub forfeits: Vec<Option<Forfeits>>,
    pub standings: Vec<Standing>,
    /// False if it was cancelled. It then holds the games up to some point.
    pub is_complete: bool,
}

impl Results {
    pub fn name(&self, entrant: usize) -> &str {
        &self.lineup.entrants[entrant].name
    }

    pub fn games_played(&self) -> u64 {
        self.pairings.iter().map(|pairing| pairing.tally.played()).sum()
    }

    pub fn summary(&self) -> Text {
        let Setup { game, system, seed, .. } = &self.setup;
        let games = text!("count-games", count = self.games_played());
        text!("results-summary", game = game.title(), system = system.title(), games = games, seed = seed.0.to_string())
    }

    /// "Round 3", or "Final" and the like in a knockout.
    pub fn round_title(&self, round: usize) -> Text {
        match (self.setup.system, self.bracket.len() >> round.min(32)) {
            (System::Knockout, 2) => text!("round-final"),
            (System::Knockout, 4) => text!("round-semi-finals"),
            (System::Knockout, 8) => text!("round-quarter-finals"),
            _ => text!("round-number", number = round + 1),
        }
    }

    pub fn byes(&self) -> impl Iterator<Item = usize> {
        self.bracket.chunks(2).filter(|places| places.contains(&None)).filter_map(|places| places[0])
    }

    /// What a reader should know before trusting the table.
    pub fn notes(&self) -> Vec<Text> {
        let mut notes = self.lineup.warnings.clone();
        if !self.is_complete {
            notes.insert(0, text!("note-incomplete"));
        }
        for (entrant, forfeits) in self.forfeits.iter().enumerate() {
            notes.extend(forfeits.as_ref().map(|Forfeits { count, first_reason }| {
                text!(
                    "note-forfeits",
                    name = self.name(entrant),
                    games = text!("count-games", count = *count),
                    reason = first_reason.clone()
                )
            }));
        }
        let repeating = self.pairings.iter().filter(|pairing| 2 * pairing.distinct <= pairing.tally.played()).count();
        if repeating > 0 && self.setup.opening == 0 {
            notes.push(text!("note-repeats", count = repeating));
        }
        notes
    }

    pub(super) fn count_forfeit(&mut self, record: &Record) {
        if let (Ending::Forfeit(reason), Outcome::Won(winner)) = (&record.ending, record.outcome) {
            let loser = record.players[winner.other().index()];
            self.forfeits[loser]
                .get_or_insert_with(|| Forfeits { count: 0, first_reason: (**reason).clone() })
                .count += 1;
        }
    }
}
