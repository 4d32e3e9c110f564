//! The seats, and how a game can end for them.

use std::cmp::Ordering;

/// A board game has the first two. A market has one for each firm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
    Seventh,
    Eighth,
    Ninth,
    Tenth,
    Eleventh,
    Twelfth,
}

/// One value for each of a game's seats, in their order. It is `Copy` and reads like a slice.
pub type PerSeat<T> = tinyvec::ArrayVec<[T; Seat::MOST]>;

impl Seat {
    pub const MOST: usize = 12;
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
    pub const ALL: [Self; Self::MOST] = {
        use Seat::*;
        [First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth, Ninth, Tenth, Eleventh, Twelfth]
    };

    /// Those of a game with so many seats.
    pub fn up_to(count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        Self::ALL.into_iter().take(count)
    }

    /// In a game for two.
    #[inline]
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }

    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// From 1, as files and commands write it.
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

    /// Whoever has the most of all. If several have, it is a draw.
    pub fn of_amounts(amounts: &[i64]) -> Self {
        let most = amounts.iter().max();
        let mut leaders = Seat::ALL.into_iter().zip(amounts).filter(|(_, amount)| Some(*amount) == most);
        match (leaders.next(), leaders.next()) {
            (Some((seat, _)), None) => Self::Won(seat),
            _ => Self::Drawn,
        }
    }

    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Drawn => None,
        }
    }
}
