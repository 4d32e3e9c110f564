//! Lessons, learning machines and tutorials.

pub mod learn;
pub mod lessons;
pub mod tutorial;
