//! Compiles a checked strategy once, and rates moves with it.
//!
//! One [`Program`] has two runners that give the same scores bit for bit. The walker takes one
//! move at a time, handles every block, counts steps and can record a [`Trace`]. The sweeper
//! visits each operation once for each batch of moves, with those that reached it, and hands a move to the
//! walker where its imagined position parts from the others'.

#[cfg(test)]
mod agreement_tests;
mod block;
mod compile;
mod error;
mod fuse;
mod options;
mod program;
mod rate;
#[cfg(test)]
mod reference;
mod scripted;
mod sweep;
#[cfg(test)]
mod tests;
mod trace;
mod turn;
mod walk;

pub use block::{
    Block, BlockMaker, Change, Cursor, DIRECTIONS, Exits, Points, Run, Scores, Stop, Who, about_position, comparison,
    measuring, question, scoring, split, yes_or_no,
};
pub use error::RunError;
pub use program::Program;
pub use rate::Scratch;
pub use trace::{FALLBACK_POINTS, Step, Trace};
pub use turn::{Rating, Turn, best_moves, possible_moves};
