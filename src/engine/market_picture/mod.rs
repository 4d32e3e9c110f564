//! How a market has gone so far, for any game with firms. It is drawn from settled rounds, so it holds no sealed choice.
//!
//! [`MarketCharts`] are the charts alone. A [`MarketPicture`] adds the profits so far and the options, and is a game's board.

mod chart;
mod charts;
mod choices;
mod firms;
mod lines;
mod picture;
mod standings;
mod strips;
#[cfg(test)]
mod tests;
mod timeline;

pub use chart::{Chart, Companion, Figure};
pub use charts::MarketCharts;
pub use firms::{firm_name, token};
pub use picture::MarketPicture;
pub use timeline::Timeline;
