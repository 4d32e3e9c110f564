//! The ways to turn and flip a board without changing the rules.

use super::moves::Move;

/// Mirror 0 changes nothing. On a grid, the others are those of [`mirrored_in_grid`].
pub trait HasSymmetry<State>: Sync {
    /// How many there are, with mirror 0.
    fn mirrors(&self) -> usize;

    fn mirrored(&self, mirror: usize, original: Move) -> Move;

    /// Whether the position looks the same in the mirror.
    fn is_symmetric(&self, state: &State, mirror: usize) -> bool;
}

/// `last` is its greatest column and row.
pub fn grid_mirrors(last: (usize, usize)) -> usize {
    if last.0 == last.1 { 8 } else { 4 }
}

/// A mirror's bits flip the columns, flip the rows, and swap the two.
pub fn mirrored_in_grid(mirror: usize, (column, row): (usize, usize), last: (usize, usize)) -> (usize, usize) {
    let column = if mirror & 1 == 0 { column } else { last.0 - column };
    let row = if mirror & 2 == 0 { row } else { last.1 - row };
    if mirror & 4 == 0 { (column, row) } else { (row, column) }
}
