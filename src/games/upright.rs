//! The upright board that tokens drop into, of any size, and its tokens.

use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::engine::game::{Move, Seat, Spot};

pub const CELL: f32 = 44.0;
pub const RADIUS: f32 = 18.0;
const RIM: f32 = 5.0;
/// Above the board, for the scores.
const HEAD: f32 = 30.0;
/// Below it, for the columns' numbers.
const FOOT: f32 = 20.0;

#[derive(Clone, Copy)]
pub struct Upright {
    pub columns: u8,
    pub rows: u8,
}

impl Upright {
    pub fn frame(self) -> Rect {
        Rect::new(0.0, HEAD, f32::from(self.columns) * CELL + 2.0 * RIM, f32::from(self.rows) * CELL + 2.0 * RIM)
    }

    /// With the room for scores and numbers.
    pub fn area(self) -> Rect {
        Rect::new(0.0, 0.0, self.frame().width, self.frame().bottom() + FOOT)
    }

    pub fn centre(self, column: usize, row: usize) -> Point {
        point(RIM + CELL * (column as f32 + 0.5), self.frame().bottom() - RIM - CELL * (row as f32 + 0.5))
    }

    /// With an opening at each of `centres`.
    pub fn draw(self, layer: &mut Layer, centres: impl Iterator<Item = Point>, is_small: bool, palette: &Palette) {
        let frame = self.frame();
        layer.fill(Outline::rounded(frame, 14.0), palette.board.shaded());
        layer.fill(Outline::rounded(Rect { height: frame.height - 3.5, ..frame }, 14.0), palette.board);
        for centre in centres {
            // A small picture would not show an opening's depth.
            if !is_small {
                layer.fill(Outline::circle(centre - point(0.0, 1.2), RADIUS + 1.0), palette.board.shaded());
            }
            layer.fill(Outline::circle(centre, RADIUS), palette.ground);
        }
    }

    pub fn number_columns(self, layer: &mut Layer, palette: &Palette) {
        for column in 0..usize::from(self.columns) {
            let at = point(self.centre(column, 0).x, self.frame().bottom() + FOOT / 2.0 + 1.0);
            layer.label((column + 1).to_string(), at, Align::Centre, Font::regular(12.0), palette.muted);
        }
    }

    pub fn spot(self, column: usize, stands_for: Move) -> Spot {
        let left = RIM + CELL * column as f32;
        Spot {
            stands_for,
            from: None,
            target: Rect::new(left, HEAD, CELL, self.frame().height + FOOT),
            label: Rect::new(left + 1.0, 2.0, CELL - 2.0, HEAD - 7.0),
        }
    }
}

/// The first player's has a ring, and the second's a diamond.
pub fn draw_token(layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
    let color = palette.seats[seat.index()];
    let emboss = color.mixed(Color::BLACK, 0.35);
    let reach = radius * 0.5;
    layer.fill(Outline::circle(centre, radius), color.shaded());
    let centre = centre - point(0.0, 0.06 * radius);
    layer.fill(Outline::circle(centre, 0.92 * radius), color);
    match seat {
        Seat::First => layer.stroke(Outline::circle(centre, reach), emboss, radius * 0.15),
        _ => {
            let corners = [point(0.0, -reach), point(reach, 0.0), point(0.0, reach), point(-reach, 0.0)];
            layer.fill(Outline::Polygon(corners.map(|corner| centre + corner).to_vec()), emboss);
        }
    }
}

pub fn ring_newest(layer: &mut Layer, centre: Point) {
    let ring = Outline::circle(centre, RADIUS + 0.5);
    layer.stroke(ring.clone(), Color::BLACK, 4.5);
    layer.stroke(ring, Color::WHITE, 2.0);
}

pub fn ring_winner(layer: &mut Layer, centre: Point) {
    layer.stroke(Outline::circle(centre, RADIUS + 1.0), Color::WHITE, 3.5);
}

/// Where a token is on its way down to `rest`.
pub fn falling(rest: Point, unfinished: f32) -> Point {
    rest - point(0.0, height_in_fall(rest.y - HEAD + 0.25 * CELL, unfinished))
}

/// A token falls ever faster from the height `start`, and bounces once.
fn height_in_fall(start: f32, unfinished: f32) -> f32 {
    /// The share of the time that is left for the bounce.
    const BOUNCE: f32 = 0.375;
    if unfinished > BOUNCE {
        return start * (1.0 - ((1.0 - unfinished) / (1.0 - BOUNCE)).powi(2));
    }
    let left = unfinished / BOUNCE;
    0.07 * start * 4.0 * left * (1.0 - left)
}

#[cfg(test)]
mod tests {
    use super::height_in_fall;

    #[test]
    fn a_token_falls_bounces_a_little_and_comes_to_rest() {
        let heights = [1.0, 0.7, 0.375, 0.2, 0.0].map(|unfinished| height_in_fall(200.0, unfinished));
        assert!(matches!(heights, [200.0, 100.0..200.0, 0.0, 5.0..20.0, 0.0]), "{heights:?}");
    }
}
