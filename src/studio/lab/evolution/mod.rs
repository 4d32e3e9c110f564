//! Evolution: one generation in its three steps, hundreds under a curve, or each game against a person.

mod bench;
mod round;
mod view;

pub use bench::{EvolutionBench, Message};
