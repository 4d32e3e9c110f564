//! How far a tournament's figures can be trusted. Every interval is for 95%.
//!
//! The unit of chance is one game or, with random openings, one pair of games. A repeated game
//! counts each time, since how often it comes is itself a result.

mod interval;
mod overview;
mod ratings;
#[cfg(test)]
mod tests;

pub use super::spread::{Spread, Z};
pub use interval::Interval;
pub use overview::Statistics;
pub use ratings::Rating;
