//! Draws the four kinds of piece.

use crate::base::scene::celebration::star;
use crate::base::scene::{Color, Layer, Outline, Palette, Point, Rect, point};
use crate::engine::game::Seat;
use crate::games::defined::definition::Kind;
use crate::games::upright::draw_token;

/// The right halves of the emblems, from the top, in radii.
const CROWN: &[(f32, f32)] = &[(0.0, -0.55), (0.26, -0.05), (0.6, -0.38), (0.46, 0.42)];
const TOWER: &[(f32, f32)] = &[
    (0.1, -0.55),
    (0.1, -0.36),
    (0.24, -0.36),
    (0.24, -0.55),
    (0.44, -0.55),
    (0.44, -0.16),
    (0.28, -0.06),
    (0.28, 0.28),
    (0.44, 0.36),
    (0.44, 0.52),
];

/// Tokens differ by their emblems. Of the other kinds, the first player's are round and the second's square.
pub fn draw_piece(layer: &mut Layer, owner: Seat, kind: Kind, centre: Point, radius: f32, palette: &Palette) {
    let face = centre - point(0.0, 0.06 * radius);
    let mirrored = |half: &[(f32, f32)]| {
        let corners = half.iter().map(|&(x, y)| point(x, y)).chain(half.iter().rev().map(|&(x, y)| point(-x, y)));
        Outline::Polygon(corners.map(|corner| face + corner * radius).collect())
    };
    let emblem = match kind {
        Kind::Token => return draw_token(layer, owner, centre, radius, palette),
        Kind::King => mirrored(CROWN),
        Kind::Tower => mirrored(TOWER),
        Kind::Star => star(face + point(0.0, 0.04 * radius), 0.66 * radius),
    };
    let body = |centre, radius: f32| match owner {
        Seat::First => Outline::circle(centre, radius),
        _ => Outline::rounded(Rect::around(centre, 1.8 * radius, 1.8 * radius), 0.36 * radius),
    };
    let color = palette.seats[owner.index()];
    layer.fill(body(centre, radius), color.shaded());
    layer.fill(body(face, 0.92 * radius), color);
    layer.fill(emblem, color.mixed(Color::BLACK, 0.7));
}
