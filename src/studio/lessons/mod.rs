//! The Lessons screen: a campaign's map, the series "Invent a game", and a list of other lessons.
//! A lesson itself takes place in Build or in the designer.

mod inventing;
mod map;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::{Lessons, Message};
