//! Tic-tac-toe. A square is one of nine bits, by rows from the top left.

pub mod blocks;
mod picture;

use crate::coach::Coached;
use crate::game::{Cells, Game, Move, MoveSet, OpenGame, Outcome, Seat, grid_mirrors, mirrored_in_grid};

const ALL: u16 = 0o777;
const CENTRE: u16 = 0o020;
const CORNERS: u16 = 0o505;
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// A move is its square, from 0.
pub struct TicTacToe;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    marks: [u16; 2],
    /// Each seat's latest corner as a bit, which some rule cards ask about.
    last_corners: [u16; 2],
    winner: Option<Seat>,
}

impl Grid {
    fn free(&self) -> u16 {
        if self.winner.is_some() { 0 } else { ALL & !(self.marks[0] | self.marks[1]) }
    }
}

fn square(of: Move) -> u16 {
    1u16.checked_shl(of.0.into()).unwrap_or(0)
}

fn rows(marks: u16) -> impl Iterator<Item = u16> {
    LINES.into_iter().filter(move |line| marks & line == *line)
}

impl Game for TicTacToe {
    type State = Grid;

    fn start(&self) -> Grid {
        Grid { marks: [0; 2], last_corners: [0; 2], winner: None }
    }

    fn mover(&self, grid: &Grid) -> Seat {
        Seat::BOTH[(grid.marks[0] | grid.marks[1]).count_ones() as usize % 2]
    }

    fn outcome(&self, grid: &Grid) -> Option<Outcome> {
        grid.winner.map(Outcome::Won).or((grid.free() == 0).then_some(Outcome::Drawn))
    }

    fn legal_moves(&self, grid: &Grid, moves: &mut Vec<Move>) {
        moves.extend(MoveSet(grid.free().into()).map(Move::at));
    }

    fn is_legal(&self, grid: &Grid, candidate: Move) -> bool {
        grid.free() & square(candidate) != 0
    }

    fn play(&self, grid: &Grid, legal: Move) -> Grid {
        let (mut next, mover) = (*grid, self.mover(grid));
        next.marks[mover.index()] |= square(legal);
        if square(legal) & CORNERS != 0 {
            next.last_corners[mover.index()] = square(legal);
        }
        next.winner = rows(next.marks[mover.index()]).next().map(|_| mover);
        next
    }

    fn moves_made(&self, grid: &Grid, seat: Seat) -> u32 {
        grid.marks[seat.index()].count_ones()
    }

    fn would_win(&self, grid: &Grid, seat: Seat, candidate: Move) -> bool {
        self.is_legal(grid, candidate) && rows(grid.marks[seat.index()] | square(candidate)).next().is_some()
    }

    fn is_centre(&self, candidate: Move) -> bool {
        square(candidate) == CENTRE
    }

    fn move_name(&self, named: Move) -> String {
        (named.0 + 1).to_string()
    }

    fn longest_game(&self) -> u32 {
        9
    }

    fn cells(&self, grid: &Grid, candidate: Move) -> Cells {
        let cell = |place: usize| (place as u8 % 3, 2 - place as u8 / 3);
        let tokens =
            grid.marks.map(|marks| MoveSet(marks.into()).map(cell).map(|(column, row)| 1 << (8 * column + row)).sum());
        Cells { columns: 3, rows: 3, tokens, landing: self.is_legal(grid, candidate).then(|| cell(candidate.0.into())) }
    }

    fn move_set(&self, grid: &Grid) -> Option<MoveSet> {
        Some(MoveSet(grid.free().into()))
    }
}

impl OpenGame for TicTacToe {
    fn mirrors(&self) -> usize {
        grid_mirrors((2, 2))
    }

    fn mirrored(&self, mirror: usize, original: Move) -> Move {
        let place = usize::from(original.0);
        let (column, row) = mirrored_in_grid(mirror, (place % 3, place / 3), (2, 2));
        Move::at(3 * row + column)
    }

    fn is_symmetric(&self, grid: &Grid, mirror: usize) -> bool {
        let is_kept =
            |marks: u16| MoveSet(marks.into()).all(|place| marks & square(self.mirrored(mirror, Move::at(place))) != 0);
        grid.marks.into_iter().all(is_kept)
    }
}

impl Coached for TicTacToe {}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn there_are_5478_positions_and_255168_games() {
        fn games(grid: &Grid, positions: &mut HashSet<[u16; 2]>) -> u32 {
            positions.insert(grid.marks);
            let mut moves = Vec::new();
            TicTacToe.legal_moves(grid, &mut moves);
            moves.iter().map(|legal| games(&TicTacToe.play(grid, *legal), positions)).sum::<u32>().max(1)
        }
        let mut positions = HashSet::new();
        assert_eq!((games(&TicTacToe.start(), &mut positions), positions.len()), (255_168, 5478));
    }
}
