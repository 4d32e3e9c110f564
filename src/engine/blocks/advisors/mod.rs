//! Hoyle's Advisors. They know the rules and what the strategy has learned, look two plies ahead at most,
//! and have no way to reach a solver.

mod advisor;
mod block;
mod council;
mod learning;
mod tier_one;
mod tier_two;

pub use advisor::{ALL, Advisor, Power};
pub use block::make;
pub use learning::{Advisors, Agreement, can_learn};
