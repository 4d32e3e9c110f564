//! Draws a mascot.

use super::kinds::{Expression, FaceColor, Mascot};
use crate::base::scene::{Color, Layer, Outline, Rect, point};

pub const AREA: Rect = Rect::new(-50.0, -50.0, 100.0, 100.0);

pub fn draw(mascot: Mascot, color: FaceColor, expression: Expression) -> Layer {
    let mut layer = Layer::default();
    layer.fill(Outline::circle(point(0.0, 6.0), 40.0), color.color());
    for side in [-1.0, 1.0] {
        layer.fill(Outline::circle(point(side * 30.0, -28.0), 8.0 + f32::from(mascot as u8) / 2.0), color.color());
        layer.fill(Outline::circle(point(side * 15.0, 0.0), 5.0), Color::BLACK);
    }
    let bend = if expression == Expression::Sad { -6.0 } else { 6.0 };
    layer.stroke(
        Outline::Line(vec![point(-10.0, 22.0), point(0.0, 22.0 + bend), point(10.0, 22.0)]),
        Color::BLACK,
        3.0,
    );
    layer
}
