//! The games that one thread or remote worker plays at a time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::dealer::Dealer;
use super::setup::Setup;
use crate::base::chance::Seed;
use crate::engine::player::Fixture;

/// Enough quick games that handing them out costs next to nothing.
pub const QUICK_BATCH: u64 = 128;
/// A session that plays on its only thread hears no event and shows no progress during a batch.
pub const SMALL_BATCH: u64 = 16;

/// Some games of one pairing, or some markets at tables.
#[derive(Clone, Deserialize, Serialize)]
pub struct Batch {
    /// Its place. At tables it is 0.
    pub pairing: usize,
    seating: Seating,
    /// Their numbers in the pairing, or among all markets.
    pub games: Range<u64>,
}

#[derive(Clone, Deserialize, Serialize)]
enum Seating {
    Pair {
        entrants: [usize; 2],
        seed: u64,
    },
    /// The tables from the market numbered `first` on, dealt from so many entrants.
    Tables {
        first: u64,
        tables: Vec<Vec<usize>>,
        entrants: usize,
    },
}

impl Batch {
    /// The games with these numbers, in the pairing at `place`.
    pub fn of_pairing(
        place: usize,
        entrants: [usize; 2],
        Seed(seed): Seed,
        games: Range<u64>,
        size: u64,
    ) -> impl Iterator<Item = Self> {
        let end = games.end;
        games.step_by(size as usize).map(move |first| Self {
            pairing: place,
            seating: Seating::Pair { entrants, seed },
            games: first..end.min(first + size),
        })
    }

    /// All of a tournament's markets. They are dealt as they are needed.
    pub fn at_tables(setup: &Setup, entrants: usize) -> impl Iterator<Item = Self> + use<> {
        let mut dealer = Dealer::new(entrants, setup.seats(), setup.games, setup.seed);
        (0..setup.planned_games(entrants)).step_by(SMALL_BATCH as usize).map(move |first| {
            let tables: Vec<Vec<usize>> =
                dealer.by_ref().take(SMALL_BATCH as usize).map(|table| table.to_vec()).collect();
            let games = first..first + tables.len() as u64;
            Self { pairing: 0, seating: Seating::Tables { first, tables, entrants }, games }
        })
    }

    pub fn size(&self) -> usize {
        (self.games.end - self.games.start) as usize
    }

    pub fn fixtures(&self, setup: &Setup) -> impl Iterator<Item = Fixture> {
        self.games.clone().map(|number| match &self.seating {
            Seating::Pair { entrants, seed } => setup.fixture(*entrants, Seed(*seed), number),
            Seating::Tables { first, tables, entrants } => {
                let table = tables[(number - first) as usize].iter().copied().collect();
                setup.fixture_at_table(table, number, *entrants)
            }
        })
    }
}
