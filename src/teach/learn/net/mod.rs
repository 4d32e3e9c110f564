//! Trains the net for dots and boxes.

mod checkpoint;
mod examples;
mod fitting;
#[cfg(test)]
mod tests;
mod training;

pub use training::{NET_FILE, Training, USUAL_GAMES, losses_in};
