//! A scene as a PNG.

use tiny_skia::{
    ColorU8, FillRule, FilterQuality, LineCap, LineJoin, Paint, Pixmap, PixmapPaint, Stroke, StrokeDash, Transform,
};

use super::geometry::Rect;
use super::glyph::{Glyph, Picture};
use super::layers::{Ink, Outline, Scene, Shape};
use super::palette::Color;
use super::path;

/// Sharp on a projector and on paper.
pub const PIXELS_PER_UNIT: f32 = 2.0;
pub const MOST_PIXELS: f32 = 32e6;
const LONGEST_SIDE: f32 = 16_000.0;

struct Canvas {
    pixels: Pixmap,
    to_pixels: Transform,
}

/// The part of `scene` that lies in `area`. `None` if that is empty. Each pixel takes 8 bytes while it is made.
pub fn png(scene: &Scene, area: Rect, ground: Color, most_pixels: f32) -> Option<Vec<u8>> {
    let Rect { x, y, width, height } = area;
    let scale = PIXELS_PER_UNIT.min((most_pixels / (width * height)).sqrt()).min(LONGEST_SIDE / width.max(height));
    let mut canvas = Canvas {
        pixels: Pixmap::new((width * scale).ceil() as u32, (height * scale).ceil() as u32)?,
        to_pixels: Transform::from_scale(scale, scale).pre_translate(-x, -y),
    };
    canvas.shape(&Shape { outline: Outline::rounded(area.grown(2.0 / scale), 0.0), ink: Ink::Fill(ground) });
    for layer in &scene.layers {
        for shape in &layer.shapes {
            canvas.shape(shape);
        }
        for label in &layer.labels {
            for glyph in label.glyphs() {
                match glyph {
                    Glyph::Outline(path) => canvas.fill(&path, label.color),
                    Glyph::Picture(picture) => canvas.picture(&picture),
                }
            }
        }
    }
    canvas.pixels.encode_png().ok()
}

fn paint(Color { rgb: [red, green, blue], alpha }: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (alpha * 255.0).round() as u8);
    paint
}

impl Canvas {
    fn fill(&mut self, path: &tiny_skia::Path, color: Color) {
        self.pixels.fill_path(path, &paint(color), FillRule::Winding, self.to_pixels, None);
    }

    fn shape(&mut self, Shape { outline, ink }: &Shape) {
        let Some(path) = path::of(outline) else { return };
        match *ink {
            Ink::Fill(color) => self.fill(&path, color),
            Ink::Stroke { color, width, dashed } => {
                let dash = if dashed { StrokeDash::new(vec![3.0 * width; 2], 0.0) } else { None };
                let stroke =
                    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, dash, ..Stroke::default() };
                self.pixels.stroke_path(&path, &paint(color), &stroke, self.to_pixels, None);
            }
        }
    }

    fn picture(&mut self, Picture { area, pixels_wide, pixels_high, rgba }: &Picture) {
        let Some(mut image) = Pixmap::new(*pixels_wide, *pixels_high) else { return };
        for (pixel, [red, green, blue, alpha]) in image.pixels_mut().iter_mut().zip(rgba.as_chunks().0) {
            *pixel = ColorU8::from_rgba(*red, *green, *blue, *alpha).premultiply();
        }
        let scale = area.width / *pixels_wide as f32;
        let place = self.to_pixels.pre_translate(area.x, area.y).pre_scale(scale, scale);
        let smooth = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        self.pixels.draw_pixmap(0, 0, image.as_ref(), &smooth, place, None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scene::{Align, Font, Layer, point};

    #[test]
    fn a_label_is_painted_inside_its_own_area() {
        let (white, black) = (Color { rgb: [255; 3], alpha: 1.0 }, Color { rgb: [0; 3], alpha: 1.0 });
        for text in ["Füchse", "Зірки نجوم", "כוכבים 1"] {
            let mut layer = Layer::default();
            layer.label(text, point(90.0, 10.0), Align::Right, Font::bold(14.0), black);
            let area = layer.labels[0].area().grown(2.0);
            let image = Pixmap::decode_png(
                &png(&layer.into(), Rect::new(-100.0, -20.0, 300.0, 60.0), white, MOST_PIXELS).unwrap(),
            )
            .unwrap();
            let inked = image.pixels().iter().enumerate().filter(|(_, pixel)| pixel.red() < 128);
            let inked: Vec<_> =
                inked.map(|(at, _)| point((at % 600) as f32 / 2.0 - 100.0, (at / 600) as f32 / 2.0 - 20.0)).collect();
            assert!(inked.len() > 100 && inked.iter().all(|at| area.contains(*at)), "{text}");
        }
    }
}
