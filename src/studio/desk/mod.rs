//! The leader's desk: a card for each team, with what it has handed in and how far it has come.
//!
//! [`Desk`] reads all that from a workshop's folder. The class server fills the same cards from its room.

pub mod cards;
mod details;
mod mending;
mod message;
pub mod parts;
mod progress;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use message::Message;
pub use progress::LessonProgress;
pub use state::Desk;
