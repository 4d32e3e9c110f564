//! One game between players: what decides it, and what is kept of it.

use crate::base::chance::Seed;
use crate::base::text::Text;
use crate::engine::game::{Move, Outcome, PerSeat, Seat, Takings};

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
    /// Game `number` of a series. From one game to the next, all at the `table` move on by one seat.
    ///
    /// A *rotation* is as many games as there are seats. They share an opening and their luck. With two seats it is a pair.
    pub fn in_rotation(table: &[usize], opening: u32, series: Seed, number: u64) -> Self {
        let seats = table.len() as u64;
        let opening_seed = series.with(number / seats);
        let mut players: PerSeat<usize> = table.iter().copied().collect();
        players.rotate_right((number % seats) as usize);
        let (seed, luck) = (opening_seed.with(number % seats), opening_seed.with(seats));
        Self { players, opening, opening_seed, seed, luck, number }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub players: PerSeat<usize>,
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    pub ending: Ending,
    /// Boxed, since a large tournament keeps many records, and a board game has none.
    pub takings: Option<Box<Takings>>,
    /// Its fixture's.
    pub number: u64,
    /// Without, any seed would have given this very game.
    pub had_chance: bool,
}

impl Record {
    pub fn takings(&self) -> Option<Takings> {
        self.takings.as_deref().copied()
    }

    /// The players of a game for two.
    pub fn pair(&self) -> [usize; 2] {
        [self.players[0], self.players[1]]
    }

    /// The first, if it has several.
    pub fn seat_of(&self, player: usize) -> Option<Seat> {
        Seat::ALL.into_iter().zip(self.players).find(|(_, seated)| *seated == player).map(|(seat, _)| seat)
    }

    /// Why this seat's player forfeited, if it did.
    pub fn forfeit_of(&self, seat: Seat) -> Option<&Text> {
        match &self.ending {
            Ending::PlayedOut => None,
            Ending::Forfeit(reason) => (self.outcome != Outcome::Won(seat)).then_some(&**reason),
            Ending::StandIns(forfeits) => forfeits.iter().find(|one| one.seat == seat).map(|one| &one.reason),
        }
    }

    /// Those whose seats went to stand-ins, the earliest first.
    pub fn replaced(&self) -> &[Forfeited] {
        match &self.ending {
            Ending::StandIns(forfeits) => forfeits,
            _ => &[],
        }
    }

    /// By which a market's firms rank: whoever did not forfeit comes first, and then the higher profit.
    pub fn merit(&self, seat: Seat) -> (bool, i64) {
        let cents = self.takings.as_ref().map_or(0, |takings| takings.cents[seat.index()]);
        (self.forfeit_of(seat).is_none(), cents)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    PlayedOut,
    /// The loser of a game for two failed, for this reason.
    Forfeit(Box<Text>),
    /// Some of more than two failed, and others played their seats to the end.
    StandIns(Vec<Forfeited>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forfeited {
    pub seat: Seat,
    /// The moves that had been made by then.
    pub plies: usize,
    pub reason: Text,
}
