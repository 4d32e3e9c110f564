//! A scene as SVG.

use super::font;
use super::geometry::{Point, Rect};
use super::layers::{Align, Ink, Label, Layer, Outline, Scene, Shape};
use super::palette::Color;
use crate::base::text::printable;

/// The part of `scene` that lies in `area`.
pub fn svg(scene: &Scene, area: Rect, ground: Color) -> String {
    let Rect { x, y, width, height } = area;
    let mut lines = vec![format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{width}" height="{height}" font-family="{}, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#,
        font::FAMILY
    )];
    lines.push(shape(&Shape { outline: Outline::rounded(area, 0.0), ink: Ink::Fill(ground) }));
    lines.extend(scene.layers.iter().flat_map(elements));
    lines.join("\n") + "\n</svg>\n"
}

/// One for each shape and label, from the back to the front.
pub fn elements(layer: &Layer) -> impl Iterator<Item = String> {
    layer.shapes.iter().map(shape).chain(layer.labels.iter().map(label))
}

/// Makes any text safe inside SVG.
fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn shape(Shape { outline, ink }: &Shape) -> String {
    let element = match outline {
        Outline::Rect { area: Rect { x, y, width, height }, radius } => {
            format!(r#"rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{radius:.1}""#)
        }
        Outline::Circle { centre, radius } => {
            format!(r#"circle cx="{:.1}" cy="{:.1}" r="{radius:.1}""#, centre.x, centre.y)
        }
        Outline::Line(corners) => format!(r#"polyline points="{}""#, points(corners)),
        Outline::Polygon(corners) => format!(r#"polygon points="{}""#, points(corners)),
        Outline::Blob(corners) => format!(r#"path d="{}""#, blob_path(corners)),
        Outline::Curve(curve) => format!(r#"path d="M{} C{}""#, points(&curve.0[..1]), points(&curve.0[1..])),
    };
    match *ink {
        Ink::Fill(color) => format!("<{element} {}/>", paint("fill", color)),
        Ink::Stroke { color, width, dashed } => {
            let dashes = if dashed { format!(r#" stroke-dasharray="{}""#, width * 3.0) } else { String::new() };
            format!(r#"<{element} fill="none" {} stroke-width="{width}"{dashes}/>"#, paint("stroke", color))
        }
    }
}

/// The `d` of the path for an [`Outline::Blob`].
pub fn blob_path(corners: &[Point]) -> String {
    let Some([start, ..]) = Outline::arcs(corners).next() else { return String::new() };
    let rest: Vec<Point> = Outline::arcs(corners).flat_map(|[_, handle, end]| [handle, end]).collect();
    format!("M{}Q{}Z", points(&[start]), points(&rest))
}

fn label(label: &Label) -> String {
    let Label { text, at, align, font, color } = label;
    let anchor = match align {
        Align::Left => "start",
        Align::Centre => "middle",
        Align::Right => "end",
    };
    format!(
        r#"<text x="{:.1}" y="{:.1}" text-anchor="{anchor}" font-size="{}" font-weight="{}" {}>{}</text>"#,
        at.x,
        label.baseline(),
        font.size,
        if font.bold { 700 } else { 400 },
        paint("fill", *color),
        escaped(text)
    )
}

fn paint(role: &str, Color { rgb: [red, green, blue], alpha }: Color) -> String {
    let opacity = if alpha < 1.0 { format!(r#" {role}-opacity="{alpha:.2}""#) } else { String::new() };
    format!(r##"{role}="#{red:02x}{green:02x}{blue:02x}"{opacity}"##)
}

fn points(corners: &[Point]) -> String {
    corners.iter().map(|at| format!("{:.1},{:.1}", at.x, at.y)).collect::<Vec<_>>().join(" ")
}
