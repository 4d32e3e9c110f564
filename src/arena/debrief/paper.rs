//! Pages of A4 that are filled from the top, and the debrief itself on them.

use super::charts::{Content, Pen};
use super::exhibit::Exhibit;
use super::figures::Debrief;
use crate::base::scene::pdf::A4;
use crate::base::scene::{Color, Font, Palette, Rect, Scene};
use crate::base::text::say;

pub const PALETTE: &Palette = &Palette::LIGHT;
pub const BODY: Rect = Rect::new(42.0, 40.0, A4.width - 84.0, A4.height - 82.0);
/// The size of a chart's type.
pub const EM: f32 = 9.5;
pub const HEADING: Font = Font::bold(13.5);
pub const TEXT: Font = Font::regular(10.5);
pub const CAPTION: Font = Font::regular(8.5);
pub const CAPTION_LINES: usize = 9;
/// They hold the longest story that a market may have.
pub const STORY_LINES: usize = 12;
/// Of the last page.
const MOST_LEFT_EMPTY: f32 = 0.65;

pub struct Paper {
    full: Vec<Scene>,
    pub pen: Pen<'static>,
    /// Where the page is still empty.
    pub rest: Rect,
}

impl Paper {
    pub fn new() -> Self {
        Self { full: Vec::new(), pen: Pen::new(PALETTE, EM), rest: BODY }
    }

    pub fn turn_page(&mut self) {
        self.full.push(std::mem::take(&mut self.pen.layer).into());
        self.rest = BODY;
    }

    pub fn into_pages(mut self) -> Vec<Scene> {
        self.turn_page();
        self.full
    }

    pub fn take(&mut self, height: f32) -> Rect {
        let taken = Rect { height, ..self.rest };
        self.rest = Rect { y: taken.bottom(), height: self.rest.height - height, ..self.rest };
        taken
    }

    /// In at most so many lines.
    pub fn write(&mut self, words: &str, lines: usize, font: Font, color: Color) {
        let room = Rect { height: lines as f32 * font.line_height(), ..self.rest };
        let height = self.pen.write(words, room, font, color);
        self.take(height + 3.0);
    }

    pub fn draw(&mut self, content: &Content, height: f32) {
        self.draw_within(content, BODY.width, height);
    }

    fn draw_within(&mut self, content: &Content, width: f32, height: f32) {
        let area = Rect { width, ..self.take(height) };
        self.pen.layer.append(content.draw(area, EM, PALETTE));
        self.take(6.0);
    }
}

impl Debrief {
    /// All its exhibits. One that is too long for a page goes on on the next.
    pub fn pages(&self) -> Vec<Scene> {
        let exhibits = self.exhibits(None);
        // Lower charts may save a last page that is nearly empty, and taller ones send it another exhibit.
        let mut tries = [1.0, 0.8, 0.65, 1.3, 1.6, 2.0].into_iter().map(|stretch| self.laid_out(&exhibits, stretch));
        let paper = tries.find(|paper| paper.rest.height < MOST_LEFT_EMPTY * BODY.height);
        paper.unwrap_or_else(|| self.laid_out(&exhibits, 1.0)).into_pages()
    }

    /// Line charts have their usual height times `stretch`.
    fn laid_out(&self, exhibits: &[Exhibit], stretch: f32) -> Paper {
        /// For a title and a headline of two lines.
        const HEAD: f32 = 56.0;
        let mut paper = Paper::new();
        paper.write(&say!("debrief-of", title = self.title()), 2, Font::bold(22.0), PALETTE.ink);
        paper.write(&self.occasion(), 2, TEXT, PALETTE.muted);
        if let Some(story) = self.story() {
            paper.write(&story, STORY_LINES, TEXT, PALETTE.ink);
        }
        if let Some(figures) = self.starting_figures() {
            paper.write(&figures, 1, TEXT, PALETTE.ink);
        }
        for warning in self.warnings.iter().take(5) {
            paper.write(&warning.to_string(), 2, CAPTION, PALETTE.warning);
        }
        for exhibit in exhibits {
            paper.take(14.0);
            let foot =
                CAPTION.wrapped(&exhibit.caption, BODY.width, CAPTION_LINES).len() as f32 * CAPTION.line_height() + 6.0;
            let at_once = match exhibit.content {
                Content::Panels(_) | Content::Rules(_) if exhibit.content.count() != 4 => 3,
                _ => exhibit.content.count().max(1),
            };
            for first in (0..exhibit.content.count().max(1)).step_by(at_once) {
                let part = exhibit.content.part(first..first + at_once);
                // A short last row keeps the columns of those above it.
                let width = BODY.width * if first == 0 { 1.0 } else { part.count() as f32 / at_once as f32 };
                let stretch = if matches!(part, Content::Lines(_)) { stretch } else { 1.0 };
                let height = (stretch * part.height(width, EM)).min(BODY.height - HEAD - foot);
                if height + foot + if first == 0 { HEAD } else { 0.0 } > paper.rest.height {
                    paper.turn_page();
                }
                if first == 0 {
                    paper.write(&exhibit.title, 1, Font::bold(EM), PALETTE.accent);
                    paper.write(&exhibit.headline, 2, HEADING, PALETTE.ink);
                }
                paper.draw_within(&part, width, height);
            }
            paper.write(&exhibit.caption, CAPTION_LINES, CAPTION, PALETTE.muted);
        }
        paper
    }
}
