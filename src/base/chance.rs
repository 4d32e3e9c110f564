//! Seeded chance that gives the same numbers on every machine and in every release.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

/// A number from which chance grows. It is also the project's stable hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed that depends on this one and on `number`, by the SplitMix64 finaliser.
    pub fn with(self, number: u64) -> Self {
        let mut mixed = (self.0.rotate_left(23) ^ number).wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ (mixed >> 31))
    }

    pub fn with_text(self, text: &str) -> Self {
        text.bytes().fold(self.with(text.len() as u64), |seed, byte| seed.with(byte.into()))
    }

    pub fn chance(self) -> Chance {
        Chance(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

/// A generator. It maps bits to ranges itself, because `rand` may change how it does that.
#[derive(Clone, Debug, PartialEq)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    /// Sixty-four coin tosses.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `0..count`.
    #[inline]
    pub fn below(&mut self, count: usize) -> usize {
        scaled(self.0.next_u64(), count)
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// One of `0..count`: the upper 64 bits of the product.
#[inline(always)]
pub fn scaled(bits: u64, count: usize) -> usize {
    // WebAssembly has no instruction for a product of 128 bits, and the library's is slow.
    if usize::BITS == 32 {
        scaled_by_halves(bits, count as u32) as usize
    } else {
        ((u128::from(bits) * count as u128) >> 64) as usize
    }
}

#[inline(always)]
fn scaled_by_halves(bits: u64, count: u32) -> u32 {
    let lower = (bits & 0xffff_ffff) * u64::from(count);
    let upper = (bits >> 32) * u64::from(count);
    ((upper + (lower >> 32)) >> 32) as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scaling_by_halves_gives_the_whole_products_result() {
        let mut chance = Seed(1).chance();
        let random = (0..10_000).map(|_| (chance.bits(), chance.bits() as u32));
        for (bits, count) in random.chain([(u64::MAX, u32::MAX), (u64::MAX, 7), (u64::MAX / 7 + 1, 7), (0, 0)]) {
            assert_eq!(u128::from(scaled_by_halves(bits, count)), (u128::from(bits) * u128::from(count)) >> 64);
        }
    }

    #[test]
    fn every_value_is_about_as_likely() {
        let mut chance = Seed(1).chance();
        let mut counts = [0; 7];
        for _ in 0..7000 {
            counts[chance.below(7)] += 1;
        }
        assert!(counts.iter().all(|count| (880..1120).contains(count)), "{counts:?}");
    }

    #[test]
    fn derived_seeds_depend_on_order_and_on_where_texts_end() {
        assert_ne!(Seed(0).with(1).with(2), Seed(0).with(2).with(1));
        assert_ne!(Seed(0).with_text("ab").with_text("c"), Seed(0).with_text("a").with_text("bc"));
    }
}
