//! The Lessons screen: a campaign's map, and a list of other lessons. A lesson itself takes place in Build.

mod map;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::{Lessons, Message};
