//! What the blocks for any game, and the coach, ask about a move.

use super::bits::Bits;
use super::core_rules::Game;
use super::moves::{Batch, Move};
use super::seat::{Outcome, Seat};

/// The usual answers serve the mover. Only the game itself can tell what the waiting side could do.
pub trait Tactics: Game {
    /// Whether the move is legal, and would win at once if `seat` made it now.
    fn would_win(&self, state: &Self::State, seat: Seat, candidate: Move) -> bool {
        seat == self.mover(state)
            && self.is_legal(state, candidate)
            && self.outcome(&self.play(state, candidate)) == Some(Outcome::Won(seat))
    }

    /// Whether the move is legal, and would lose at once if `seat` made it now. Few games have such moves.
    fn would_lose(&self, _state: &Self::State, _seat: Seat, _candidate: Move) -> bool {
        false
    }

    /// Appends the moves with which `seat` would win at once, if it were its turn.
    /// A game whose sides have different moves must override it.
    fn winning_moves(&self, state: &Self::State, seat: Seat, moves: &mut Vec<Move>) {
        let first = moves.len();
        self.legal_moves(state, moves);
        moves.extract_if(first.., |legal| !self.would_win(state, seat, *legal)).for_each(drop);
    }

    /// The places of the moves for which [`Tactics::would_win`] holds. Override it where all at once is faster.
    #[inline]
    fn winning_among(&self, state: &Self::State, seat: Seat, batch: Batch) -> Bits {
        batch.places_where(|candidate| self.would_win(state, seat, candidate))
    }

    fn is_centre(&self, _candidate: Move) -> bool {
        false
    }
}
