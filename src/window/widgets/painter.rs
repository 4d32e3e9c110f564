//! Paints a scene with iced.

use iced::advanced::Renderer as _;
use iced::advanced::graphics::geometry::Renderer as _;
use iced::advanced::text::{self, Renderer as _};
use iced::widget::canvas::{self, Frame, LineCap, LineDash, LineJoin, Path};
use iced::{Rectangle, Renderer, Vector};

use crate::base::scene::{Align, Ink, Label, Layer, Outline, Point, Rect, Scene, lettering};
use crate::window::look;

/// A scene as it was last painted.
#[derive(Default)]
pub struct Painted {
    scene: Scene,
    caches: Vec<canvas::Cache>,
    /// Flips with every new scene.
    is_nudged: bool,
}

impl Painted {
    pub fn show(&mut self, scene: Scene) {
        if scene != self.scene {
            self.caches = scene.layers.iter().map(|_| canvas::Cache::new()).collect();
            (self.scene, self.is_nudged) = (scene, !self.is_nudged);
        }
    }

    /// The software renderer repaints once for each patch that changed, which is ruinous when
    /// everything moves. A layer whose bounds changed is a single patch, so a new scene nudges them.
    pub fn draw(&self, renderer: &mut Renderer, bounds: Rectangle, viewport: &Rectangle) {
        let Some(mut clip) = bounds.intersection(viewport) else { return };
        clip.width += if self.is_nudged { 0.01 } else { 0.0 };
        for index in 0..self.scene.layers.len() {
            renderer.with_layer(clip, |renderer| self.draw_layer(index, renderer, bounds));
        }
    }

    /// Only ever inside a layer of its own. Among a widget's words, shapes make the software renderer look for
    /// changed words in the wrong place, and leave them undrawn.
    fn draw_layer(&self, index: usize, renderer: &mut Renderer, bounds: Rectangle) {
        let Some((layer, cache)) = self.scene.layers.get(index).zip(self.caches.get(index)) else { return };
        renderer.with_translation(Vector::new(bounds.x, bounds.y), |renderer| {
            let geometry = cache.draw(renderer, bounds.size(), |frame| shapes(frame, layer));
            renderer.draw_geometry(geometry);
            for label in &layer.labels {
                words_of(label).iter().for_each(|word| write(renderer, word));
            }
        });
    }
}

fn at(point: Point) -> iced::Point {
    iced::Point::new(point.x, point.y)
}

pub fn rectangle(Rect { x, y, width, height }: Rect) -> Rectangle {
    Rectangle { x, y, width, height }
}

fn shapes(frame: &mut Frame, layer: &Layer) {
    for shape in &layer.shapes {
        let path = path(&shape.outline);
        match shape.ink {
            Ink::Fill(color) => frame.fill(&path, look::color(color)),
            Ink::Stroke { color, width, dashed } => {
                let dashes = [(width * 3.0).max(3.0); 2];
                let line_dash = LineDash { segments: if dashed { &dashes } else { &[] }, offset: 0 };
                let stroke = canvas::Stroke {
                    width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    line_dash,
                    style: look::color(color).into(),
                };
                frame.stroke(&path, stroke);
            }
        }
    }
}

fn path(outline: &Outline) -> Path {
    Path::new(|path| match outline {
        Outline::Rect { area, radius } if *radius < 0.5 => path.rectangle(at(area.top_left()), rectangle(*area).size()),
        Outline::Rect { area, radius } => {
            path.rounded_rectangle(at(area.top_left()), rectangle(*area).size(), (*radius).into())
        }
        Outline::Circle { centre, radius } => path.circle(at(*centre), *radius),
        Outline::Line(corners) | Outline::Polygon(corners) => {
            corners.iter().take(1).for_each(|first| path.move_to(at(*first)));
            corners.iter().skip(1).for_each(|corner| path.line_to(at(*corner)));
            if matches!(outline, Outline::Polygon(_)) {
                path.close();
            }
        }
        Outline::Blob(corners) => {
            Outline::arcs(corners).take(1).for_each(|[start, ..]| path.move_to(at(start)));
            Outline::arcs(corners).for_each(|[_, handle, end]| path.quadratic_curve_to(at(handle), at(end)));
            path.close();
        }
        Outline::Curve(curve) => {
            let [start, first, second, end] = curve.0.map(at);
            path.move_to(start);
            path.bezier_curve_to(first, second, end);
        }
    })
}

/// The renderer keeps the picture of every letter but the space, which it works out anew each time.
/// So a label is written with no spaces, unless it may run from right to left.
fn words_of(label: &Label) -> Vec<Label> {
    const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
    if label.text.chars().any(|letter| letter >= FIRST_RIGHT_TO_LEFT) {
        return vec![label.clone()];
    }
    let space = label.font.width(" ");
    let mut at = Point { x: label.area().x, ..label.at };
    let mut words = Vec::new();
    for word in label.text.split(' ') {
        words.push(Label { text: word.to_owned(), at, align: Align::Left, ..*label });
        at.x += label.font.width(word) + space;
    }
    words
}

/// Not through the canvas, whose text has no bounds and makes the renderer redraw its mask for every word.
fn write(renderer: &mut Renderer, label: &Label) {
    let words = text::Text {
        content: lettering::left_to_right(&label.text),
        bounds: iced::Size::new(4000.0, label.font.line_height() * 2.0),
        size: label.font.size.max(1.0).into(),
        line_height: text::LineHeight::Relative(1.3),
        font: if label.font.bold { look::BOLD } else { look::REGULAR },
        align_x: match label.align {
            Align::Left => text::Alignment::Left,
            Align::Centre => text::Alignment::Center,
            Align::Right => text::Alignment::Right,
        },
        align_y: iced::alignment::Vertical::Center,
        shaping: text::Shaping::Auto,
        wrapping: text::Wrapping::None,
    };
    renderer.fill_text(words, at(label.at), look::color(label.color), rectangle(label.area().grown(3.0)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scene::{Color, Font, point};

    fn label(text: &str, align: Align) -> Label {
        Label { text: text.to_owned(), at: point(200.0, 20.0), align, font: Font::bold(14.0), color: Color::BLACK }
    }

    #[test]
    fn a_labels_words_fill_its_place_and_right_to_left_text_stays_whole() {
        for align in [Align::Left, Align::Centre, Align::Right] {
            let whole = label("Erhöhe  um 100", align);
            let area = words_of(&whole).iter().map(Label::area).reduce(Rect::union).unwrap();
            assert!(area.top_left().distance(whole.area().top_left()) < 0.01);
            assert!((area.width - whole.area().width).abs() < 0.01);
        }
        assert_eq!(words_of(&label("שלום עולם", Align::Left)).len(), 1);
    }
}
