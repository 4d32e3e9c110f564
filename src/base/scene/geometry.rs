//! Points, rectangles and curves. `y` grows downwards.

use std::ops::{Add, Mul, Sub};

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

pub const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The place of the point that an arrow key in the direction `step` should lead to.
    pub fn nearest_towards(self, step: Self, others: impl Iterator<Item = Self>) -> Option<usize> {
        const LEAST_WAY: f32 = 6.0;
        let effort = |(place, other): (usize, Self)| {
            let way = other - self;
            let along = way.x * step.x + way.y * step.y;
            let aside = (way.x * step.y - way.y * step.x).abs();
            (along > LEAST_WAY && along * 8.0 > aside).then_some((place, along + 2.0 * aside))
        };
        others.enumerate().filter_map(effort).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, _)| place)
    }

    pub fn distance(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn of_size(size: Size) -> Self {
        Self::new(0.0, 0.0, size.width, size.height)
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The rectangle with these two opposite corners.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    pub fn size(self) -> Size {
        Size { width: self.width, height: self.height }
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn top_left(self) -> Point {
        point(self.x, self.y)
    }

    pub fn bottom_right(self) -> Point {
        point(self.right(), self.bottom())
    }

    pub fn centre(self) -> Point {
        point(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    pub fn grown(self, margin: f32) -> Self {
        Self::new(self.x - margin, self.y - margin, self.width + 2.0 * margin, self.height + 2.0 * margin)
    }

    pub fn union(self, other: Self) -> Self {
        let top_left = point(self.x.min(other.x), self.y.min(other.y));
        Self::spanning(top_left, point(self.right().max(other.right()), self.bottom().max(other.bottom())))
    }

    pub fn clipped_to(self, other: Self) -> Self {
        let clip = |at: Point| point(at.x.clamp(other.x, other.right()), at.y.clamp(other.y, other.bottom()));
        Self::spanning(clip(self.top_left()), clip(self.bottom_right()))
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..=self.right()).contains(&at.x) && (self.y..=self.bottom()).contains(&at.y)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }
}

/// A cubic Bézier curve: start, two handles, end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curve(pub [Point; 4]);

impl Curve {
    /// The point at `along`, from 0 to 1.
    pub fn at(self, along: f32) -> Point {
        let [a, b, c, d] = self.0;
        let rest = 1.0 - along;
        a * rest.powi(3) + b * (3.0 * rest * rest * along) + c * (3.0 * rest * along * along) + d * along.powi(3)
    }

    /// A rectangle that the curve does not leave.
    pub fn hull(self) -> Rect {
        let [a, b, c, d] = self.0;
        Rect::spanning(a, b).union(Rect::spanning(c, d))
    }

    /// Points along the curve, a few units apart.
    pub fn samples(self) -> impl Iterator<Item = Point> {
        let hull = self.hull();
        let count = ((hull.width + hull.height) / 3.0).clamp(8.0, 2000.0) as u16;
        (0..=count).map(move |step| self.at(f32::from(step) / f32::from(count)))
    }

    pub fn passes_within(self, reach: f32, of: Point) -> bool {
        self.hull().grown(reach).contains(of) && self.samples().any(|at| at.distance(of) <= reach)
    }
}

/// Scales, then shifts: from a picture's own units to those of the place where it is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub scale: f32,
    pub shift: Point,
}

impl Placement {
    /// Centres `content` in `room`, as large as fits within `scales`.
    pub fn fitting(content: Rect, room: Size, scales: std::ops::RangeInclusive<f32>) -> Self {
        let fit = (room.width / content.width.max(1.0)).min(room.height / content.height.max(1.0));
        let scale = fit.clamp(*scales.start(), *scales.end());
        Self { scale, shift: Rect::of_size(room).centre() - content.centre() * scale }
    }

    /// Centres `content` in `area`, as large as fits.
    pub fn into_area(content: Rect, area: Rect) -> Self {
        let fit = Self::fitting(content, area.size(), 0.0..=f32::MAX);
        Self { shift: fit.shift + area.top_left(), ..fit }
    }

    pub fn point(self, at: Point) -> Point {
        at * self.scale + self.shift
    }

    pub fn rect(self, area: Rect) -> Rect {
        Rect::spanning(self.point(area.top_left()), self.point(area.bottom_right()))
    }

    /// The point of the picture that is shown at `at`.
    pub fn back(self, at: Point) -> Point {
        (at - self.shift) * (1.0 / self.scale)
    }
}
