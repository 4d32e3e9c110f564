//! The bundled font and its measures, so that a picture can be laid out with no window.

use std::sync::LazyLock;

use ttf_parser::Face;

pub const FAMILY: &str = "Noto Sans";
/// In units of a font's size.
pub(super) const BASELINE_BELOW_MIDDLE: f32 = 0.38;
/// Regular, then bold.
pub const FILES: [&[u8]; 2] = [notosans::REGULAR_TTF, notosans::BOLD_TTF];

pub(super) static FACES: LazyLock<[Face<'static>; 2]> =
    LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("the bundled font is valid")));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
}

impl Font {
    pub const fn regular(size: f32) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true }
    }

    pub fn line_height(self) -> f32 {
        self.size * 1.3
    }

    pub fn width(self, text: &str) -> f32 {
        let face = &FACES[usize::from(self.bold)];
        let em = face.units_per_em();
        let advance = |letter| face.glyph_index(letter).and_then(|glyph| face.glyph_hor_advance(glyph)).unwrap_or(em);
        text.chars().map(|letter| f32::from(advance(letter))).sum::<f32>() * self.size / f32::from(em)
    }

    /// Cuts `text` to `width`, with an ellipsis if anything is missing.
    pub fn shortened(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let mut room = width - self.width("…");
        let fits = |letter: &char| {
            room -= self.width(letter.encode_utf8(&mut [0; 4]));
            room >= 0.0
        };
        text.chars().take_while(fits).chain(['…']).collect()
    }

    /// Breaks `text` between words into at most `most` lines of `width`.
    pub fn wrapped(self, text: &str, width: f32, most: usize) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ').filter(|word| !word.is_empty()) {
            let is_last = lines.len() == most;
            match lines.last_mut() {
                Some(line) if is_last || self.width(line) + self.width(" ") + self.width(word) <= width => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines.iter().map(|line| self.shortened(line, width)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapped_lines_fit_and_show_what_was_cut() {
        let font = Font::regular(14.0);
        let lines = font.wrapped("Count the tokens of my opponent to the south-west of the landing cell", 120.0, 2);
        assert_eq!(lines.len(), 2);
        assert!(lines.iter().all(|line| font.width(line) <= 120.0));
        assert!(lines[1].ends_with('…'));
    }
}
