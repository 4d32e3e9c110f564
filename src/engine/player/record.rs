//! One game between players: what decides it, and what is kept of it.

use crate::base::chance::Seed;
use crate::base::text::Text;
use crate::engine::game::{Move, Outcome, PerSeat, Takings};

/// All that decides one game.
#[derive(Clone, Copy, Debug)]
pub struct Fixture {
    /// Places among the ready players.
    pub players: PerSeat<usize>,
    /// Random plies before the players take over. It must be less than the longest game.
    pub opening: u32,
    pub opening_seed: Seed,
    pub seed: Seed,
    /// The game's own luck, such as a market's noise.
    pub luck: Seed,
    /// In its series, from 0.
    pub number: u64,
}

impl Fixture {
    /// Game `number` of a series. Games come in pairs, which share an opening and their luck, and swap seats.
    pub fn in_pairs([a, b]: [usize; 2], opening: u32, series: Seed, number: u64) -> Self {
        let opening_seed = series.with(number / 2);
        Self {
            players: PerSeat::from_iter(if number.is_multiple_of(2) { [a, b] } else { [b, a] }),
            opening,
            opening_seed,
            seed: opening_seed.with(number % 2),
            luck: opening_seed.with(2),
            number,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub players: PerSeat<usize>,
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    pub ending: Ending,
    pub takings: Option<Takings>,
    /// Its fixture's.
    pub number: u64,
    /// Without, any seed would have given this very game.
    pub had_chance: bool,
}

impl Record {
    /// The players of a game for two.
    pub fn pair(&self) -> [usize; 2] {
        [self.players[0], self.players[1]]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    PlayedOut,
    /// The loser failed, for this reason.
    Forfeit(Box<Text>),
}
