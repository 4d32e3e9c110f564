//! Looking ahead in games with nothing hidden.

pub mod mcts;
pub mod solver;
