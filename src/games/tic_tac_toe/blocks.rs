//! The classroom's ten rule cards.

use super::{ALL, CENTRE, CORNERS, Grid, TicTacToe, square};
use crate::game::{Game, Move};
use crate::interpreter::{Block, question};
use crate::strategy::declaration::Arguments;

const EDGES: u16 = ALL ^ CORNERS ^ CENTRE;

pub fn make(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<TicTacToe>>> {
    let card = arguments.number("card") as u8;
    (name == "rule-card").then(|| question(move |_: &TicTacToe, at| allows(card, &at.state, at.current)))
}

fn allows(card: u8, grid: &Grid, candidate: Move) -> bool {
    let me = TicTacToe.mover(grid);
    let (my_corner, their_corner) = (grid.last_corners[me.index()], grid.last_corners[me.other().index()]);
    let their_corners = grid.marks[me.other().index()] & CORNERS;
    let squares = match card {
        1 => return TicTacToe.would_win(grid, me, candidate),
        2 => return TicTacToe.would_win(grid, me.other(), candidate),
        3 => opposite(my_corner),
        4 => opposite(their_corner),
        5 => ALL,
        6 => CORNERS,
        7 => CENTRE,
        8 => EDGES,
        9 if their_corners & opposite(their_corners) != 0 => EDGES,
        10 if my_corner != 0 => CORNERS ^ my_corner ^ opposite(my_corner),
        _ => 0,
    };
    squares & grid.free() & square(candidate) != 0
}

/// The squares turned by half a turn.
fn opposite(squares: u16) -> u16 {
    squares.reverse_bits() >> 7
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Course, Rules};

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
            let grid = *Course::after(&TicTacToe, &TicTacToe.read_moves(moves).unwrap()).state();
            let allowed: Vec<Move> = (0..9).map(Move).filter(|square| allows(card, &grid, *square)).collect();
            assert_eq!(TicTacToe.names(&allowed).concat(), expected, "card {card} after {moves}");
        }
    }
}
