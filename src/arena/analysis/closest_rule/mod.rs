//! The simple rule that comes closest to how a person ran a firm.
//!
//! The person's choices suggest a few rules. Each is run as a real strategy in the positions that the person faced.

mod agreement;
mod conduct;
mod graphs;
mod guesses;
mod rule;
mod search;
#[cfg(test)]
mod tests;
mod verdict;

pub use search::find;
pub use verdict::{ClosestRule, LEAST_ROUNDS};
