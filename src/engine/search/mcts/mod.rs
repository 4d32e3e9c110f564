//! Monte Carlo tree search: UCT over a [`Judge`], with proven results backed up.

mod evaluator;
mod figures;
mod node;
#[cfg(test)]
mod tests;
mod trained;
mod tree;

pub use evaluator::{Evaluator, Guess, Judge};
pub use figures::Advice;
pub use node::{Estimate, Node};
pub use tree::{ROOT, Search, Simulation, Tree};
