//! Draws a mascot's parts, with the expression in its eyes and mouth.

use super::kinds::{Expression, FaceColor, Mascot};
use super::mascots::parts_of;
use super::parts::{Paint, Part, SIDES, at, oval};
use crate::base::scene::{Color, Curve, Layer, Outline, Point, Rect, point};

pub const AREA: Rect = Rect::new(-51.0, -51.0, 102.0, 102.0);
const LINE: f32 = 2.75;
const TEAR: Color = rgb(0x8f, 0xd8, 0xff);
const BEAK: Color = rgb(0xff, 0xa1, 0x2e);

const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color { rgb: [red, green, blue], alpha: 1.0 }
}

pub fn draw(mascot: Mascot, color: FaceColor, expression: Expression) -> Layer {
    let mut pen = Pen { layer: Layer::default(), fur: color.color(), expression };
    for part in parts_of(mascot) {
        pen.part(*part);
    }
    pen.layer
}

fn mane() -> Outline {
    const LOCKS: u8 = 11;
    let mut corners = Vec::new();
    for lock in 0..LOCKS {
        for (along, radius) in [(-0.5, 40.0), (-0.5, 40.0), (-0.3, 49.5), (0.3, 49.5)] {
            let (across, up) = ((f32::from(lock) + along) * std::f32::consts::TAU / f32::from(LOCKS)).sin_cos();
            corners.push(point(across, -up) * radius);
        }
    }
    Outline::Blob(corners)
}

struct Pen {
    layer: Layer,
    fur: Color,
    expression: Expression,
}

impl Pen {
    fn color(&self, paint: Paint) -> Color {
        const INK: Color = rgb(0x2a, 0x1e, 0x3a);
        match paint {
            Paint::Fur => self.fur,
            Paint::Pale => self.fur.mixed(Color::WHITE, 0.6),
            Paint::Shade => self.fur.mixed(rgb(0x6a, 0x1e, 0x3a), 0.33),
            Paint::Dark => self.fur.mixed(INK, 0.72),
            Paint::Cream => rgb(0xff, 0xf4, 0xe0),
            Paint::White => Color::WHITE,
            Paint::Ink => INK,
            Paint::Rose => rgb(0xff, 0x9d, 0xb0),
            Paint::Gold => rgb(0xff, 0xd4, 0x52),
            Paint::Steel => rgb(0xd5, 0xdc, 0xe8),
            Paint::Glow => rgb(0x9c, 0xfb, 0xf0),
        }
    }

    fn part(&mut self, part: Part) {
        match part {
            Part::Solid(paint, form) => {
                for outline in form.outlines() {
                    self.solid(outline, self.color(paint));
                }
            }
            Part::Patch(paint, form) => {
                for outline in form.outlines() {
                    self.layer.fill(outline, self.color(paint));
                }
            }
            Part::Rim(form) => {
                for outline in form.outlines() {
                    self.layer.stroke(outline, self.color(Paint::Dark), LINE);
                }
            }
            Part::Mane => self.solid(mane(), self.color(Paint::Shade)),
            Part::Lines(paint, [a, b, c, d, e, f]) => {
                for side in SIDES {
                    self.arc([at(side, a, b), at(side, c, d), at(side, e, f)], paint, 2.25);
                }
            }
            Part::Eyes(paint, x, y, radius) => {
                for side in SIDES {
                    self.eye(at(side, x, y), radius.into(), side, paint);
                }
            }
            Part::Mouth(paint, y, half) => self.mouth(y.into(), half.into(), paint),
            Part::Snout(y) => self.snout(y.into()),
            Part::Beak(y, half) => self.beak(y.into(), half.into()),
            Part::Cheeks(x, y) => {
                for side in SIDES {
                    self.layer.fill(oval(at(side, x, y), 5.5, 3.8), rgb(0xff, 0xa8, 0xb8).faded(0.8));
                }
            }
        }
    }

    fn solid(&mut self, outline: Outline, color: Color) {
        self.layer.fill(outline.clone(), color);
        self.layer.stroke(outline, self.color(Paint::Dark), LINE);
    }

    fn arc(&mut self, [start, handle, end]: [Point; 3], paint: Paint, width: f32) {
        let towards_handle = |from: Point| from + (handle - from) * (2.0 / 3.0);
        let curve = Curve([start, towards_handle(start), towards_handle(end), end]);
        self.layer.stroke(Outline::Curve(curve), self.color(paint), width);
    }

    fn eye(&mut self, centre: Point, radius: f32, side: f32, paint: Paint) {
        // In radii, with x pointing away from the nose.
        let near = |x: f32, y: f32| centre + point(side * x, y) * radius;
        if self.expression == Expression::Glad {
            return self.arc([near(-1.05, 0.45), near(0.0, -1.5), near(1.05, 0.45)], paint, 3.75);
        }
        self.layer.fill(oval(centre, radius, 1.18 * radius), self.color(paint));
        let glint = centre + point(-0.3, -0.42) * radius;
        self.layer.fill(Outline::circle(glint, 0.4 * radius), Color::WHITE);
        if self.expression == Expression::Calm {
            return;
        }
        let brow = |x: f32, y: f32| near(x, -1.18) + point(0.0, y);
        self.arc([brow(-0.7, -5.5), brow(0.1, -2.0), brow(1.3, -1.0)], paint, 2.5);
        if side > 0.0 {
            let tear = [(0.0, -1.0), (0.0, -1.0), (4.5, 6.0), (2.5, 10.0), (-2.5, 10.0), (-4.5, 6.0)];
            let tear = Outline::Blob(tear.map(|(x, y)| near(0.9, 1.1) + point(x, y)).into());
            self.layer.fill(tear.clone(), TEAR);
            self.layer.stroke(tear, Color::WHITE, 1.0);
        }
    }

    fn mouth(&mut self, y: f32, half: f32, paint: Paint) {
        let depth = 3.0 + 0.4 * half;
        match self.expression {
            Expression::Calm => self.arc([point(-half, y), point(0.0, y + 1.2 * depth), point(half, y)], paint, LINE),
            Expression::Sad => {
                let corner = |side: f32| point(side * 0.7 * half, y + 0.8 * depth);
                self.arc([corner(-1.0), point(0.0, y - 0.2 * depth), corner(1.0)], paint, LINE);
            }
            Expression::Glad => {
                let [left, right] = SIDES.map(|side| point(side * (half + 1.0), y - 1.0));
                let [low_left, low_right] = SIDES.map(|side| point(side * 0.85 * half, y + 1.7 * depth));
                let open = Outline::Blob(vec![left, left, right, right, low_right, low_left]);
                self.layer.fill(open, self.color(paint));
                if matches!(paint, Paint::Ink) {
                    let tongue = oval(point(0.0, y + 1.17 * depth), 0.5 * half, 0.42 * depth);
                    self.layer.fill(tongue, rgb(0xff, 0x7d, 0x94));
                }
            }
        }
    }

    fn snout(&mut self, y: f32) {
        let lip = point(0.0, y + 6.0);
        self.layer.stroke(Outline::Line(vec![point(0.0, y), lip]), self.color(Paint::Ink), 2.25);
        if self.expression == Expression::Calm {
            for side in SIDES {
                self.arc([lip, lip + point(side * 4.0, 6.5), lip + point(side * 9.0, 1.0)], Paint::Ink, 2.25);
            }
        } else {
            self.mouth(lip.y + if self.expression == Expression::Glad { 1.0 } else { -0.5 }, 8.0, Paint::Ink);
        }
        let nose = [(-7.5, -4.0), (7.5, -4.0), (5.0, 1.5), (0.0, 4.5), (-5.0, 1.5)];
        self.layer.fill(Outline::Blob(nose.map(|(x, down)| point(x, y + down)).into()), self.color(Paint::Ink));
    }

    fn beak(&mut self, y: f32, half: f32) {
        let near = |x: f32, down: f32| point(x * half, y + down * half);
        if self.expression == Expression::Glad {
            self.solid(oval(near(0.0, 0.6), 0.62 * half, 0.75 * half), rgb(0xff, 0x7d, 0x94));
        }
        let tip = if self.expression == Expression::Glad { 0.6 } else { 1.1 };
        let corners = [(0.0, -0.75), (1.15, -0.25), (0.75, 0.25), (0.0, tip), (-0.75, 0.25), (-1.15, -0.25)];
        self.solid(Outline::Blob(corners.map(|(x, down)| near(x, down)).into()), BEAK);
    }
}
