//! Picture booklets that write themselves: a game's rules, a strategy's poster, and puzzles.
//!
//! Nothing here knows any game. `survey` watches random games as pieces on a grid, `observations` holds what it has
//! seen, `illustrator` turns that into pictures with captions, and `chapters` puts those in order. A game file
//! says its own rules, so for one `defined` only looks for a position that shows each.

mod booklet;
mod captions;
mod change;
mod chapters;
mod contents;
mod defined;
mod endings;
mod forbidden;
mod illustration;
mod illustrator;
mod observations;
mod pages;
#[cfg(test)]
mod paper_tests;
mod piece_map;
mod poster;
mod puzzle_search;
mod puzzles;
mod rewording;
mod rows;
mod survey;
#[cfg(test)]
mod tests;
mod walks;

pub use chapters::Tutorial;
pub use illustration::Illustration;
pub use poster::poster;
pub use puzzles::puzzle_sheet;
pub use rewording::{CAPTION_LETTERS, Rewordings};
