//! Perfect play in small games.
//!
//! A game that always moves on is searched, with a table of a fixed size. One whose positions can come back has them
//! all listed. Whether a game is small enough is told from its rules alone, so that asking costs nothing.

mod key;
mod listing;
mod perfect;
mod score;
mod search;
mod size;
#[cfg(test)]
mod tests;
mod trial;

pub use perfect::solver_for;
pub use trial::try_to_solve;
