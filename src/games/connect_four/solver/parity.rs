//! Settles a position without search where the side that is not to move can simply answer every move.
//!
//! The answer is the cell on top. A column with an odd number of empty cells has one left over, so
//! such columns answer one another first. All empty cells are then dealt out in advance. If the
//! mover's share holds no four, the mover cannot win. These are Victor Allis's claimeven,
//! baseinverse and odd threat.

use super::super::{BOARD, BOTTOM, has_four};

/// Rows 1, 3 and 5.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;
const EVEN_ROWS: u64 = BOARD ^ ODD_ROWS;

/// These cells, and all above them.
#[inline]
fn and_above(cells: u64) -> u64 {
    let two = (cells | cells << 1) & BOARD;
    let four = (two | two << 2) & BOARD;
    (four | four << 2) & BOARD
}

/// The most that the mover can score, if that is a draw or less. `threats` are the other side's.
#[inline]
pub fn ceiling(mine: u64, all: u64, plies: i32, threats: u64) -> Option<i32> {
    let empty = BOARD ^ all;
    let mut spare = (all + BOTTOM) & EVEN_ROWS;
    let mut my_share = empty & ODD_ROWS;
    let mut fatal = threats & EVEN_ROWS & !spare;
    if plies % 2 == 1 {
        // One odd column has no partner. It needs none if the other side wins before it is full.
        let lone = threats & ODD_ROWS & and_above(spare);
        if lone == 0 {
            return None;
        }
        let column = 0x3f << (lone.trailing_zeros() & !7);
        my_share ^= empty & column;
        (spare, fatal) = (spare & !column, fatal & !column | lone & column);
    }
    let mine_at_best = mine | (my_share | spare) & !and_above(fatal);
    let is_safe = match spare & spare.wrapping_sub(1) {
        // Of just two spare cells, the mover gets one.
        other if other != 0 && other & (other - 1) == 0 => {
            !has_four(mine_at_best ^ other) && !has_four(mine_at_best ^ spare ^ other)
        }
        _ => !has_four(mine_at_best),
    };
    is_safe.then(|| if fatal != 0 || has_four(mine ^ all | empty & !my_share & !spare) { -1 } else { 0 })
}
