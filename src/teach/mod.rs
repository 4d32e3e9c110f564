//! Lessons, learning machines and tutorials.

pub mod game_lessons;
pub mod learn;
pub mod lessons;
#[cfg(test)]
mod testing;
pub mod tutorial;
