//! Games in which one player takes each seat in turn.

use crate::base::chance::Seed;
use crate::engine::game::Seat;
use crate::engine::player::{Fixture, Record};

/// The place of the measured player among the ready players. Its opponents follow.
pub const MEASURED: usize = 0;

/// Game `number` of a series. From one game to the next, all at the `table` move on by one seat.
///
/// A *rotation* is as many games as there are seats. They share an opening and their luck. With two seats it is a pair.
pub fn fixture(table: &[usize], opening: u32, series: Seed, number: u64) -> Fixture {
    let seats = table.len() as u64;
    let opening_seed = series.with(number / seats);
    let mut fixture = Fixture {
        players: table.iter().copied().collect(),
        opening,
        opening_seed,
        seed: opening_seed.with(number % seats),
        luck: opening_seed.with(seats),
        number,
    };
    fixture.players.rotate_right((number % seats) as usize);
    fixture
}

/// The first seat that this player has in the game.
pub fn seat_of(record: &Record, player: usize) -> Seat {
    record.seat_of(player).unwrap_or(Seat::First)
}
