//! A pattern's squares, for those who cannot see them.

use crate::base::text::say;
use crate::engine::strategy::declaration::Cell;

/// Such as "2 right, 1 up: mine".
pub fn square_in_words((right, up): (i8, i8), cell: Option<Cell>) -> String {
    let steps = |offset: i8| u32::from(offset.unsigned_abs());
    let ways = [
        (right < 0).then(|| say!("square-left", count = steps(right))),
        (right > 0).then(|| say!("square-right", count = steps(right))),
        (up > 0).then(|| say!("square-above", count = steps(up))),
        (up < 0).then(|| say!("square-below", count = steps(up))),
    ];
    format!("{}: {}", ways.into_iter().flatten().collect::<Vec<_>>().join(", "), brush_name(cell))
}

pub fn brush_name(brush: Option<Cell>) -> String {
    match brush {
        Some(Cell::Mine) => say!("brush-mine"),
        Some(Cell::Theirs) => say!("brush-theirs"),
        Some(Cell::Empty) => say!("brush-empty"),
        Some(Cell::Playable) => say!("brush-playable"),
        None => say!("brush-any"),
    }
}
