//! Is a strategy any good? Each tool here answers by playing or by solving, and says it in a pupil's words.
//!
//! All are long work, which pauses after each slice. An answer of `None` means that the job was cancelled.

pub mod assessment;
pub mod closest_rule;
pub mod compare;
mod compare_at_tables;
pub mod disagreement;
mod estimate;
pub mod exam;
mod forfeiters;
mod gauntlet;
pub mod grade;
pub mod knobs;
mod lookahead;
pub mod lost_game;
pub mod luck;
pub mod meter;
pub mod mistake;
pub mod progress;
pub mod prove;
pub mod review;
pub mod rotation;
mod scorecard;
pub mod story;
pub mod survival;
pub mod team_record;
#[cfg(test)]
mod tests;
mod variant;
pub mod what_if;
pub mod worth;

pub use estimate::{Estimate, Unit};
pub use gauntlet::Gauntlet;
pub use scorecard::Scorecard;
pub use variant::without_block;
