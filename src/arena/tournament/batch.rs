//! The games that one thread or remote worker plays at a time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use super::setup::Setup;
use crate::base::chance::Seed;
use crate::engine::player::Fixture;

/// Enough quick games that handing them out costs next to nothing.
pub const QUICK_BATCH: u64 = 128;
/// A session that plays on its only thread hears no event and shows no progress during a batch.
pub const SMALL_BATCH: u64 = 16;

/// Some games of one pairing.
#[derive(Clone, Deserialize, Serialize)]
pub struct Batch {
    pub pairing: usize,
    pub entrants: [usize; 2],
    /// The pairing's.
    pub seed: u64,
    /// Their numbers in the pairing.
    pub games: Range<u64>,
}

impl Batch {
    pub fn split(self, lineup: &Lineup, most_games: u64) -> impl Iterator<Item = Self> {
        let is_slow = self.entrants.iter().any(|entrant| lineup.entrants[*entrant].spec.searches());
        let size = if is_slow { 1 } else { most_games };
        let starts = self.games.clone().step_by(size as usize);
        starts.map(move |first| Self { games: first..self.games.end.min(first + size), ..self })
    }

    pub fn size(&self) -> usize {
        (self.games.end - self.games.start) as usize
    }

    pub fn fixtures(&self, setup: &Setup) -> impl Iterator<Item = Fixture> {
        self.games.clone().map(|number| setup.fixture(self.entrants, Seed(self.seed), number))
    }
}
