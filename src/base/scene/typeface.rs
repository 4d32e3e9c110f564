//! The bundled typeface.

use std::sync::LazyLock;

use ttf_parser::Face;

pub const FAMILY: &str = "Noto Sans";
/// In units of a font's size.
pub const BASELINE_BELOW_MIDDLE: f32 = 0.38;
/// Regular, then bold.
pub const FILES: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];

pub static FACES: LazyLock<[Face<'static>; 2]> =
    LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("the bundled font is valid")));

/// In units of the font's size. `None` if the typeface lacks a letter.
pub fn width(text: &str, bold: bool) -> Option<f32> {
    let face = &FACES[usize::from(bold)];
    let advance = |letter| face.glyph_hor_advance(face.glyph_index(letter)?).map(f32::from);
    Some(text.chars().map(advance).sum::<Option<f32>>()? / f32::from(face.units_per_em()))
}
