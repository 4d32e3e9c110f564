//! Counts finished games into the results, and passes them on to the log.

use std::collections::{HashMap, HashSet};

use super::game_log::GameLog;
use super::lineup::Lineup;
use super::pairing::Pairing;
use super::results::Results;
use super::setup::{Setup, System};
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::engine::player::Record;

/// About so many games are kept as samples, but two of each pairing at least.
const SAMPLES: u64 = 400;

pub struct Recorder<'a> {
    pub results: Results,
    pub log: &'a mut dyn GameLog,
    /// A hash of each distinct game, for the pairings that may yet play more.
    seen: HashMap<usize, HashSet<Seed>>,
    samples_each: usize,
}

impl<'a> Recorder<'a> {
    pub fn new(setup: &Setup, lineup: &Lineup, log: &'a mut dyn GameLog) -> Self {
        let samples_each = (SAMPLES * setup.games / setup.planned_games(lineup.entrants.len())).max(2) as usize;
        Self { results: Results::before_any_game(setup, lineup), log, seen: HashMap::new(), samples_each }
    }

    /// `place` is their pairing's.
    pub fn record(&mut self, place: usize, records: &[Record], are_new: bool) -> Result<()> {
        if records.is_empty() {
            return Ok(());
        }
        for record in records {
            self.results.count_ending(record);
        }
        if self.results.setup.has_tables() {
            self.count_at_tables(records);
        } else {
            self.count_in_pairing(place, records);
        }
        if are_new {
            self.log.watch(&self.results);
        }
        self.log.keep(place, records, are_new)
    }

    fn count_at_tables(&mut self, records: &[Record]) {
        let seen = self.seen.entry(0).or_default();
        for record in records {
            let is_distinct = seen.insert(record.players.iter().fold(hash(record), |hash, one| hash.with(*one as u64)));
            self.results.tables.count(record, is_distinct, &mut self.results.pairings);
        }
    }

    fn count_in_pairing(&mut self, place: usize, records: &[Record]) {
        let pairing = &mut self.results.pairings[place];
        let seen = self.seen.entry(place).or_default();
        for record in records {
            let is_distinct = seen.insert(hash(record));
            if is_distinct && (pairing.samples.len() < self.samples_each || is_first_of_its_result(pairing, record)) {
                // Spare room in each of many pairings would add up.
                pairing.samples.reserve_exact(1);
                pairing.samples.push(record.clone());
            }
            pairing.count(record);
        }
        pairing.distinct = seen.len() as u64;
        if self.results.setup.system != System::Knockout && pairing.tally.played() == self.results.setup.games {
            self.seen.remove(&place);
        }
    }

    /// No pairing that has begun will play again.
    pub fn end_round(&mut self) {
        self.seen.clear();
    }
}

/// So that whoever has won or lost a board game can be shown one.
fn is_first_of_its_result(pairing: &Pairing, record: &Record) -> bool {
    let so_far = match record.outcome.winner() {
        Some(seat) if record.players[seat.index()] == pairing.a => pairing.tally.won,
        Some(_) => pairing.tally.lost,
        None => pairing.tally.drawn,
    };
    so_far == 0 && record.takings.is_none()
}

fn hash(record: &Record) -> Seed {
    let mut hash = Seed(record.players[0] as u64).with(record.moves.len() as u64);
    // Four moves to a word, since this runs under the lock that all threads share.
    for moves in record.moves.chunks(4) {
        hash = hash.with(moves.iter().fold(0, |word, played| word << 16 | u64::from(played.0)));
    }
    hash
}
