//! A set of a board's cells, by the numbers that its `Layout` gives them.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// Enough for the largest board.
pub const MOST_WORDS: usize = 4;

/// It fits every board.
pub type CellSet = Set<MOST_WORDS>;

/// A bit for each place, in `W` words. The rules work in as few as their board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Set<const W: usize>(pub [u64; W]);

/// A set, from a formula for its word at `$at`. It is no loop, since a build for size would not unroll one.
macro_rules! word_by_word {
    ($width:ident, |$at:ident| $word:expr) => {{
        let mut words = [0; $width];
        word_by_word!(words, $width, $at, $word, 0 1 2 3);
        Set(words)
    }};
    ($words:ident, $width:ident, $at:ident, $word:expr, $($number:literal)*) => {
        $(if $width > $number {
            let $at: usize = $number;
            $words[$at] = $word;
        })*
    };
}

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub fn single(place: usize) -> Self {
        word_by_word!(W, |at| ((at == place / 64) as u64) << (place % 64))
    }

    /// There are no cells beyond the last word.
    #[inline(always)]
    pub fn word(&self, at: usize) -> u64 {
        if at < W { self.0[at] } else { 0 }
    }

    /// The same cells in `V` words, which must be enough for them.
    #[inline(always)]
    pub fn resized<const V: usize>(&self) -> Set<V> {
        word_by_word!(V, |at| self.word(at))
    }

    #[inline(always)]
    pub fn contains(self, place: usize) -> bool {
        self.word(place / 64) >> (place % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.word(0) | self.word(1) | self.word(2) | self.word(3) == 0
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// From the lowest.
    #[inline(always)]
    pub fn places(self) -> Places<W> {
        Places { set: self, at: 0, left: self.0[0] }
    }

    /// Every cell one step on. Some may then lie off the board.
    #[inline(always)]
    pub fn shifted(self, step: i32) -> Self {
        if step > 0 { self.raised(step as u32) } else { self.lowered(-step as u32) }
    }

    /// `by` is from 1 to 63.
    #[inline(always)]
    fn raised(self, by: u32) -> Self {
        word_by_word!(W, |at| self.0[at] << by | self.word(at.wrapping_sub(1)) >> (64 - by))
    }

    /// `by` is from 1 to 63.
    #[inline(always)]
    pub fn lowered(self, by: u32) -> Self {
        word_by_word!(W, |at| self.0[at] >> by | self.word(at + 1) << (64 - by))
    }

    /// For each of `starts`, the first cell at or above it. Each must have one of its own.
    #[inline(always)]
    pub fn first_from(self, starts: Self) -> Self {
        // Subtracting a start borrows from that very cell.
        let mut borrows = false;
        word_by_word!(W, |at| {
            let difference;
            (difference, borrows) = self.0[at].borrowing_sub(starts.0[at], borrows);
            let _ = borrows;
            self.0[at] & !difference
        })
    }

    /// The cells that lie one of these steps away from some cell. Some may lie off the board.
    #[inline]
    pub fn neighbours(self, steps: &[i32]) -> Self {
        let mut found = Self::EMPTY;
        for &step in steps {
            found |= self.shifted(step);
        }
        found
    }

    /// With all the cells of `within` that hang together with it.
    #[inline]
    pub fn grown(mut self, within: Self, steps: &[i32]) -> Self {
        loop {
            let before = self;
            for &step in steps {
                self |= self.shifted(step) & within;
            }
            if !self.overlaps(!before) {
                return self;
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct Places<const W: usize> {
    set: Set<W>,
    at: usize,
    /// Of the word at `at`.
    left: u64,
}

impl<const W: usize> Iterator for Places<W> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.left == 0 {
            if self.at + 1 >= W {
                return None;
            }
            self.at += 1;
            self.left = self.set.0[self.at];
        }
        let bit = self.left.trailing_zeros() as usize;
        self.left &= self.left - 1;
        Some(64 * self.at + bit)
    }
}

impl<const W: usize> Default for Set<W> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(places: I) -> Self {
        places.into_iter().fold(Self::EMPTY, |set, place| set | Self::single(place))
    }
}

impl<const W: usize> BitAnd for Set<W> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        word_by_word!(W, |at| self.0[at] & other.0[at])
    }
}

impl<const W: usize> BitOr for Set<W> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        word_by_word!(W, |at| self.0[at] | other.0[at])
    }
}

impl<const W: usize> Not for Set<W> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        word_by_word!(W, |at| !self.0[at])
    }
}

impl<const W: usize> BitAndAssign for Set<W> {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        *self = *self & other;
    }
}

impl<const W: usize> BitOrAssign for Set<W> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
