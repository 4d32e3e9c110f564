//! A picture as plain data. Boards, graphs and charts become a [`Scene`]; the window, SVG, PNG and PDF paint it.

pub mod celebration;
pub mod font;
mod geometry;
mod glyph;
mod layers;
#[cfg(not(target_family = "wasm"))]
pub mod lettering;
mod palette;
mod path;
pub mod pdf;
#[cfg(any(test, target_family = "wasm"))]
mod plain_lettering;
pub mod png;
pub mod svg;
mod typeface;

pub use font::Font;
pub use geometry::{Curve, Placement, Point, Rect, Size, point};
pub use layers::{Align, Layer, Outline, Scene};
#[cfg(any(test, feature = "gui"))]
pub use layers::{Ink, Label};
pub use palette::{Color, Palette};
#[cfg(target_family = "wasm")]
use plain_lettering as lettering;
