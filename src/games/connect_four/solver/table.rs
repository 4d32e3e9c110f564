//! What searches have found out, shared between threads. An entry is one word, so it needs no lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::base::processor::prefetch;

const KEY_BITS: u32 = 56;
/// The part of a scrambled key that an entry holds. Its bucket's place gives the rest, so keys are never confused.
const CHECK_BITS: u32 = 40;
const WAYS: usize = 4;

/// Bounds on a position's score.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Known {
    pub least: i32,
    pub most: i32,
}

impl Known {
    pub const NOTHING: Self = Self { least: -32, most: 31 };
}

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

pub struct Table {
    buckets: Box<[Bucket]>,
    shift: u32,
}

/// Where a position's entry is, if it has one.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    bucket: &'a Bucket,
    check: u64,
}

impl Table {
    /// The size is rounded down to a power of two, and is 2 MB at least.
    pub fn new(megabytes: usize) -> Self {
        let bits = ((megabytes.max(2) << 20) / size_of::<Bucket>()).ilog2();
        Self { buckets: (0..1 << bits).map(|_| Bucket::default()).collect(), shift: KEY_BITS - bits }
    }

    #[inline]
    pub fn slot(&self, key: u64) -> Slot<'_> {
        // Multiplying by an odd number loses nothing.
        let scrambled = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << KEY_BITS) - 1);
        Slot { bucket: &self.buckets[(scrambled >> self.shift) as usize], check: scrambled & ((1 << CHECK_BITS) - 1) }
    }
}

impl Slot<'_> {
    #[inline]
    pub fn prefetch(self) {
        prefetch(self.bucket);
    }

    #[inline]
    pub fn read(self) -> Known {
        let words = self.bucket.0.each_ref().map(|word| word.load(Relaxed));
        let word = words.into_iter().fold(0, |found, word| if word >> 24 == self.check { word } else { found });
        // Stored so that a word of zeros says nothing.
        Known {
            least: (word & 0xff) as i32 + Known::NOTHING.least,
            most: Known::NOTHING.most - (word >> 8 & 0xff) as i32,
        }
    }

    /// Takes the place of the position's own entry, or else of the one that cost the fewest nodes.
    #[inline]
    pub fn write(self, known: Known, nodes: u64) {
        let worth = |word: u64| if word >> 24 == self.check { 0 } else { 1 + (word >> 16 & 0xff) };
        let cheapest = self.bucket.0.iter().min_by_key(|word| worth(word.load(Relaxed))).unwrap_or(&self.bucket.0[0]);
        let bounds = (known.least - Known::NOTHING.least) as u64 | ((Known::NOTHING.most - known.most) as u64) << 8;
        cheapest.store(self.check << 24 | u64::from((nodes + 1).ilog2()) << 16 | bounds, Relaxed);
    }
}
