//! All that bears on play.

use super::area::Area;
use super::board::Board;
use super::endings::{Condition, Ending};
use super::moves::{Forcing, Kind, MoveRule, Passing, Taking, Way};
use crate::engine::game::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Rulebook {
    pub board: Board,
    /// Where two overlap, the later one counts.
    pub start: Vec<Placement>,
    /// Cleared after `start`.
    pub left_empty: Area,
    /// Each player first places so many pieces, and only then moves any. `None`: both are always allowed.
    pub in_hand: Option<u8>,
    /// Where two allow the same move, the earlier one counts.
    pub moves: Vec<MoveRule>,
    /// They follow each move, in this order.
    pub takings: Vec<Taking>,
    pub forcing: Forcing,
    pub passing: Passing,
    /// After each move, the first that holds ends the game.
    pub endings: Vec<Ending>,
    /// So many plies are a draw.
    pub longest: u16,
}

impl Rulebook {
    pub const USUAL_LONGEST: u16 = 500;
    pub const MOST_LONGEST: u16 = 2000;
    /// Of each list of rules.
    pub const MOST_RULES: usize = 12;
    /// That one connection joins.
    pub const MOST_SIDES: usize = 6;

    /// With no rules yet.
    pub fn on(board: Board) -> Self {
        Self {
            board,
            start: Vec::new(),
            left_empty: Area::default(),
            in_hand: None,
            moves: Vec::new(),
            takings: Vec::new(),
            forcing: Forcing::Never,
            passing: Passing::Never,
            endings: Vec::new(),
            longest: Self::USUAL_LONGEST,
        }
    }

    /// Then a move is named by its column.
    pub fn only_drops(&self) -> bool {
        self.moves.iter().all(|rule| rule.way == Way::Drop)
    }

    pub fn moves_pieces(&self) -> bool {
        self.moves.iter().any(|rule| !rule.way.adds_piece())
    }

    /// The length of the first line that ends the game.
    pub fn line(&self) -> Option<u8> {
        self.endings.iter().find_map(|ending| match ending.condition {
            Condition::Line(length) => Some(length),
            _ => None,
        })
    }

    /// False if no line ends the game.
    pub fn set_line(&mut self, length: u8) -> bool {
        let first = self.endings.iter_mut().find(|ending| matches!(ending.condition, Condition::Line(_)));
        first.map(|ending| ending.condition = Condition::Line(length)).is_some()
    }
}

/// Pieces that are on the board before the first move.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub owner: Seat,
    pub kind: Kind,
    pub area: Area,
}
