//! What every game has.

use std::fmt::Debug;
use std::hash::Hash;

use super::abilities::Abilities;
use super::moves::Move;
use super::seat::{Outcome, Seat};
use crate::base::chance::Chance;

/// The rules of a game. The value holds what is fixed, such as the board's size.
/// Nothing assumes that turns alternate.
pub trait Game: Send + Sync + 'static {
    type State: Copy + Debug + Eq + Hash + Send + Sync;

    /// Only a market has more than two.
    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Self::State;

    /// Who is to move. Once the game is over: who would have been.
    fn mover(&self, state: &Self::State) -> Seat;

    /// `None` while the game goes on. Draws by repetition are [`Playthrough`](super::Playthrough)'s business.
    fn outcome(&self, state: &Self::State) -> Option<Outcome>;

    /// Appends the legal moves in notation order: at least one, or none if the game is over.
    fn legal_moves(&self, state: &Self::State, moves: &mut Vec<Move>);

    /// Takes any move of this game, also one that came from another position.
    fn is_legal(&self, state: &Self::State, candidate: Move) -> bool;

    /// The state after a legal move.
    fn play(&self, state: &Self::State, legal: Move) -> Self::State;

    fn moves_made(&self, state: &Self::State, seat: Seat) -> u32;

    /// The most plies that a game can last.
    fn most_plies(&self) -> u32;

    /// The most random plies after which the game can still be going on.
    fn most_opening_plies(&self) -> u32 {
        self.most_plies() - 1
    }

    /// Whether `state`, reached after all of `earlier`, is drawn by repetition.
    fn is_repetition_draw(&self, _earlier: &[Self::State], _state: &Self::State) -> bool {
        false
    }

    /// The position, with its count of plies stopped once both sides have made `turns` moves. A search that never asks
    /// about a later turn then knows a position again, however long it took to reach it.
    fn with_clock_stopped(&self, state: &Self::State, _turns: u32) -> Self::State {
        *state
    }

    /// Mark it `#[inline(always)]`, since hot loops ask it.
    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, Self::State> {
        Abilities::NONE
    }
}

/// A game with nothing hidden, which may therefore be searched.
pub trait OpenGame: Game {
    /// Plays random moves to the end. `spare` is room for the legal moves.
    fn playout(&self, mut state: Self::State, chance: &mut Chance, spare: &mut Vec<Move>) -> Outcome {
        for _ in 0..self.most_plies() {
            spare.clear();
            self.legal_moves(&state, spare);
            let Some(next) = chance.pick(spare) else { break };
            state = self.play(&state, next);
        }
        self.outcome(&state).unwrap_or(Outcome::Drawn)
    }
}
