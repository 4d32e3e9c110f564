//! A game as its file and the designer describe it. It is plain data.

mod area;
mod board;
mod direction;
mod endings;
mod faults;
mod moves;
mod rulebook;
mod words;

pub use area::{Area, Colour, Part, Region};
pub use board::{Board, Shape, cell_name, read_cell};
pub use direction::Directions;
pub use endings::{Condition, Ending, Verdict};
pub use faults::Fault;
pub use moves::{Capture, Effect, Forcing, Kind, MoveRule, Passing, Taking, Victims, Way};
pub use rulebook::{Placement, Rulebook};
pub use words::{Words, word_for};

/// The family of every game that is based on no bundled one.
pub const OWN_GAME: &str = "own-game";

#[derive(Clone, Debug, PartialEq)]
pub struct Definition {
    /// The bundled game that it descends from, whose strategies may play it.
    pub family: &'static str,
    pub name: Words,
    pub about: Words,
    pub rules: Rulebook,
}
