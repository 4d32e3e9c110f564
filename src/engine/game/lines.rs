//! The straight lines of a grid that win a game.

use super::grid::{Cell, Offset};

/// A game on a grid that is won by filling a line with one's own tokens.
pub trait HasLines: Sync {
    fn lines(&self) -> &Lines;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Up,
    Across,
    Rising,
    Falling,
}

impl Axis {
    pub fn step(self) -> Offset {
        match self {
            Self::Up => (0, 1),
            Self::Across => (1, 0),
            Self::Rising => (1, 1),
            Self::Falling => (1, -1),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    pub axis: Axis,
    pub cells: Vec<Cell>,
}

#[derive(Debug)]
pub struct Lines {
    all: Vec<Line>,
    /// By column and row, the places in `all` of the lines through that cell.
    through: Vec<Vec<Vec<usize>>>,
}

impl Lines {
    /// Every line of this length that fits on the board, in the order of `axes`.
    pub fn new(columns: u8, rows: u8, length: u8, axes: &[Axis]) -> Self {
        Self::among(columns, rows, length, axes, &|_| true)
    }

    /// For a board that has only some of its grid's cells.
    pub fn among(columns: u8, rows: u8, length: u8, axes: &[Axis], has_cell: &dyn Fn(Cell) -> bool) -> Self {
        let (columns, rows) = (i32::from(columns), i32::from(rows));
        let mut lines = Self { all: Vec::new(), through: vec![vec![Vec::new(); rows as usize]; columns as usize] };
        for &axis in axes {
            let (right, up) = axis.step();
            for column in 0..columns {
                for row in 0..rows {
                    let along = |far: i32| Cell { column, row }.moved((far * right, far * up));
                    let cells: Vec<Cell> = (0..length.into()).map(along).collect();
                    if cells
                        .iter()
                        .all(|cell| cell.column < columns && (0..rows).contains(&cell.row) && has_cell(*cell))
                    {
                        lines.add(Line { axis, cells });
                    }
                }
            }
        }
        lines
    }

    fn add(&mut self, line: Line) {
        for cell in &line.cells {
            self.through[cell.column as usize][cell.row as usize].push(self.all.len());
        }
        self.all.push(line);
    }

    pub fn all(&self) -> &[Line] {
        &self.all
    }

    /// The lines through a cell of the board.
    pub fn through(&self, cell: Cell) -> impl Iterator<Item = &Line> {
        self.through[cell.column as usize][cell.row as usize].iter().map(|place| &self.all[*place])
    }
}
