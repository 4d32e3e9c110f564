//! Stands in for `lettering` on the site, which cannot read a device's fonts and so needs no text shaper.

use tiny_skia::{PathBuilder, Transform};
use ttf_parser::{GlyphId, OutlineBuilder};
use unicode_segmentation::UnicodeSegmentation;

use super::geometry::Point;
use super::glyph::Glyph;
use super::typeface::{self, FACES};
use crate::base::text::{excerpt, printable};

/// In units of the font's size.
pub fn width(text: &str, bold: bool) -> f32 {
    printable(&excerpt(text)).graphemes(true).map(|letter| width_of(letter, bold)).sum()
}

/// `start` is the left end of the baseline. A letter that the bundled font lacks becomes a box.
pub fn glyphs(text: &str, bold: bool, size: f32, start: Point) -> Vec<Glyph> {
    let face = &FACES[usize::from(bold)];
    let scale = size / f32::from(face.units_per_em());
    let mut glyphs = Vec::new();
    let mut left = start.x;
    for letter in printable(&excerpt(text)).graphemes(true) {
        let parts: Option<Vec<GlyphId>> = letter.chars().map(|part| face.glyph_index(part)).collect();
        let mut x = left;
        for part in parts.unwrap_or_else(|| vec![GlyphId(0)]) {
            let mut pen = Pen(PathBuilder::new());
            face.outline_glyph(part, &mut pen);
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, x, start.y);
            glyphs.extend(pen.0.finish().and_then(|outline| outline.transform(place)).map(Glyph::Outline));
            x += scale * f32::from(face.glyph_hor_advance(part).unwrap_or(0));
        }
        left += size * width_of(letter, bold);
    }
    glyphs
}

/// The browser draws what the bundled font lacks in a font of its own, whose width can only be guessed.
fn width_of(letter: &str, bold: bool) -> f32 {
    typeface::width(letter, bold).unwrap_or_else(|| match letter.chars().next() {
        // Emoji.
        Some('\u{2600}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}') => 1.25,
        // Signs, and the scripts of East Asia.
        Some('\u{2190}'..) => 1.0,
        _ => 0.65,
    })
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::scene::{lettering, point};

    fn edges(glyphs: Vec<Glyph>) -> Vec<f32> {
        let edges = |glyph| match glyph {
            Glyph::Outline(path) => [path.bounds().left(), path.bounds().top(), path.bounds().bottom()],
            Glyph::Picture(_) => panic!("the bundled font has no pictures"),
        };
        glyphs.into_iter().flat_map(edges).collect()
    }

    #[test]
    fn letters_of_the_bundled_font_lie_where_the_shaper_puts_them() {
        let (text, start) = ("Hühn 12", point(30.0, 40.0));
        let [plain, shaped] = [glyphs, lettering::glyphs].map(|draw| edges(draw(text, true, 14.0, start)));
        assert_eq!(plain.len(), shaped.len());
        assert!(plain.iter().zip(&shaped).all(|(a, b)| (a - b).abs() < 0.5), "{plain:?} {shaped:?}");
    }

    #[test]
    fn a_missing_letter_has_room_for_the_browsers_own_and_a_joined_emoji_counts_once() {
        assert_eq!(width("星星", false), 2.0);
        assert_eq!(width("👩\u{200d}🚀", false), width("🚀", false));
        assert_eq!(glyphs("a👩\u{200d}🚀", false, 10.0, Point::default()).len(), 2);
    }
}
