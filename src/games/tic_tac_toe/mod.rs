//! Tic-tac-toe, and its twin in which three in a row lose.

pub mod blocks;
pub mod cards;
mod family;
pub mod invented;
mod picture;

use super::nine;
use crate::engine::coach::Coached;
use crate::engine::game::{
    Abilities, Bits, Cell, Game, HasGrid, HasLines, HasNumberedMoves, HasSymmetry, Lines, Move, Notation, OpenGame,
    Outcome, Seat, Tactics,
};

pub const EXAM: &str = include_str!("exam.txt");
pub const LOSE_EXAM: &str = include_str!("lose-exam.txt");

const CORNERS: u16 = 0o505;

/// A move is its square, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TicTacToe {
    Usual,
    Lose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    marks: [u16; 2],
    /// Each seat's latest corner as a bit, which some rule cards ask about.
    last_corners: [u16; 2],
    winner: Option<Seat>,
}

impl Grid {
    fn free(&self) -> u16 {
        if self.winner.is_some() { 0 } else { nine::ALL & !(self.marks[0] | self.marks[1]) }
    }

    fn mover(&self) -> Seat {
        Seat::BOTH[(self.marks[0] | self.marks[1]).count_ones() as usize % 2]
    }

    fn completes_row(&self, seat: Seat, candidate: Move) -> bool {
        self.free() & square(candidate) != 0 && nine::has_row(self.marks[seat.index()] | square(candidate))
    }
}

fn square(of: Move) -> u16 {
    nine::bit(of.0.into())
}

impl Game for TicTacToe {
    type State = Grid;

    fn start(&self) -> Grid {
        Grid { marks: [0; 2], last_corners: [0; 2], winner: None }
    }

    fn mover(&self, grid: &Grid) -> Seat {
        grid.mover()
    }

    fn outcome(&self, grid: &Grid) -> Option<Outcome> {
        grid.winner.map(Outcome::Won).or((grid.free() == 0).then_some(Outcome::Drawn))
    }

    fn legal_moves(&self, grid: &Grid, moves: &mut Vec<Move>) {
        moves.extend(nine::places(grid.free()).map(Move::at));
    }

    fn is_legal(&self, grid: &Grid, candidate: Move) -> bool {
        grid.free() & square(candidate) != 0
    }

    fn play(&self, grid: &Grid, legal: Move) -> Grid {
        let mover = grid.mover();
        let mut next = *grid;
        next.marks[mover.index()] |= square(legal);
        if square(legal) & CORNERS != 0 {
            next.last_corners[mover.index()] = square(legal);
        }
        next.winner =
            grid.completes_row(mover, legal).then(|| if *self == Self::Usual { mover } else { mover.other() });
        next
    }

    fn moves_made(&self, grid: &Grid, seat: Seat) -> u32 {
        grid.marks[seat.index()].count_ones()
    }

    fn most_plies(&self) -> u32 {
        9
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, Grid> {
        Abilities {
            grid: Some(self),
            lines: if *self == Self::Usual { Some(self) } else { None },
            symmetry: Some(self),
            numbered_moves: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Notation for TicTacToe {
    fn name(&self, named: Move) -> String {
        (named.0 + 1).to_string()
    }
}

impl Tactics for TicTacToe {
    fn would_win(&self, grid: &Grid, seat: Seat, candidate: Move) -> bool {
        *self == Self::Usual && grid.completes_row(seat, candidate)
    }

    fn would_lose(&self, grid: &Grid, seat: Seat, candidate: Move) -> bool {
        *self == Self::Lose && grid.completes_row(seat, candidate)
    }

    fn is_centre(&self, candidate: Move) -> bool {
        candidate == Move::at(nine::CENTRE)
    }
}

impl HasGrid<Grid> for TicTacToe {
    fn columns(&self) -> u8 {
        3
    }

    fn rows(&self) -> u8 {
        3
    }

    #[inline]
    fn owner(&self, grid: &Grid, cell: Cell) -> Option<Seat> {
        nine::owner(grid.marks, cell)
    }

    fn landing(&self, grid: &Grid, candidate: Move) -> Option<Cell> {
        self.is_legal(grid, candidate).then(|| nine::cell_of(candidate.0.into()))
    }

    fn column_of(&self, candidate: Move) -> Option<i32> {
        Some(nine::cell_of(candidate.0.into()).column)
    }
}

impl HasLines for TicTacToe {
    fn lines(&self) -> &Lines {
        &nine::LINES
    }
}

impl HasSymmetry<Grid> for TicTacToe {
    fn mirrors(&self) -> usize {
        nine::MIRRORS
    }

    fn mirrored(&self, mirror: usize, original: Move) -> Move {
        Move::at(nine::mirrored(mirror, original.0.into()))
    }

    fn is_symmetric(&self, grid: &Grid, mirror: usize) -> bool {
        nine::is_symmetric(grid.marks, mirror)
    }
}

impl HasNumberedMoves<Grid> for TicTacToe {
    #[inline]
    fn code_count(&self) -> usize {
        9
    }

    #[inline]
    fn legal_from(&self, grid: &Grid, _: Move) -> Bits {
        nine::places(grid.free())
    }
}

impl OpenGame for TicTacToe {}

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
            TicTacToe::Usual.legal_moves(grid, &mut moves);
            moves.iter().map(|legal| games(&TicTacToe::Usual.play(grid, *legal), positions)).sum::<u32>().max(1)
        }
        let mut positions = HashSet::new();
        assert_eq!((games(&TicTacToe::Usual.start(), &mut positions), positions.len()), (255_168, 5478));
    }
}
