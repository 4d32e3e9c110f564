//! What a player cannot know: the others' hidden choices, and the game's own luck.

use super::moves::Move;
use crate::base::chance::Seed;

/// Where all choose at once, the earlier seats' choices wait in the state, hidden from the later ones.
pub trait HasHiddenInformation<State>: Sync {
    /// The state with all that the mover may not know taken out. Players get nothing else.
    /// While anything is hidden it differs from the state, whatever the hidden value.
    fn view(&self, state: &State) -> State;
}

/// Luck is written into each move as it is made, so the moves alone replay a game.
pub trait HasLuck<State>: Sync {
    /// The move to play for a chosen one. One seed serves a whole game.
    fn with_luck(&self, state: &State, chosen: Move, luck: Seed) -> Move;

    /// The move as it was chosen.
    fn without_luck(&self, played: Move) -> Move;

    /// The move of this name, which may have luck in it. It need not be legal.
    fn read_with_luck(&self, name: &str) -> Option<Move>;
}
