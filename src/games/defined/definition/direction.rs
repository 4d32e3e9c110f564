//! Directions as a player sees them. The first looks up the board, and the second down.

use super::board::Shape;
use crate::engine::game::{Offset, Seat};

/// A set, with one bit for each direction, clockwise from forward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Directions(pub u8);

impl Directions {
    pub const ALL: Self = Self(0xff);
    pub const STRAIGHT: Self = Self(0b0101_0101);
    /// The larger sets come first, so that a set is written in few words.
    pub const WORDS: [(&str, Self); 14] = [
        ("all", Self::ALL),
        ("straight", Self::STRAIGHT),
        ("diagonal", Self(0b1010_1010)),
        ("sideways", Self(0b0100_0100)),
        ("forward-diagonal", Self(0b1000_0010)),
        ("back-diagonal", Self(0b0010_1000)),
        ("forward", Self(1)),
        ("forward-right", Self(1 << 1)),
        ("right", Self(1 << 2)),
        ("back-right", Self(1 << 3)),
        ("back", Self(1 << 4)),
        ("back-left", Self(1 << 5)),
        ("left", Self(1 << 6)),
        ("forward-left", Self(1 << 7)),
    ];

    pub fn words(self) -> Vec<&'static str> {
        let mut left = self.0;
        let mut words = Vec::new();
        for (word, set) in Self::WORDS {
            if left & set.0 == set.0 {
                words.push(word);
                left &= !set.0;
            }
        }
        words
    }

    /// With the opposite of each, for what has no front and back, such as a line.
    pub fn both_ways(self) -> Self {
        Self(self.0 | self.0.rotate_left(4))
    }

    /// From a cell to its neighbours in these directions. A hexagon has two neighbours in front, and two behind.
    pub fn offsets(self, shape: Shape, seat: Seat) -> Vec<Offset> {
        const ON_SQUARES: [(u8, Offset); 8] = [
            (1, (0, 1)),
            (2, (1, 1)),
            (4, (1, 0)),
            (8, (1, -1)),
            (16, (0, -1)),
            (32, (-1, -1)),
            (64, (-1, 0)),
            (128, (-1, 1)),
        ];
        const ON_HEXAGONS: [(u8, Offset); 6] =
            [(1 | 2, (0, 1)), (4, (1, 0)), (8 | 16, (1, -1)), (16 | 32, (0, -1)), (64, (-1, 0)), (128 | 1, (-1, 1))];
        let seen = if seat == Seat::First { self.0 } else { self.0.rotate_left(4) };
        let all = if shape.has_hexagons() { &ON_HEXAGONS[..] } else { &ON_SQUARES };
        all.iter().filter(|(bits, _)| seen & bits != 0).map(|(_, offset)| *offset).collect()
    }
}
