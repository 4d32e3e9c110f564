//! A font's measures, so that a picture can be laid out with no window.

use unicode_segmentation::UnicodeSegmentation;

pub use super::typeface::{FAMILY, FILES};
use super::{lettering, typeface};
use crate::base::text::excerpt;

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
        self.size * typeface::width(text, self.bold).unwrap_or_else(|| lettering::width(text, self.bold))
    }

    /// Leaves out what the bundled font lacks, such as an emoji.
    pub fn bundled_letters(self, text: &str) -> String {
        let kept: String = text.graphemes(true).filter(|letter| typeface::width(letter, self.bold).is_some()).collect();
        kept.trim().to_owned()
    }

    /// Cuts `text` to `width`, with an ellipsis if anything is missing. An accent or a joined emoji is never cut apart.
    pub fn shortened(self, text: &str, width: f32) -> String {
        let text = excerpt(text);
        if self.width(&text) <= width {
            return text;
        }
        // A letter's width can depend on its neighbours, so whole beginnings are measured.
        let cut_at = |end: usize| format!("{}…", &text[..end]);
        let ends: Vec<usize> = text.grapheme_indices(true).map(|(start, _)| start).collect();
        let fitting = ends.partition_point(|end| self.width(&cut_at(*end)) <= width);
        cut_at(ends.get(fitting.saturating_sub(1)).copied().unwrap_or(0))
    }

    /// Breaks `text` between words into at most `most` lines of `width`.
    pub fn wrapped(self, text: &str, width: f32, most: usize) -> Vec<String> {
        // Chinese and Japanese have no spaces, and break after any character.
        let ends_word = |letter: char| letter == ' ' || ('\u{3001}'..='\u{9fff}').contains(&letter);
        let mut lines: Vec<String> = Vec::new();
        for word in excerpt(text).split_inclusive(ends_word) {
            let is_last = lines.len() == most;
            match lines.last_mut() {
                Some(line) if word == " " && line.ends_with(' ') => {}
                None if word == " " => {}
                Some(line) if is_last || self.width(line) + self.width(word.trim_end()) <= width => line.push_str(word),
                _ => lines.push(word.to_owned()),
            }
        }
        lines.iter().map(|line| self.shortened(line.trim_end(), width)).collect()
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

    #[test]
    fn a_text_without_spaces_is_wrapped_too() {
        let (font, text) = (Font::regular(14.0), "星".repeat(20));
        let lines = font.wrapped(&text, 100.0, 5);
        assert!(lines.len() > 1 && lines.concat() == text, "{lines:?}");
    }

    #[test]
    fn a_joined_emoji_is_kept_or_cut_as_a_whole() {
        let (font, astronaut) = (Font::bold(14.0), "👩\u{200d}🚀");
        for width in (20..120).step_by(7) {
            let cut = font.shortened(&astronaut.repeat(30), width as f32);
            assert!(cut.replace(astronaut, "") == "…" && font.width(&cut) <= width as f32, "{cut}");
        }
    }
}
