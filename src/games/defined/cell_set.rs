//! A set of a board's cells, by the numbers that its `Layout` gives them.

use std::array;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use crate::engine::game::Bits;

const WORDS: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellSet(pub [u64; WORDS]);

impl CellSet {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub fn single(place: usize) -> Self {
        Self(array::from_fn(|word| u64::from(word == place / 64) << (place % 64)))
    }

    #[inline]
    pub fn contains(self, place: usize) -> bool {
        self.0.get(place / 64).is_some_and(|word| word >> (place % 64) & 1 == 1)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// From the lowest.
    pub fn places(self) -> impl Iterator<Item = usize> {
        (0..WORDS).flat_map(move |word| Bits(self.0[word]).map(move |bit| 64 * word + bit))
    }

    /// Every cell one step on. Some may then lie off the board.
    #[inline]
    pub fn shifted(self, step: i32) -> Self {
        let (words, by) = (self.0, step.unsigned_abs());
        Self(array::from_fn(|at| {
            if step > 0 {
                words[at] << by | if at > 0 { words[at - 1] >> (64 - by) } else { 0 }
            } else {
                words[at] >> by | if at + 1 < WORDS { words[at + 1] << (64 - by) } else { 0 }
            }
        }))
    }

    /// The cells that lie one of these steps away from some cell. Some may lie off the board.
    #[inline]
    pub fn neighbours(self, steps: &[i32]) -> Self {
        steps.iter().fold(Self::EMPTY, |found, step| found | self.shifted(*step))
    }

    /// With all the cells of `within` that hang together with it.
    #[inline]
    pub fn grown(mut self, within: Self, steps: &[i32]) -> Self {
        loop {
            let larger = self | self.neighbours(steps) & within;
            if larger == self {
                return self;
            }
            self = larger;
        }
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        places.into_iter().fold(Self::EMPTY, |set, place| set | Self::single(place))
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl Not for CellSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

impl BitAndAssign for CellSet {
    #[inline]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl BitOrAssign for CellSet {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
