//! The dialog in which a trainer sets the market, and the market's story as participants see it.

mod chart;
mod draft;
mod fields;
mod form;
mod outlook;
mod shocks;
mod story;
#[cfg(test)]
mod tests;
mod valley;
mod view;

pub use form::{Change, Message, Reach, ScenarioForm};
pub use story::story;
