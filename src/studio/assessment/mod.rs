//! "Is it a good game?", as a column about 320 points wide.
//!
//! Its owner keeps an [`Assessor`], calls [`Assessor::follow`] whenever the game may have changed, passes each
//! [`Message`] to [`Assessor::update`], and shows [`Assessor::view`], which has its own heading and does not scroll.

mod charts;
mod heat_map;
mod state;
#[cfg(test)]
mod tests;
mod view;

pub use state::{Assessor, Message};
