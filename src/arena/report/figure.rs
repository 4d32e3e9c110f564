//! A drawing in a report, and the charts as such.

use crate::base::chart::{self, Band, LineChart};
use crate::base::scene::{Align, Color, Font, Layer, Palette, Point, Rect, Size};
use crate::base::text::say;

pub trait Figure: Send + Sync {
    fn height(&self) -> f32;

    /// In less room it could not be read.
    fn least_width(&self) -> f32 {
        0.0
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer;

    /// The places that stand for a pairing.
    fn pairings(&self, _: Size) -> Vec<(Rect, usize)> {
        Vec::new()
    }

    /// Where it shows the entrant of this name.
    fn places_of(&self, _name: &str, _: Size) -> Vec<Rect> {
        Vec::new()
    }
}

/// Shrinks a little, and then cuts, to fit.
pub fn write_fitted(layer: &mut Layer, words: &str, at: Point, width: f32, align: Align, font: Font, color: Color) {
    let font = Font { size: font.size * (width * 0.99 / font.width(words).max(1.0)).clamp(0.75, 1.0), ..font };
    layer.label(font.shortened(words, width), at, align, font, color);
}

impl Figure for Band {
    fn height(&self) -> f32 {
        230.0
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        self.draw(size, palette)
    }
}

impl Figure for Vec<chart::Bar> {
    fn height(&self) -> f32 {
        chart::outcomes_height(self.len())
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        chart::outcomes(self, size, palette)
    }
}

impl Figure for LineChart {
    fn height(&self) -> f32 {
        self.height()
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        self.draw(size, palette)
    }
}

/// For each number of plies, how many games lasted so long.
pub struct Lengths(pub Vec<u64>);

impl Figure for Lengths {
    fn height(&self) -> f32 {
        240.0
    }

    fn draw(&self, size: Size, palette: &Palette) -> Layer {
        chart::histogram(&self.0, &say!("lengths-axis"), size, palette)
    }
}
