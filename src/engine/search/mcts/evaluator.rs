//! How the search judges a position that it has just reached.

use std::sync::Arc;

use crate::engine::game::{Game, Outcome, Seat};

/// One game, shared out among the outcomes in [`Guess::PARTS`] parts. What neither seat has is the draw's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    pub wins: [u32; 2],
}

impl Guess {
    /// Ten million simulations' parts still fit in 32 bits.
    pub const PARTS: u32 = 256;
}

impl From<Outcome> for Guess {
    #[inline]
    fn from(outcome: Outcome) -> Self {
        Self { wins: Seat::BOTH.map(|seat| Self::PARTS * u32::from(outcome == Outcome::Won(seat))) }
    }
}

/// Takes the place of playouts, as a trained net does.
pub trait Evaluator<G: Game>: Send + Sync {
    /// Called only while the game goes on.
    fn guess(&self, game: &G, state: &G::State) -> Guess;

    /// UCT's constant, for results between 0 and 1. The less noisy the guesses, the lower it can be.
    fn exploration(&self) -> f32;
}

pub enum Judge<G: Game> {
    /// Plays one game to its end at random.
    Playouts,
    Trained(Arc<dyn Evaluator<G>>),
}
