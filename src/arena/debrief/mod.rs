//! What a room learns from its markets, played in a tournament or live.
//!
//! A [`Debrief`] holds the figures, and words them as [`Exhibit`]s. A screen, a slide and a page only lay those out.

mod charts;
mod course;
mod exhibit;
mod exhibits;
mod figures;
mod handout;
mod market;
mod of_results;
mod paper;
mod participant;
mod price_war;
mod questions;
mod rule_terms;
mod sentences;
mod slides;
mod subject;
#[cfg(test)]
pub mod tests;
mod yardsticks;

pub use charts::{Content, RuleCard};
pub use exhibit::Exhibit;
pub use exhibits::{MOST_PROFITS, Topic};
pub use figures::Debrief;
pub use participant::Role;
#[cfg(any(test, feature = "server"))]
pub use participant::{Participant, Rule};
pub use slides::Slide;
