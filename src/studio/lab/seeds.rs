//! Fresh seeds without a clock, so that two pupils do not see the same run.

use crate::base::chance::{Chance, Seed};

pub struct Seeds(Chance);

impl Seeds {
    pub fn new(seed: Seed) -> Self {
        Self(seed.chance())
    }

    pub fn fresh(&mut self) -> Seed {
        Seed(self.0.bits())
    }
}
