//! "Is it a good game?": engines play a game against each other, and a small one is solved outright.
//!
//! It works in stages, each with four times the work of the one before. Work is counted and never timed, so a seed
//! gives the same figures on every machine.

mod figures;
mod plan;
mod share;
mod stages;
#[cfg(test)]
mod tests;
mod verdict;
mod watching;
mod words;

pub use figures::{Assessment, Heat, Rung};
pub use share::Share;
pub use stages::{MOST_STAGES, applies_to, first_stage, next_stage};
pub use verdict::Tone;
pub use words::player_in_words;
