//! Text in any script. What the bundled font lacks comes from the computer's own fonts.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use cosmic_text::{
    Attrs, Buffer, CacheKey, CacheKeyFlags, Command, Family, FontSystem, LayoutGlyph, Metrics, Shaping, SwashCache,
    SwashContent, Weight, fontdb,
};
use tiny_skia::{Path, PathBuilder, Transform};

use super::geometry::{Point, Rect, point};
use super::glyph::{Glyph, Picture};
use super::typeface::{FAMILY, FILES};
use crate::base::text::{excerpt, printable};

/// The size at which glyphs are made, before they are scaled. It leaves an emoji sharp on paper.
const MASTER_SIZE: f32 = 96.0;

/// The text as layout takes it: one line that starts at the left, also if its first word is Arabic or Hebrew.
pub fn left_to_right(text: &str) -> String {
    let line = printable(&excerpt(text));
    if line.is_ascii() { line } else { format!("\u{200e}{line}") }
}

/// In units of the font's size.
pub fn width(text: &str, bold: bool) -> f32 {
    shaped(&mut fonts(), text, bold).iter().map(|glyph| glyph.w).sum::<f32>() / MASTER_SIZE
}

/// `start` is the left end of the baseline.
pub fn glyphs(text: &str, bold: bool, size: f32, start: Point) -> Vec<Glyph> {
    let mut fonts = fonts();
    let mut cache = SwashCache::new();
    let scale = size / MASTER_SIZE;
    let mut glyphs = Vec::new();
    for glyph in shaped(&mut fonts, text, bold) {
        let at = start + point(glyph.x, glyph.y) * scale + point(glyph.x_offset, -glyph.y_offset) * size;
        let flags = CacheKeyFlags::DISABLE_HINTING;
        let (key, ..) = CacheKey::new(glyph.font_id, glyph.glyph_id, MASTER_SIZE, (0.0, 0.0), glyph.font_weight, flags);
        if let Some(outline) = cache.get_outline_commands(&mut fonts, key).and_then(path) {
            glyphs.extend(
                outline.transform(Transform::from_row(scale, 0.0, 0.0, -scale, at.x, at.y)).map(Glyph::Outline),
            );
        } else if let Some(image) = cache.get_image_uncached(&mut fonts, key)
            && image.content == SwashContent::Color
        {
            let place = image.placement;
            let corner = at + point(place.left as f32, -place.top as f32) * scale;
            let area = Rect::new(corner.x, corner.y, place.width as f32 * scale, place.height as f32 * scale);
            glyphs.push(Glyph::Picture(Picture {
                area,
                pixels_wide: place.width,
                pixels_high: place.height,
                rgba: image.data,
            }));
        }
    }
    glyphs
}

/// Finding the computer's fonts takes a moment, so it waits until a text needs them.
fn fonts() -> MutexGuard<'static, FontSystem> {
    static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| {
        Mutex::new(FontSystem::new_with_fonts(FILES.map(|file| fontdb::Source::Binary(Arc::new(file)))))
    });
    FONTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn shaped(fonts: &mut FontSystem, text: &str, bold: bool) -> Vec<LayoutGlyph> {
    let style = Attrs::new().family(Family::Name(FAMILY)).weight(if bold { Weight::BOLD } else { Weight::NORMAL });
    let mut buffer = Buffer::new_empty(Metrics::new(MASTER_SIZE, MASTER_SIZE));
    buffer.set_text(fonts, &left_to_right(text), &style, Shaping::Advanced, None);
    buffer.layout_runs().flat_map(|line| line.glyphs).cloned().collect()
}

fn path(commands: &[Command]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for command in commands {
        match *command {
            Command::MoveTo(to) => path.move_to(to.x, to.y),
            Command::LineTo(to) => path.line_to(to.x, to.y),
            Command::QuadTo(handle, to) => path.quad_to(handle.x, handle.y, to.x, to.y),
            Command::CurveTo(first, second, to) => path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y),
            Command::Close => path.close(),
        }
    }
    path.finish()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{cases, text_from};

    proptest! {
        #![proptest_config(cases(100))]

        #[test]
        fn any_mix_of_scripts_and_marks_is_laid_out_as_one_line(
            start in text_from("aנכ星⭐ 1(\u{301}\u{200d}\u{202e}\u{2067}\u{2029}\u{85}\u{1c}\n\r\t\u{fffe}", 8),
            bold: bool,
        ) {
            let text = start + "x";
            prop_assert!(width(&text, bold) > 0.3);
            prop_assert!(!glyphs(&text, false, 10.0, Point::default()).is_empty());
        }
    }

    #[test]
    #[ignore = "needs Noto's fonts for Arabic, Hebrew, Chinese and emoji"]
    fn every_script_gets_a_font_that_has_it() {
        for bold in [false, true] {
            let glyphs = shaped(&mut fonts(), "نجوم כוכבים 星星 Зірки ⭐ 🚀", bold);
            assert!(glyphs.len() > 20 && glyphs.iter().all(|glyph| glyph.glyph_id != 0));
        }
        assert!(matches!(glyphs("🚀", true, 10.0, Point::default())[..], [Glyph::Picture(_)]));
    }
}
