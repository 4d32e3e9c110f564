//! The classroom's ten rule cards, and the bags that hold cards or squares for one board.

use serde::{Deserialize, Serialize};

use super::{CORNERS, Grid, TicTacToe};
use crate::base::text::Text;
use crate::engine::game::{Bits, HasGrid, Move, Seat};
use crate::engine::strategy::knowledge::{Table, board_key};
use crate::games::nine;

pub const CARDS: u8 = 10;
const CENTRE: u16 = 1 << nine::CENTRE;
const EDGES: u16 = nine::ALL ^ CORNERS ^ CENTRE;

/// The free squares that a card, from 1, allows. It does not apply if there are none.
pub fn allowed_by(card: u8, grid: &Grid) -> Bits {
    let (me, them) = (grid.mover(), grid.mover().other());
    let my_corner = grid.last_corners[me.index()];
    let their_corner = grid.last_corners[them.index()];
    let their_corners = grid.marks[them.index()] & CORNERS;
    let completing = |marks: u16| {
        nine::ROWS.iter().map(|row| row & !marks).filter(|rest| rest.is_power_of_two()).fold(0, |all, one| all | one)
    };
    let squares = match card {
        1 => completing(grid.marks[me.index()]),
        2 => completing(grid.marks[them.index()]),
        3 => opposite(my_corner),
        4 => opposite(their_corner),
        5 => nine::ALL,
        6 => CORNERS,
        7 => CENTRE,
        8 => EDGES,
        9 if their_corners & opposite(their_corners) != 0 => EDGES,
        10 if my_corner != 0 => CORNERS ^ my_corner ^ opposite(my_corner),
        _ => 0,
    };
    nine::places(squares & grid.free())
}

/// The squares turned by half a turn.
fn opposite(squares: u16) -> u16 {
    squares.reverse_bits() >> 7
}

pub fn card_title(card: u8) -> String {
    Text::new(format!("rule-card-{card}")).to_string()
}

/// What a bag holds. Its slips are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slips {
    Cards,
    Squares,
}

impl Slips {
    pub fn count(self) -> u8 {
        if self == Self::Cards { CARDS } else { 9 }
    }

    pub fn table(self) -> Table {
        if self == Self::Cards { Table::CardBags } else { Table::SquareBags }
    }

    pub fn allowed_by(self, slip: u8, grid: &Grid) -> Bits {
        if self == Self::Cards {
            allowed_by(slip, grid)
        } else {
            nine::places(nine::bit(usize::from(slip) - 1) & grid.free())
        }
    }

    /// Equal for two positions that share a bag.
    pub fn bag_of(self, grid: &Grid) -> Grid {
        Grid { last_corners: if self == Self::Cards { grid.last_corners } else { [0; 2] }, ..*grid }
    }

    /// The board, and for cards the mover's last corner and the other's, or 0.
    pub fn key(self, grid: &Grid) -> String {
        let board = board_key(&TicTacToe::Usual.all_cells(grid), grid.mover(), 1);
        let corner = |seat: Seat| nine::places(grid.last_corners[seat.index()]).next().map_or(0, |place| place + 1);
        if self == Self::Cards {
            format!("{board} {} {}", corner(grid.mover()), corner(grid.mover().other()))
        } else {
            board
        }
    }

    /// The most copies of any slip that allows the move. `copies` has them for each slip.
    pub fn support(self, copies: impl IntoIterator<Item = u32>, grid: &Grid, candidate: Move) -> u32 {
        let allows = |slip: u8| self.allowed_by(slip, grid).any(|place| Move::at(place) == candidate);
        (1..=self.count()).zip(copies).filter(|(slip, _)| allows(*slip)).map(|(_, copies)| copies).max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::{Playthrough, Rules};

    #[test]
    fn each_card_allows_its_squares() {
        let cases = [
            (1, "1 4 2 5", "3"),
            (2, "1 4 2 5", "6"),
            (3, "1 2 3 4 5 6", "7"),
            (3, "5 1", ""),
            (4, "5 1", "9"),
            (5, "5 1", "2346789"),
            (6, "5 1", "379"),
            (7, "1", "5"),
            (7, "5", ""),
            (8, "2", "468"),
            (9, "1 5 9", "2468"),
            (9, "1 5 3", ""),
            (10, "1 5", "37"),
            (10, "5 1", ""),
        ];
        for (card, moves, expected) in cases {
            let grid = *Playthrough::after(&TicTacToe::Usual, &TicTacToe::Usual.read_moves(moves).unwrap()).state();
            let allowed: Vec<Move> = allowed_by(card, &grid).map(Move::at).collect();
            assert_eq!(TicTacToe::Usual.names(&allowed).concat(), expected, "card {card} after {moves}");
        }
    }
}
