//! What a position is worth to the side to move: 0 for a draw, more for a sooner win, and less for a sooner loss.

use crate::engine::game::{Game, Outcome};
use crate::games::defined::definition::Rulebook;
use crate::games::defined::rules::{DefinedGame, State};

pub type Score = i16;

/// Beyond every score.
pub const BEYOND: Score = Rulebook::MOST_LONGEST as Score + 1;

/// Of a win that comes when the game has so many plies.
pub fn win_at(plies: u16) -> Score {
    BEYOND - plies as Score
}

/// `None` while the game goes on.
pub fn final_score(game: &DefinedGame, state: &State) -> Option<Score> {
    Some(match game.outcome(state)? {
        Outcome::Drawn => 0,
        Outcome::Won(winner) if winner == state.mover() => win_at(state.plies()),
        Outcome::Won(_) => -win_at(state.plies()),
    })
}
