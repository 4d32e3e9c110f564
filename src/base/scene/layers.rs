//! What a scene is made of: layers of shapes and labels.

use super::font::Font;
use super::geometry::{Curve, Placement, Point, Rect, point};
use super::glyph::Glyph;
use super::palette::Color;
use super::{lettering, typeface};

/// Layers from the back to the front.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub layers: Vec<Layer>,
}

/// Within a layer, every label lies above every shape.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer {
    pub shapes: Vec<Shape>,
    pub labels: Vec<Label>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub outline: Outline,
    pub ink: Ink,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    Rect {
        area: Rect,
        radius: f32,
    },
    Circle {
        centre: Point,
        radius: f32,
    },
    Line(Vec<Point>),
    Polygon(Vec<Point>),
    Curve(Curve),
    /// A polygon with each corner rounded off as far as the middles of its sides. A corner given twice stays sharp.
    Blob(Vec<Point>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Fill(Color),
    Stroke { color: Color, width: f32, dashed: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One line of text. `at` is level with its middle.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub text: String,
    pub at: Point,
    pub align: Align,
    pub font: Font,
    pub color: Color,
}

impl Label {
    pub fn area(&self) -> Rect {
        let width = self.font.width(&self.text);
        let height = self.font.line_height();
        let left = match self.align {
            Align::Left => self.at.x,
            Align::Centre => self.at.x - width / 2.0,
            Align::Right => self.at.x - width,
        };
        Rect::new(left, self.at.y - height / 2.0, width, height)
    }

    pub(super) fn baseline(&self) -> f32 {
        self.at.y + self.font.size * typeface::BASELINE_BELOW_MIDDLE
    }

    pub(super) fn glyphs(&self) -> Vec<Glyph> {
        lettering::glyphs(&self.text, self.font.bold, self.font.size, point(self.area().x, self.baseline()))
    }
}

impl Outline {
    pub fn rounded(area: Rect, radius: f32) -> Self {
        Self::Rect { area, radius }
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::Circle { centre, radius }
    }

    /// A blob's quadratic Bézier curves, each as its start, its handle and its end.
    pub fn arcs(corners: &[Point]) -> impl Iterator<Item = [Point; 3]> {
        (0..corners.len()).map(|index| {
            let [before, corner, after] = [0, 1, 2].map(|step| corners[(index + step) % corners.len()]);
            [(before + corner) * 0.5, corner, (corner + after) * 0.5]
        })
    }

    fn place(&mut self, placement: Placement) {
        match self {
            Self::Rect { area, radius } => {
                *area = placement.rect(*area);
                *radius *= placement.scale;
            }
            Self::Circle { centre, radius } => {
                *centre = placement.point(*centre);
                *radius *= placement.scale;
            }
            Self::Line(points) | Self::Polygon(points) | Self::Blob(points) => {
                for at in points {
                    *at = placement.point(*at);
                }
            }
            Self::Curve(curve) => curve.0 = curve.0.map(|at| placement.point(at)),
        }
    }
}

impl Layer {
    pub fn append(&mut self, other: impl Into<Scene>) {
        for layer in other.into().layers {
            self.shapes.extend(layer.shapes);
            self.labels.extend(layer.labels);
        }
    }

    /// Those of its shapes, from the back to the front.
    pub fn colors(&self) -> impl Iterator<Item = Color> {
        self.shapes.iter().map(|shape| {
            let (Ink::Fill(color) | Ink::Stroke { color, .. }) = shape.ink;
            color
        })
    }

    pub fn fill(&mut self, outline: Outline, color: Color) {
        self.shapes.push(Shape { outline, ink: Ink::Fill(color) });
    }

    pub fn stroke(&mut self, outline: Outline, color: Color, width: f32) {
        self.shapes.push(Shape { outline, ink: Ink::Stroke { color, width, dashed: false } });
    }

    /// Its tip is at `to`.
    pub fn arrow(&mut self, from: Point, to: Point, color: Color, width: f32) {
        let along = (to - from) * (1.0 / from.distance(to).max(0.01));
        let neck = to - along * (2.8 * width);
        let aside = point(-along.y, along.x) * (1.7 * width);
        self.stroke(Outline::Line(vec![from, neck]), color, width);
        self.fill(Outline::Polygon(vec![to, neck + aside, neck - aside]), color);
    }

    pub fn dash(&mut self, outline: Outline, color: Color, width: f32) {
        self.shapes.push(Shape { outline, ink: Ink::Stroke { color, width, dashed: true } });
    }

    pub fn label(&mut self, text: impl Into<String>, at: Point, align: Align, font: Font, color: Color) {
        self.labels.push(Label { text: text.into(), at, align, font, color });
    }
}

impl From<Layer> for Scene {
    fn from(layer: Layer) -> Self {
        Self { layers: vec![layer] }
    }
}

impl Scene {
    pub fn placed(mut self, placement: Placement) -> Self {
        for layer in &mut self.layers {
            for shape in &mut layer.shapes {
                shape.outline.place(placement);
                if let Ink::Stroke { width, .. } = &mut shape.ink {
                    *width *= placement.scale;
                }
            }
            for label in &mut layer.labels {
                label.at = placement.point(label.at);
                label.font.size *= placement.scale;
            }
        }
        self
    }

    pub fn labels(&self) -> impl Iterator<Item = &Label> {
        self.layers.iter().flat_map(|layer| &layer.labels)
    }
}
