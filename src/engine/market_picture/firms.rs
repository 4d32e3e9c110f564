//! How up to twelve firms are told apart: each has a shape of its own, and a colour.

use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::game::Seat;

pub const SMALL: Font = Font::regular(12.0);
/// The later seats have the same shapes, but hollow.
const SHAPES: usize = 6;

pub fn firm_name(seat: Seat) -> Text {
    text!("firm-number", number = u32::from(seat.number()))
}

pub fn hue(seat: Seat, palette: &Palette) -> Color {
    palette.hues[[1, 4, 0, 5, 3, 2, 6][seat.index() % 7]]
}

/// The firm's token, as large as suits `area`.
pub fn token(seat: Seat, area: Rect, palette: &Palette) -> Layer {
    let mut layer = Layer::default();
    draw_token(&mut layer, seat, area.centre(), 0.36 * area.width.min(area.height), palette);
    layer
}

pub fn draw_token(layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
    if seat.index() < SHAPES {
        layer.fill(shape(seat, centre, radius), hue(seat, palette));
    } else {
        let outline = shape(seat, centre, 0.85 * radius);
        layer.fill(outline.clone(), palette.surface);
        layer.stroke(outline, hue(seat, palette), 0.4 * radius);
    }
}

fn shape(seat: Seat, centre: Point, radius: f32) -> Outline {
    let corners: &[(f32, f32)] = match seat.index() % SHAPES {
        0 => return Outline::circle(centre, radius),
        1 => &[(0.0, -1.2), (1.2, 0.0), (0.0, 1.2), (-1.2, 0.0)],
        2 => &[(0.0, -1.15), (1.15, 0.9), (-1.15, 0.9)],
        3 => &[(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)],
        4 => &[(0.0, 1.15), (1.15, -0.9), (-1.15, -0.9)],
        _ => &[(1.15, 0.0), (-0.9, 1.15), (-0.9, -1.15)],
    };
    Outline::Polygon(corners.iter().map(|&(x, y)| centre + point(x, y) * radius).collect())
}

/// A few words behind a firm's token, or with no firm the words alone.
pub struct Tag {
    pub seat: Option<Seat>,
    pub words: String,
    pub font: Font,
}

impl Tag {
    fn token_width(&self) -> f32 {
        if self.seat.is_some() { 1.1 * self.font.size } else { 0.0 }
    }

    /// With the gap that parts it from the one before.
    pub fn width(&self) -> f32 {
        0.8 * self.font.size + self.token_width() + self.font.width(&self.words)
    }

    pub fn write(&self, layer: &mut Layer, start: Point, palette: &Palette) {
        let color = self.seat.map_or(palette.muted, |seat| hue(seat, palette));
        if let Some(seat) = self.seat {
            draw_token(layer, seat, start + point(0.4 * self.font.size, 0.0), 0.34 * self.font.size, palette);
        }
        layer.label(&self.words, start + point(self.token_width(), 0.0), Align::Left, self.font, color);
    }
}

pub fn width_of(tags: &[Tag]) -> f32 {
    tags.iter().map(Tag::width).sum()
}

/// In one line that ends at `end`.
pub fn write_tags(layer: &mut Layer, tags: &[Tag], mut end: Point, palette: &Palette) {
    for tag in tags.iter().rev() {
        end.x -= tag.width();
        tag.write(layer, end + point(0.8 * tag.font.size, 0.0), palette);
    }
}
