//! How a game ends.

use super::area::Area;
use super::direction::Directions;
use super::moves::Kind;
use crate::engine::game::Seat;

/// It is tried for the player who has just moved, and then for the other.
#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// For the player for whom the condition holds.
    pub verdict: Verdict,
    pub condition: Condition,
    /// `None` is both.
    pub player: Option<Seat>,
    /// Only pieces of this kind count. Not for captures, or for having no move.
    pub piece: Option<Kind>,
    /// Along which a line or a connection may run.
    pub directions: Directions,
}

impl Ending {
    pub fn new(verdict: Verdict, condition: Condition) -> Self {
        Self { verdict, condition, player: None, piece: None, directions: Directions::ALL }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Lose,
    Draw,
}

impl Verdict {
    pub const WORDS: [(&str, Self); 3] = [("win", Self::Win), ("lose", Self::Lose), ("draw", Self::Draw)];
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// Of this length or more.
    Line(u8),
    /// One group touches each of them.
    Connect(Vec<Area>),
    /// At least `count` pieces stand in the area.
    Reach { area: Area, count: u8 },
    /// The player has captured at least so many.
    Captured(u8),
    /// The player has so many or fewer, on the board and in hand.
    PiecesLeft(u8),
    /// The player is to move, and has no move but to pass.
    NoMove,
    /// Play has stopped, and the player has more than the other.
    MostPieces,
}
