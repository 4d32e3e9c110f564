//! A position in 64 bits, which is all that the solvers keep of it.

use std::hash::{Hash, Hasher};

use crate::base::chance::Seed;
use crate::games::defined::rules::State;

pub fn key_of(state: &State) -> u64 {
    let mut mixer = Mixer(Seed(0));
    state.hash(&mut mixer);
    mixer.finish()
}

/// Quicker than the standard hasher, and the same in every release.
struct Mixer(Seed);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        self.0 = self.0.with(word);
    }

    /// A browser's `usize` is narrower than a computer's, and both must find the same.
    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn finish(&self) -> u64 {
        self.0.0
    }
}
