//! The two seats, and how a game can end for them.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2, as files and commands write it.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(Seat),
    Drawn,
}

impl Outcome {
    /// A win, a draw and a loss.
    pub fn seen_by(seat: Seat) -> [Self; 3] {
        [Self::Won(seat), Self::Drawn, Self::Won(seat.other())]
    }

    /// Its place in [`Outcome::seen_by`].
    pub fn place_for(self, seat: Seat) -> usize {
        match self {
            Self::Won(winner) if winner == seat => 0,
            Self::Drawn => 1,
            Self::Won(_) => 2,
        }
    }

    /// By the first seat's points less the second's.
    #[inline]
    pub fn of_lead(lead: i32) -> Self {
        match lead.cmp(&0) {
            Ordering::Greater => Self::Won(Seat::First),
            Ordering::Equal => Self::Drawn,
            Ordering::Less => Self::Won(Seat::Second),
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Drawn => None,
        }
    }
}
