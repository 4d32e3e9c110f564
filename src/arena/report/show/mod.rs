//! The show: a tournament told on a projector, with its games. The ending is kept for the end.

mod boards;
mod choice;
mod close_ups;
mod explanation;
mod feature;
mod feature_slide;
mod graph_slide;
mod guess_slides;
mod guesses;
mod lists;
mod market_slide;
#[cfg(feature = "server")]
mod pages;
mod painter;
mod podium;
mod sequence;
mod slides;
#[cfg(test)]
mod tests;
mod timing;

pub use guesses::Guesses;
#[cfg(feature = "server")]
pub use guesses::Voter;
#[cfg(feature = "server")]
pub use pages::ResultsPage;
pub use sequence::{Show, Slide};
pub use timing::Place;
