//! Gives each cell of a board a number, its place.

use super::cell_set::{CellSet, Set};
use super::definition::{Area, Board, Directions};
use crate::engine::game::{Cell, Seat};

/// Places count up each column, with one left out on top, so that no step carries a cell over into the next column.
#[derive(Clone, Debug)]
pub struct Layout {
    pub board: Board,
    /// From a cell to the one on its right.
    pub stride: usize,
    pub all: CellSet,
    /// The place of each column's first row, and the one that is left out on top of it.
    bottoms: CellSet,
    tops: CellSet,
}

impl Layout {
    pub fn new(board: &Board) -> Self {
        let stride = usize::from(board.rows) + 1;
        let row = |row: usize| (0..board.columns.into()).map(|column: usize| column * stride + row).collect();
        let mut layout =
            Self { board: board.clone(), stride, all: CellSet::EMPTY, bottoms: row(0), tops: row(stride - 1) };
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

    /// Every place is below it.
    pub fn place_count(&self) -> usize {
        usize::from(self.board.columns) * self.stride
    }

    /// The lowest of these cells in each column.
    #[inline(always)]
    pub fn lowest<const W: usize>(&self, cells: Set<W>) -> Set<W> {
        (cells | self.tops.resized()).first_from(self.bottoms.resized()) & cells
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
