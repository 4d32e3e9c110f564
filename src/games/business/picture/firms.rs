//! How the two firms are told apart.

use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, point};
use crate::engine::game::Seat;

pub const SMALL: Font = Font::regular(12.0);

pub fn hue(seat: Seat, palette: &Palette) -> Color {
    palette.hues[[1, 4][seat.index() % 2]]
}

pub fn draw_token(layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
    let corners = [point(0.0, -1.0), point(1.0, 0.0), point(0.0, 1.0), point(-1.0, 0.0)];
    let outline = match seat {
        Seat::First => Outline::circle(centre, radius),
        _ => Outline::Polygon(corners.map(|corner| centre + corner * (1.2 * radius)).into()),
    };
    layer.fill(outline, hue(seat, palette));
}

/// Both firms' figures behind their tokens, ending at `end`.
pub fn write_pair(layer: &mut Layer, words: [String; 2], mut end: Point, font: Font, palette: &Palette) {
    for (seat, words) in Seat::BOTH.into_iter().zip(words).rev() {
        let width = font.width(&words).max(font.size * 1.6);
        layer.label(words, end - point(width, 0.0), Align::Left, font, hue(seat, palette));
        draw_token(layer, seat, end - point(width + 0.7 * font.size, 0.0), 0.32 * font.size, palette);
        end.x -= width + 1.7 * font.size;
    }
}
