//! The price war, the quantity war, the prisoner's dilemma and the venture: firms choose at once, round after round.

mod artist;
pub mod blocks;
mod charted;
mod choice_words;
mod deal;
mod demand;
mod dial;
mod economy;
mod essentials;
mod family;
mod firm;
mod label;
mod landmarks;
mod market;
mod notation;
mod oddities;
#[cfg(test)]
mod own_market_tests;
mod picture;
mod rules;
mod scenario;
mod short_way;
mod steps;
#[cfg(test)]
mod tests;
mod today;
mod trade;
mod venture;
mod yardstick;

pub use demand::DemandCurve;
pub use dial::Dial;
pub use economy::Economy;
pub use label::Label;
pub use landmarks::Landmarks;
pub use notation::BASED_ON;
pub use scenario::Scenario;
pub use today::Today;
pub use trade::Trade;
pub use yardstick::{RoundYardstick, Yardstick};
