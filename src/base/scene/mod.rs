//! A picture as plain data. Boards, graphs and charts become a [`Scene`]; the window, SVG, PNG and PDF paint it.

pub mod font;
mod geometry;
mod layers;
pub mod lettering;
mod palette;
mod path;
pub mod pdf;
pub mod png;
pub mod svg;
mod typeface;

pub use font::Font;
pub use geometry::{Curve, Placement, Point, Rect, Size, point};
pub use layers::{Align, Layer, Outline, Scene};
#[cfg(any(test, feature = "gui"))]
pub use layers::{Ink, Label};
pub use palette::{Color, Palette};
