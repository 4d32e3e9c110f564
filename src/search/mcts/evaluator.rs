//! How the search judges a position that it has just reached.

use crate::base::chance::Chance;
use crate::game::{Move, OpenGame, Outcome, Seat};

/// One game, shared out among the outcomes in [`Guess::PARTS`] parts. What neither seat has is the draw's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub wins: [u32; 2],
}

impl Guess {
    /// Ten million simulations' parts still fit in 32 bits.
    pub const PARTS: u32 = 256;

    #[inline]
    pub fn draws(self) -> u32 {
        Self::PARTS - self.wins[0] - self.wins[1]
    }
}

impl From<Outcome> for Guess {
    #[inline]
    fn from(outcome: Outcome) -> Self {
        Self { wins: Seat::BOTH.map(|seat| Self::PARTS * u32::from(outcome == Outcome::Won(seat))) }
    }
}

pub trait Evaluator<G: OpenGame>: Send + Sync {
    /// Called only while the game goes on. `spare` is room for the legal moves.
    fn guess(&self, game: &G, state: &G::State, chance: &mut Chance, spare: &mut Vec<Move>) -> Guess;

    /// UCT's constant, for results between 0 and 1. The less noisy the guesses, the lower it can be.
    fn exploration(&self) -> f32;
}

/// Plays one game to its end at random.
pub struct Playouts;

impl<G: OpenGame> Evaluator<G> for Playouts {
    #[inline(always)]
    fn guess(&self, game: &G, state: &G::State, chance: &mut Chance, spare: &mut Vec<Move>) -> Guess {
        game.playout(*state, chance, spare).into()
    }

    fn exploration(&self) -> f32 {
        1.0
    }
}
