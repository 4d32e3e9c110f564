//! A position in 64 bits, which is all that the solvers keep of it.

use std::hash::{Hash, Hasher};

use crate::base::chance::Seed;
use crate::games::defined::rules::State;

pub fn key_of(state: &State) -> u64 {
    let mut mixer = Mixer::default();
    state.hash(&mut mixer);
    mixer.finish()
}

/// Adds up a random number for each word and its place, as Zobrist does for each piece. Most words are 0, and add none.
#[derive(Default)]
struct Mixer {
    place: u64,
    sum: u64,
}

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
        self.place = self.place.wrapping_add(0xd6e8_feb8_6659_fd93);
        if word != 0 {
            self.sum = self.sum.wrapping_add(Seed(self.place).with(word).0);
        }
    }

    /// A browser's `usize` is narrower than a computer's, and both must find the same.
    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn finish(&self) -> u64 {
        self.sum
    }
}
