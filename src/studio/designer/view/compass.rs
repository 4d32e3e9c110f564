//! Arrows around a piece, each of which switches one direction on or off.

use crate::base::scene::{Layer, Outline, Point, Rect, point};
use crate::base::text::say;
use crate::games::defined::definition::{Directions, Shape};
use crate::games::defined::sentences;
use crate::studio::view::{Picture, Target};

const SIDE: f32 = 144.0;
const BETWEEN: f32 = 48.0;
const FORWARD_AND_BACK: u8 = 0b0001_0001;

/// Each direction's bit, and where it lies from the middle.
fn arrows(shape: Shape) -> &'static [(u8, (f32, f32))] {
    if shape.has_hexagons() {
        &[(2, (0.5, -0.87)), (4, (1., 0.)), (8, (0.5, 0.87)), (32, (-0.5, 0.87)), (64, (-1., 0.)), (128, (-0.5, -0.87))]
    } else {
        &[
            (1, (0., -1.)),
            (2, (1., -1.)),
            (4, (1., 0.)),
            (8, (1., 1.)),
            (16, (0., 1.)),
            (32, (-1., 1.)),
            (64, (-1., 0.)),
            (128, (-1., -1.)),
        ]
    }
}

/// The bits of the arrows that are on. On hexagons, forward stands for both arrows in front.
fn lit(set: Directions, shape: Shape, is_two_way: bool) -> u8 {
    let bits = if is_two_way { set.both_ways().0 } else { set.0 };
    if !shape.has_hexagons() {
        return bits;
    }
    let ahead = bits & FORWARD_AND_BACK;
    (bits | ahead.rotate_left(1) | ahead.rotate_right(1)) & !FORWARD_AND_BACK
}

/// `None` for the last one, since a rule needs a direction.
fn switched(lit: u8, bit: u8, shape: Shape, is_two_way: bool) -> Option<Directions> {
    let bits = lit ^ if is_two_way { Directions(bit).both_ways().0 } else { bit };
    match bits {
        0 => None,
        _ if shape.has_hexagons() && bits == !FORWARD_AND_BACK => Some(Directions::ALL),
        _ => Some(Directions(bits)),
    }
}

/// A line `is_two_way`: it runs forward and back alike.
pub fn compass<'a, M: 'a>(
    set: Directions,
    shape: Shape,
    is_two_way: bool,
    choose: impl Fn(Directions) -> M + 'a,
) -> Picture<'a, M> {
    let lit = lit(set, shape, is_two_way);
    let middle = point(SIDE / 2.0, SIDE / 2.0);
    let place = move |(x, y): (f32, f32)| -> Point { middle + point(x, y) * BETWEEN };
    let picture = Picture::new(SIDE, SIDE, move |surface| {
        let (mut layer, palette) = (Layer::default(), surface.palette);
        layer.fill(Outline::circle(middle, 15.0), palette.seats[0]);
        layer.stroke(Outline::circle(middle, 15.0), palette.seats[0].shaded(), 1.5);
        for &(bit, offset) in arrows(shape) {
            let (ground, ink) =
                if lit & bit != 0 { (palette.accent, palette.on_accent) } else { (palette.ground, palette.muted) };
            let centre = place(offset);
            let along = (centre - middle) * (12.0 / centre.distance(middle));
            layer.fill(Outline::circle(centre, 21.0), ground);
            layer.arrow(centre - along, centre + along, ink, 3.2);
        }
        layer.into()
    });
    picture.named(say!("design-compass")).targets(move |_| {
        let target = |&(bit, offset): &(u8, (f32, f32))| {
            let direction = sentences::directions(Directions(bit));
            let name = say!("design-arrow", direction = direction, lit = u32::from(lit & bit != 0));
            let chosen = switched(lit, bit, shape, is_two_way).unwrap_or(set);
            Target::new(name, Rect::around(place(offset), 44.0, 44.0), choose(chosen))
        };
        arrows(shape).iter().map(target).collect()
    })
}
