//! The price war, the quantity war and the prisoner's dilemma: firms choose at once, round after round.

pub mod blocks;
mod deal;
mod dial;
mod economy;
mod family;
mod firm;
mod market;
mod picture;
mod rules;
mod scenario;
mod steps;
#[cfg(test)]
mod tests;
mod trade;
mod yardstick;

pub use dial::Dial;
pub use economy::Economy;
pub use rules::Business;
pub use scenario::{BASED_ON, Scenario};
pub use trade::Trade;
pub use yardstick::Yardstick;
