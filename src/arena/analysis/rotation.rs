//! Games in which one player takes each seat in turn.

use crate::engine::game::Seat;
use crate::engine::player::Record;

/// The place of the measured player among the ready players. Its opponents follow.
pub const MEASURED: usize = 0;

/// The first seat that this player has in the game.
pub fn seat_of(record: &Record, player: usize) -> Seat {
    record.seat_of(player).unwrap_or(Seat::First)
}
