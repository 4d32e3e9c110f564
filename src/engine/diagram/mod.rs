//! A graph as geometry. Painting and hit tests share it, so what is seen is what is clicked.

mod card;
mod geometry;
mod layout;
mod paint;
pub mod pattern;
#[cfg(test)]
mod tests;

pub use card::{Card, WIDTH};
pub use layout::{ROW_GAP, place_missing, tidy};
pub use paint::{Badge, Highlights, Painter, Verdict, wire_with_arrow};

pub use geometry::{Diagram, Hit, Port, Wire, curve};
