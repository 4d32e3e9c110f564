//! One move's score, and how it is written.

use crate::base::scene::{Align, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::engine::game::Move;

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    pub of: Move,
    /// `None` is a veto.
    pub words: Option<String>,
    pub is_best: bool,
    /// Only to compare it with the others.
    pub worth: Option<f64>,
}

pub fn write_score(layer: &mut Layer, score: &Score, area: Rect, size: f32, palette: &Palette) {
    let (ground, ink) = if score.is_best {
        (palette.accent, palette.on_accent)
    } else {
        (palette.surface.mixed(palette.line, 0.6), palette.ink)
    };
    layer.fill(Outline::rounded(area, 7.0), ground);
    let Some(words) = &score.words else {
        return draw_veto(layer, area.centre(), (0.42 * area.height).min(0.5 * area.width), palette);
    };
    let usual = Font { size, bold: score.is_best };
    let font = Font { size: size * ((area.width - 4.0) / usual.width(words)).min(1.0), ..usual };
    layer.label(words.clone(), area.centre(), Align::Centre, font, ink);
}

/// A stop sign. A cross or a ring would look like a player's token.
pub fn draw_veto(layer: &mut Layer, centre: Point, radius: f32, palette: &Palette) {
    const SIDE: f32 = 0.41;
    let half = [point(-1.0, -SIDE), point(-SIDE, -1.0), point(SIDE, -1.0), point(1.0, -SIDE)];
    let corners = [1.0, -1.0].into_iter().flat_map(|way| half.map(|corner| centre + corner * (way * radius)));
    layer.fill(Outline::Polygon(corners.collect()), palette.bad);
    layer.fill(Outline::rounded(Rect::around(centre, 1.3 * radius, 0.4 * radius), 0.0), palette.on_accent);
}
