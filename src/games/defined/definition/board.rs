//! The boards. On one of hexagons, each row lies half a cell further right than the row below, so `b1` touches `a2`.

use std::collections::BTreeSet;

use crate::engine::game::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    Rhombus,
    Triangle,
    Hexagon,
}

impl Shape {
    pub const WORDS: [(&str, Self); 4] = [
        ("square", Self::Square),
        ("rhombus", Self::Rhombus),
        ("triangle", Self::Triangle),
        ("hexagon", Self::Hexagon),
    ];

    pub fn has_hexagons(self) -> bool {
        self != Self::Square
    }

    /// Whether all its sides are equally long.
    pub fn is_regular(self) -> bool {
        matches!(self, Self::Triangle | Self::Hexagon)
    }

    /// The most cells along a side.
    pub fn largest(self) -> u8 {
        if self == Self::Hexagon { Board::LARGEST.div_ceil(2) } else { Board::LARGEST }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub shape: Shape,
    pub columns: u8,
    pub rows: u8,
    /// Cells that are left out.
    pub holes: BTreeSet<Cell>,
}

impl Board {
    /// Columns or rows.
    pub const LARGEST: u8 = 15;

    /// With `size` cells along each side.
    pub fn new(shape: Shape, size: u8) -> Self {
        let across = if shape == Shape::Hexagon { 2 * size - 1 } else { size };
        Self { shape, columns: across, rows: across, holes: BTreeSet::new() }
    }

    /// The cells along each side, if all sides are alike.
    pub fn size(&self) -> Option<u8> {
        match self.shape {
            Shape::Hexagon => Some(self.rows.div_ceil(2)),
            _ => (self.rows == self.columns).then_some(self.rows),
        }
    }

    /// Whether the cell lies within the board's outline. It may be a hole.
    pub fn encloses(&self, Cell { column, row }: Cell) -> bool {
        let rows = i32::from(self.rows);
        let fits_shape = match self.shape {
            Shape::Square | Shape::Rhombus => true,
            Shape::Triangle => column + row < rows,
            Shape::Hexagon => (rows / 2..=3 * (rows / 2)).contains(&(column + row)),
        };
        fits_shape && (0..self.columns.into()).contains(&column) && (0..rows).contains(&row)
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.encloses(cell) && !self.holes.contains(&cell)
    }

    /// Column after column, each from the bottom.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let column = |column| (0..self.rows.into()).map(move |row| Cell { column, row });
        (0..self.columns.into()).flat_map(column).filter(|cell| self.contains(*cell))
    }
}

pub fn cell_name(cell: Cell) -> String {
    format!("{}{}", char::from(b'a' + cell.column as u8), cell.row + 1)
}

/// Takes lower case. The cell may lie on no board.
pub fn read_cell(word: &str) -> Option<Cell> {
    let letter = word.bytes().next().filter(u8::is_ascii_lowercase)?;
    let number: u8 = word[1..].parse().ok().filter(|number| *number > 0)?;
    Some(Cell { column: i32::from(letter - b'a'), row: i32::from(number) - 1 })
}
