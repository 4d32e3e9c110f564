//! Rules in sentences, side by side.

use super::pen::{Pen, height_of};
use crate::arena::debrief::sentences::{Line, Sentences};
use crate::base::scene::{Font, Outline, Rect};

/// These are in sizes of the type.
const PADDING: f32 = 0.7;
const INDENT: f32 = 0.9;
const AFTER_HEAD: f32 = 0.4;
const MOST_LINES: usize = 24;

#[derive(Clone, Debug)]
pub struct RuleCard {
    /// All who follow this rule.
    pub names: String,
    pub about: String,
    pub is_own: bool,
    pub(in crate::arena::debrief) sentences: Sentences,
}

impl RuleCard {
    /// As many as a card has room for where its height is free.
    pub fn lines(&self) -> Vec<Line> {
        self.sentences.first(MOST_LINES)
    }

    fn head_height(&self, width: f32, em: f32) -> f32 {
        let lines = |words: &str, font: Font| height_of(words, width, font).min(2.0 * font.line_height());
        lines(&self.names, Font::bold(em)) + lines(&self.about, Font::regular(0.85 * em)) + AFTER_HEAD * em
    }

    pub(in crate::arena::debrief) fn height(&self, width: f32, em: f32) -> f32 {
        let width = width - 2.0 * PADDING * em;
        self.head_height(width, em) + height_of_lines(&self.lines(), width, em) + 2.0 * PADDING * em
    }

    /// A rule that does not fit ends by saying how much is missing.
    pub(in crate::arena::debrief) fn draw(&self, pen: &mut Pen<'_>, area: Rect) {
        let (em, palette) = (pen.em, pen.palette);
        let outline = Outline::rounded(area.grown(-0.05 * em), 0.5 * em);
        pen.layer.fill(outline.clone(), palette.surface);
        pen.layer.stroke(outline, if self.is_own { palette.accent } else { palette.line }, 0.09 * em);
        let room = area.grown(-PADDING * em);
        let mut y = room.y;
        for (words, font, color) in
            [(&self.names, pen.bold(), palette.ink), (&self.about, Font::regular(0.85 * em), palette.muted)]
        {
            y += pen.write(words, Rect { y, height: 2.0 * font.line_height(), ..room }, font, color);
        }
        y += AFTER_HEAD * em;
        let fits = |lines: &Vec<Line>| y + height_of_lines(lines, room.width, em) <= room.bottom() + 0.1 * em;
        let lines = (2..=MOST_LINES).rev().map(|most| self.sentences.first(most)).find(fits);
        for line in lines.unwrap_or_else(|| self.sentences.first(1)) {
            let indent = indent_of(&line, room.width, em);
            let rest = Rect::new(room.x + indent, y, room.width - indent, room.bottom() + 0.2 * em - y);
            y += pen.write(&line.words, rest, pen.regular(), palette.ink) + 0.2 * em;
        }
    }
}

fn indent_of(line: &Line, width: f32, em: f32) -> f32 {
    (line.depth as f32 * INDENT * em).min(width / 2.0)
}

fn height_of_lines(lines: &[Line], width: f32, em: f32) -> f32 {
    let height = |line: &Line| height_of(&line.words, width - indent_of(line, width, em), Font::regular(em)) + 0.2 * em;
    lines.iter().map(height).sum::<f32>() - 0.2 * em
}
