//! Stars, winning lines and confetti.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use super::geometry::{Point, Rect, point};
use super::layers::{Layer, Outline};
use super::palette::{Color, Palette};
use crate::base::chance::Seed;

/// How long an animation of [`confetti`] should last.
pub const CONFETTI_TIME: Duration = Duration::from_millis(1800);
const PIECES: usize = 42;

/// A star with five points, which reach as far as `radius`.
pub fn star(centre: Point, radius: f32) -> Outline {
    let corner = |number: u8| {
        let angle = f32::from(number) * PI / 5.0;
        let reach = if number.is_multiple_of(2) { radius } else { 0.52 * radius };
        centre + point(angle.sin(), -angle.cos()) * reach
    };
    Outline::Polygon((0..10).map(corner).collect())
}

/// A golden star, or the hollow place of one that is still to be earned.
pub fn draw_star(layer: &mut Layer, centre: Point, radius: f32, is_earned: bool, palette: &Palette) {
    let (fill, edge) = if is_earned { (palette.gold, palette.warning) } else { (palette.surface, palette.muted) };
    let outline = star(centre, 0.92 * radius);
    layer.fill(outline.clone(), fill);
    layer.stroke(outline, edge, radius * if is_earned { 0.14 } else { 0.09 });
}

/// A golden line through the tokens that have won.
pub fn draw_winning_line(layer: &mut Layer, tokens: Vec<Point>, width: f32, palette: &Palette) {
    let line = Outline::Line(tokens);
    layer.stroke(line.clone(), Color::BLACK, width + 3.0);
    layer.stroke(line, palette.gold, width);
}

/// Confetti that bursts from the middle of `area`, sinks and shrinks away, as `unfinished` goes from 1 to 0.
/// At 0 there is none. Until then every piece is there and keeps its colour, so that a page can blend two frames.
pub fn confetti(area: Rect, unfinished: f32, palette: &Palette) -> Layer {
    let mut layer = Layer::default();
    if unfinished <= 0.0 {
        return layer;
    }
    let time = 1.0 - unfinished.min(1.0);
    let spread = 1.0 - (1.0 - time).powi(4);
    let size = (area.width.min(area.height) / 36.0).clamp(3.0, 16.0) * (4.0 * unfinished).min(1.0) * spread;
    let colors = palette.brights.iter().take(6).chain([&palette.gold]).cycle();
    let mut chance = Seed(7).chance();
    let mut share = || chance.below(1000) as f32 / 1000.0;
    for color in colors.take(PIECES) {
        // In shares of the area.
        let peak = point(0.05 + 0.9 * share(), 0.05 + 0.45 * share());
        let start = point(0.5, 0.55);
        let at = start + (peak - start) * spread + point(0.0, (0.25 + 0.2 * share()) * time * time);
        let centre = area.top_left() + point(at.x * area.width, at.y * area.height);
        let angle = TAU * (share() + (share() - 0.5) * 2.0 * time);
        let half = point(angle.cos(), angle.sin()) * (0.7 * size);
        layer.stroke(Outline::Line(vec![centre - half, centre + half]), *color, size.max(0.01));
    }
    layer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn confetti_stays_in_its_area_repeats_itself_and_leaves_nothing_behind() {
        let area = Rect::new(10.0, 20.0, 600.0, 400.0);
        let frame = |unfinished| confetti(area, unfinished, &Palette::LIGHT);
        for unfinished in [1.0, 0.7, 0.3, 0.0001] {
            assert_eq!(frame(unfinished), frame(unfinished));
            let is_inside = |outline: &Outline| matches!(outline, Outline::Line(ends) if ends.iter().all(|end| area.contains(*end)));
            assert_eq!(frame(unfinished).shapes.iter().filter(|shape| is_inside(&shape.outline)).count(), PIECES);
        }
        assert_eq!(frame(0.0), Layer::default());
    }
}
