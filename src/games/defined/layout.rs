//! Gives each cell of a board a number, its place.

use super::cell_set::CellSet;
use super::definition::{Area, Board, Directions};
use crate::engine::game::{Cell, Seat};

/// Places count up each column, with one left out on top, so that no step carries a cell over into the next column.
#[derive(Clone, Debug)]
pub struct Layout {
    pub board: Board,
    /// From a cell to the one on its right.
    pub stride: usize,
    pub all: CellSet,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let mut layout = Self { board: board.clone(), stride: usize::from(board.rows) + 1, all: CellSet::EMPTY };
        layout.all = board.cells().map(|cell| layout.place(cell)).collect();
        layout
    }

    /// Of a cell within the board's columns and rows.
    #[inline]
    pub fn place(&self, cell: Cell) -> usize {
        cell.column as usize * self.stride + cell.row as usize
    }

    #[inline]
    pub fn cell(&self, place: usize) -> Cell {
        Cell { column: (place / self.stride) as i32, row: (place % self.stride) as i32 }
    }

    pub fn area(&self, area: &Area, seat: Seat) -> CellSet {
        self.all.places().filter(|place| area.contains(&self.board, seat, self.cell(*place))).collect()
    }

    /// What each direction adds to a place.
    pub fn steps(&self, directions: Directions, seat: Seat) -> Vec<i32> {
        let offsets = directions.offsets(self.board.shape, seat);
        offsets.into_iter().map(|(right, up)| right * self.stride as i32 + up).collect()
    }
}
