//! Moves, one at a time and in batches.

use super::bits::Bits;

/// A move in a game's own code. One type for all games keeps records and front ends free of generics.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub u16);

impl Move {
    #[inline]
    pub fn at(code: usize) -> Self {
        Self(code as u16)
    }
}

/// Legal moves that a strategy rates together. A position has as many batches as its game's codes need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    /// The move that place 0 stands for. Its code is a multiple of [`Batch::SIZE`].
    pub first: Move,
    pub places: Bits,
}

impl Batch {
    pub const SIZE: usize = u64::BITS as usize;

    #[inline]
    pub fn move_at(self, place: usize) -> Move {
        Move(self.first.0 + place as u16)
    }

    /// The places of the moves that pass the test.
    #[inline]
    pub fn places_where(self, test: impl Fn(Move) -> bool) -> Bits {
        let mut passed = 0;
        for place in self.places {
            if test(self.move_at(place)) {
                passed |= 1 << place;
            }
        }
        Bits(passed)
    }
}

/// A game whose codes count its moves in notation order, from 0. Strategies rate those in batches, which is faster.
pub trait HasNumberedMoves<State>: Sync {
    /// Every legal move's code is below it.
    fn code_count(&self) -> usize;

    /// The places of the legal moves in the batch that begins at `first`, whose code is below the count.
    fn legal_from(&self, state: &State, first: Move) -> Bits;
}
