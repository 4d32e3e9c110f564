//! What every mascot is put together from. Lengths are hundredths of its side, and count from its middle.

use crate::base::scene::{Outline, Point, Rect, point};

/// A mascot lists these from the back to the front.
#[derive(Clone, Copy)]
pub enum Part {
    /// With a line around it.
    Solid(Paint, Form),
    Patch(Paint, Form),
    /// Only the line.
    Rim(Form),
    /// A ring of locks behind the head.
    Mane,
    /// On both sides: a curve's start, handle and end, each as x and y.
    Lines(Paint, [i8; 6]),
    /// The middle of the right one, and its radius.
    Eyes(Paint, i8, i8, i8),
    /// Its height, and half its width.
    Mouth(Paint, i8, i8),
    /// A mouth that hangs from a nose, at this height.
    Snout(i8),
    /// Its height, and half its width.
    Beak(i8, i8),
    /// The middle of the right one.
    Cheeks(i8, i8),
}

#[derive(Clone, Copy)]
pub enum Paint {
    /// The face's colour. The next three are made from it.
    Fur,
    Pale,
    Shade,
    Dark,
    Cream,
    White,
    Ink,
    Rose,
    Gold,
    Steel,
    /// A lit screen.
    Glow,
}

/// Corners are given as x and y in turn, and are rounded off as in [`Outline::Blob`].
#[derive(Clone, Copy)]
pub enum Form {
    /// Its middle and its two radii. Off the middle line there is one on each side, as with the next.
    Oval(i8, i8, i8, i8),
    /// Its middle, half its width and height, and the radius of its corners.
    Slab(i8, i8, i8, i8, i8),
    /// One on each side.
    Pair(&'static [i8]),
    /// The right half, from the top down. The left is its mirror image.
    Whole(&'static [i8]),
    Single(&'static [i8]),
}

impl Form {
    pub fn outlines(self) -> Vec<Outline> {
        let sides: &[f32] = match self {
            Self::Oval(0, ..) | Self::Slab(0, ..) | Self::Whole(_) | Self::Single(_) => &[1.0],
            _ => &SIDES,
        };
        sides.iter().map(|side| self.outline(*side)).collect()
    }

    fn outline(self, side: f32) -> Outline {
        match self {
            Self::Oval(x, y, across, down) => oval(at(side, x, y), across.into(), down.into()),
            Self::Slab(x, y, across, down, radius) => {
                let area = Rect::around(at(side, x, y), 2.0 * f32::from(across), 2.0 * f32::from(down));
                Outline::rounded(area, radius.into())
            }
            Self::Pair(numbers) | Self::Single(numbers) => Outline::Blob(corners(side, numbers)),
            Self::Whole(numbers) => {
                let mut all = corners(1.0, numbers);
                all.extend(corners(-1.0, numbers).into_iter().rev());
                Outline::Blob(all)
            }
        }
    }
}

/// What x is multiplied by, on the left and on the right.
pub const SIDES: [f32; 2] = [-1.0, 1.0];

pub fn at(side: f32, x: i8, y: i8) -> Point {
    point(side * f32::from(x), y.into())
}

fn corners(side: f32, numbers: &[i8]) -> Vec<Point> {
    numbers.chunks_exact(2).map(|pair| at(side, pair[0], pair[1])).collect()
}

/// A rounded octagon, which is as good as an ellipse.
pub fn oval(centre: Point, across: f32, down: f32) -> Outline {
    const NEAR: f32 = 0.41;
    if across == down {
        return Outline::circle(centre, across);
    }
    let half = [(NEAR, -1.0), (1.0, -NEAR), (1.0, NEAR), (NEAR, 1.0)].map(|(x, y)| point(x * across, y * down));
    Outline::Blob([half.map(|corner| centre + corner), half.map(|corner| centre - corner)].concat())
}
