//! Picture booklets that write themselves: a game's rules, a strategy's poster, and puzzles.
//!
//! Nothing here knows any game. `survey` watches random games as pieces on a grid, `habits` holds what it has
//! learned, and `lesson` turns that into pictures with captions.

mod booklet;
mod deed;
mod endings;
mod forbidden;
mod habits;
mod layout;
mod lesson;
mod plate;
mod poster;
mod puzzles;
mod survey;
#[cfg(test)]
mod tests;
mod words;

pub use lesson::Tutorial;
pub use plate::Plate;
pub use poster::poster;
pub use puzzles::puzzle_sheet;

use crate::base::text::{Text, text};
use crate::engine::game::Pieces;
use crate::games::catalog::AnyGame;

pub fn pieces_of(game: &AnyGame) -> Result<&dyn Pieces, Text> {
    game.pieces.as_deref().ok_or_else(|| text!("tutorial-needs-board", game = game.name))
}
