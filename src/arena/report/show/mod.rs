//! Show mode: a tournament told on a projector, one slide at a time.

#[cfg(feature = "server")]
mod pages;
mod painter;
mod podium;
mod sequence;
mod slides;

#[cfg(feature = "server")]
pub use pages::ResultsPage;
pub use sequence::Show;
#[cfg(test)]
pub use sequence::Slide;
