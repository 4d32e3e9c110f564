//! Boards whose cells lie in columns and rows.

use super::moves::Move;
use super::seat::Seat;

/// Columns count from the left and rows from the bottom, both from 0. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

/// How far to the right, and how far up.
pub type Offset = (i32, i32);

impl Cell {
    pub fn moved(self, (right, up): Offset) -> Self {
        Self { column: self.column + right, row: self.row + up }
    }
}

/// A game whose tokens lie on a grid. Scripts, Hoyle and the board blocks read it through this.
pub trait HasGrid<State>: Sync {
    fn columns(&self) -> u8;

    fn rows(&self) -> u8;

    /// Whose token lies on a cell of the board.
    fn owner(&self, state: &State, cell: Cell) -> Option<Seat>;

    /// Where the move would put a token. `None` if it is not legal, or puts none on a cell.
    fn landing(&self, state: &State, candidate: Move) -> Option<Cell>;

    /// The column that the move goes to, whether it is legal or not.
    fn column_of(&self, candidate: Move) -> Option<i32>;

    fn contains(&self, cell: Cell) -> bool {
        (0..self.columns().into()).contains(&cell.column) && (0..self.rows().into()).contains(&cell.row)
    }

    /// Then each row lies half a cell further right than the row below.
    fn has_hexagons(&self) -> bool {
        false
    }

    fn all_cells(&self, state: &State) -> Cells {
        let (columns, rows) = (self.columns(), self.rows());
        let mut contents = Vec::with_capacity(usize::from(columns) * usize::from(rows));
        for column in 0..columns.into() {
            let cells = (0..rows.into()).map(|row| Cell { column, row });
            contents.extend(cells.map(|cell| self.contains(cell).then(|| self.owner(state, cell))));
        }
        Cells { columns, rows, has_hexagons: self.has_hexagons(), contents }
    }
}

/// A copy of all that lies on a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells {
    pub columns: u8,
    pub rows: u8,
    pub has_hexagons: bool,
    /// Column after column, as [`Cells::owner`] gives them.
    pub contents: Vec<Option<Option<Seat>>>,
}

impl Cells {
    /// `None` outside the board, and in a hole.
    pub fn owner(&self, column: i64, row: i64) -> Option<Option<Seat>> {
        let is_inside = (0..self.columns.into()).contains(&column) && (0..self.rows.into()).contains(&row);
        if is_inside { self.contents[(column * i64::from(self.rows) + row) as usize] } else { None }
    }
}
