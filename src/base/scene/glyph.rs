//! One letter's shape.

use tiny_skia::Path;

use super::geometry::Rect;

pub enum Glyph {
    Outline(Path),
    /// A coloured emoji.
    Picture(Picture),
}

pub struct Picture {
    pub area: Rect,
    pub pixels_wide: u32,
    pub pixels_high: u32,
    pub rgba: Vec<u8>,
}
