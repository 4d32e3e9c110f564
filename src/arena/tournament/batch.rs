//! The games that one thread plays at a time.

use std::ops::Range;

use super::lineup::Lineup;
use super::setup::Setup;
use crate::base::chance::Seed;
use crate::engine::player::Fixture;

/// Enough quick games that handing them out costs next to nothing.
const QUICK_BATCH: u64 = 128;

/// Some games of one pairing.
pub struct Batch {
    pub pairing: usize,
    pub entrants: [usize; 2],
    pub seed: Seed,
    /// Their numbers in the pairing.
    pub games: Range<u64>,
}

impl Batch {
    pub fn split(self, lineup: &Lineup) -> impl Iterator<Item = Self> {
        let is_slow = self.entrants.iter().any(|entrant| lineup.entrants[*entrant].spec.searches());
        let size = if is_slow { 1 } else { QUICK_BATCH };
        let starts = self.games.clone().step_by(size as usize);
        starts.map(move |first| Self { games: first..self.games.end.min(first + size), ..self })
    }

    pub fn size(&self) -> usize {
        (self.games.end - self.games.start) as usize
    }

    pub fn fixtures(&self, setup: &Setup) -> impl Iterator<Item = Fixture> {
        self.games.clone().map(|number| setup.fixture(self.entrants, self.seed, number))
    }
}
