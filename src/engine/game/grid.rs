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

    fn all_cells(&self, state: &State) -> Cells {
        Cells::new(self.columns(), self.rows(), |cell| self.owner(state, cell))
    }
}

/// A copy of all that lies on a grid.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells {
    pub columns: u8,
    pub rows: u8,
    /// Column after column.
    owners: Vec<Option<Seat>>,
}

impl Cells {
    #[inline]
    pub fn new(columns: u8, rows: u8, owner: impl Fn(Cell) -> Option<Seat>) -> Self {
        let mut owners = Vec::with_capacity(usize::from(columns) * usize::from(rows));
        for column in 0..columns.into() {
            owners.extend((0..rows.into()).map(|row| owner(Cell { column, row })));
        }
        Self { columns, rows, owners }
    }

    /// `None` outside the board.
    pub fn owner(&self, column: i64, row: i64) -> Option<Option<Seat>> {
        let is_inside = (0..self.columns.into()).contains(&column) && (0..self.rows.into()).contains(&row);
        is_inside.then(|| self.owners[(column * i64::from(self.rows) + row) as usize])
    }
}
