//! The board of 3 × 3 that tic-tac-toe and achi share. A place is one of nine bits, by rows from the top left.

use std::sync::LazyLock;

use crate::engine::game::{Axis, Bits, Cell, Lines, Piece, Seat, mirrored_in_grid};

pub const ALL: u16 = 0o777;
pub const CENTRE: usize = 4;
pub const MIRRORS: usize = 8;
pub const ROWS: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

pub static LINES: LazyLock<Lines> =
    LazyLock::new(|| Lines::new(3, 3, 3, &[Axis::Up, Axis::Across, Axis::Rising, Axis::Falling]));

/// Nothing for a place off the board.
pub fn bit(place: usize) -> u16 {
    if place < 9 { 1 << place } else { 0 }
}

pub fn places(bits: u16) -> Bits {
    Bits(bits.into())
}

pub fn full_rows(marks: u16) -> impl Iterator<Item = u16> {
    ROWS.into_iter().filter(move |row| marks & row == *row)
}

pub fn has_row(marks: u16) -> bool {
    full_rows(marks).next().is_some()
}

pub fn mirrored(mirror: usize, place: usize) -> usize {
    let (column, row) = mirrored_in_grid(mirror, (place % 3, place / 3), (2, 2));
    3 * row + column
}

pub fn is_symmetric(marks: [u16; 2], mirror: usize) -> bool {
    marks.into_iter().all(|marks| places(marks).all(|place| marks & bit(mirrored(mirror, place)) != 0))
}

pub fn cell_of(place: usize) -> Cell {
    Cell { column: place as i32 % 3, row: 2 - place as i32 / 3 }
}

#[inline]
pub fn owner(marks: [u16; 2], cell: Cell) -> Option<Seat> {
    let place = place_at(cell.column as i8, cell.row as i8);
    Seat::BOTH.into_iter().find(|seat| marks[seat.index()] & bit(place) != 0)
}

pub fn pieces(marks: [u16; 2]) -> impl Iterator<Item = Piece> {
    let of = move |owner: Seat| {
        places(marks[owner.index()]).map(move |place| Piece {
            place: (place as i8 % 3, 2 - place as i8 / 3),
            kind: 0,
            owner,
        })
    };
    Seat::BOTH.into_iter().flat_map(of)
}

/// Rows count from the bottom.
pub fn place_at(column: i8, row: i8) -> usize {
    (3 * (2 - row) + column) as usize
}

/// Something for each place, in rows from the top left.
pub fn in_rows<T>(of_place: impl Fn(usize) -> T) -> Vec<Vec<T>> {
    (0..3).map(|row| (3 * row..3 * row + 3).map(&of_place).collect()).collect()
}
