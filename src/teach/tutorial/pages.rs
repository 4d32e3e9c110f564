//! Lays a booklet out on pages of A4. A page ends between two chapters, unless one is too long for any page.

use super::contents::{Booklet, Panel};
use super::rows::{Block, Row, blocks};
use crate::base::scene::pdf::A4;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Placement, Rect, Scene, point};
use crate::base::text::say;

const MARGIN: f32 = 42.0;
const GAP: f32 = 16.0;
const COLUMNS: usize = 3;
const MOST_COLUMNS: usize = 10;
const CAPTION: Font = Font::regular(10.0);
const HEADING: Font = Font::bold(14.0);
const HEADING_HEIGHT: f32 = 28.0;
const MOST_LINES: usize = 40;
/// The height of a picture, where it is not wide. The later ones are tried to save a page, or to keep a chapter on one.
const PICTURE_HEIGHTS: [f32; 5] = [190.0, 165.0, 150.0, 135.0, 120.0];
const COLUMN_WIDTH: f32 = (A4.width - 2.0 * MARGIN + GAP) / COLUMNS as f32 - GAP;
const PALETTE: &Palette = &Palette::LIGHT;

pub fn pages(booklet: &Booklet) -> Vec<Scene> {
    if booklet.is_one_page {
        return vec![one_page(booklet)];
    }
    let mut paper = Paper::of(booklet, COLUMNS, PICTURE_HEIGHTS[0], false);
    for tallest in &PICTURE_HEIGHTS[..4] {
        for breaks_early in [false, true] {
            let other = Paper::of(booklet, COLUMNS, *tallest, breaks_early);
            if (other.pages.len(), other.ends_thinly()) < (paper.pages.len(), paper.ends_thinly()) {
                paper = other;
            }
        }
    }
    let count = paper.pages.len();
    for (page, number) in paper.pages.iter_mut().zip(1..).filter(|_| count > 1) {
        let font = Font::regular(8.0);
        let words = format!("{} · {number}/{count}", font.shortened(&booklet.title, 400.0));
        let mut layer = Layer::default();
        layer.label(words, point(A4.width - MARGIN, A4.height - 26.0), Align::Right, font, PALETTE.muted);
        page.layers.push(layer);
    }
    paper.pages
}

/// On the smallest paper of A4's shape that holds it all, scaled down to A4.
fn one_page(booklet: &Booklet) -> Scene {
    let mut paper = Paper::of(booklet, COLUMNS, PICTURE_HEIGHTS[0], false);
    while paper.pages.len() > 1 && paper.columns < MOST_COLUMNS {
        paper = Paper::of(booklet, paper.columns + 1, PICTURE_HEIGHTS[0], false);
    }
    let placement = Placement { scale: A4.width / (paper.width() + 2.0 * MARGIN), shift: point(0.0, 0.0) };
    paper.pages.swap_remove(0).placed(placement)
}

struct Paper {
    /// With more than usual, the paper is larger than A4.
    columns: usize,
    /// No picture is higher.
    tallest: f32,
    pages: Vec<Scene>,
    /// How far down the last page is filled.
    y: f32,
}

impl Paper {
    /// With `breaks_early`, the last two blocks get a page together.
    fn of(booklet: &Booklet, columns: usize, tallest: f32, breaks_early: bool) -> Self {
        let mut paper = Self { columns, tallest, pages: vec![Scene::default()], y: MARGIN };
        paper.paragraph(&booklet.title, Font::bold(22.0 * columns as f32 / COLUMNS as f32), PALETTE.ink);
        paper.paragraph(&booklet.intro, CAPTION, PALETTE.muted);
        let blocks = blocks(&booklet.chapters, columns, booklet.is_one_page);
        for (place, block) in blocks.iter().enumerate() {
            if block.starts_page || (breaks_early && place > 1 && place + 2 == blocks.len()) {
                paper.turn_page();
            }
            // The foot is not to stand alone on a page.
            let foot = if place + 1 == blocks.len() { text_height(&booklet.foot, CAPTION, paper.width()) } else { 0.0 };
            paper.add_block(block, foot, place == 0);
        }
        paper.paragraph(&booklet.foot, CAPTION, PALETTE.muted);
        paper
    }

    fn ends_thinly(&self) -> bool {
        self.pages.len() > 1 && self.y < 0.45 * A4.height
    }

    fn width(&self) -> f32 {
        self.columns as f32 * (COLUMN_WIDTH + GAP) - GAP
    }

    fn bottom(&self) -> f32 {
        (self.width() + 2.0 * MARGIN) * A4.height / A4.width - 0.85 * MARGIN
    }

    fn add_block(&mut self, block: &Block<'_>, room_after: f32, is_first: bool) {
        // Smaller pictures are better than a page that holds nothing but the title.
        let heights = if is_first { &PICTURE_HEIGHTS[..] } else { &PICTURE_HEIGHTS[..1] };
        let mut tallest = self.fitting_height(block, heights, self.bottom() - self.y - room_after);
        if tallest.is_none() && !is_first {
            tallest = self.fitting_height(block, &PICTURE_HEIGHTS, self.bottom() - MARGIN - room_after);
            if tallest.is_some() {
                self.turn_page();
            }
        }
        let tallest = tallest.unwrap_or(self.tallest);
        let mut title = "";
        for row in &block.rows {
            if self.y + self.row_height(row, tallest) > self.bottom() {
                self.turn_page();
                if row.headings.is_empty() {
                    self.heading(&say!("chapter-continued", title = title), MARGIN, self.width());
                    self.y += HEADING_HEIGHT;
                }
            }
            if let Some((column @ 1.., _)) = row.headings.first() {
                // The chapter of the row above runs on into this one.
                self.heading(title, MARGIN, *column as f32 * (COLUMN_WIDTH + GAP) - GAP);
            }
            title = row.headings.last().map_or(title, |(_, title)| *title);
            self.add_row(row, tallest);
        }
    }

    /// The first of the picture heights with which the block fits into the room.
    fn fitting_height(&self, block: &Block<'_>, heights: &[f32], room: f32) -> Option<f32> {
        let fits = |tallest: &f32| block.rows.iter().map(|row| self.row_height(row, *tallest)).sum::<f32>() <= room;
        heights.iter().map(|height| height.min(self.tallest)).find(fits)
    }

    fn panel_width(&self, row: &Row<'_>) -> f32 {
        if row.is_wide { self.width() } else { COLUMN_WIDTH }
    }

    fn picture_height(&self, row: &Row<'_>, tallest: f32) -> f32 {
        let tallest = if row.is_wide { 3.2 * tallest } else { tallest };
        let width = self.panel_width(row);
        let height = |panel: &&Panel| panel.area.height * width.min(panel.area.width) / panel.area.width;
        row.panels.iter().map(height).fold(0.0, f32::max).min(tallest)
    }

    fn row_height(&self, row: &Row<'_>, tallest: f32) -> f32 {
        let captions = row.panels.iter().map(|panel| text_height(&panel.caption, CAPTION, self.panel_width(row)));
        let heading = if row.headings.is_empty() { 0.0 } else { HEADING_HEIGHT };
        heading + self.picture_height(row, tallest) + 3.0 + captions.fold(0.0, f32::max) + 0.7 * GAP
    }

    fn add_row(&mut self, row: &Row<'_>, tallest: f32) {
        let below = self.y + self.row_height(row, tallest);
        let width = self.panel_width(row);
        let left = |column: usize| MARGIN + column as f32 * (width + GAP);
        for (place, (column, title)) in row.headings.iter().enumerate() {
            let right = row.headings.get(place + 1).map_or(MARGIN + self.width(), |(next, _)| left(*next) - GAP);
            self.heading(title, left(*column), right - left(*column));
        }
        if !row.headings.is_empty() {
            self.y += HEADING_HEIGHT;
        }
        for (column, panel) in row.panels.iter().enumerate() {
            let area = Rect::new(left(column), self.y, width, self.picture_height(row, tallest));
            // A picture begins where its caption does.
            let own_width = (panel.area.width * area.height / panel.area.height).min(width);
            let picture = if row.is_wide { area } else { Rect { width: own_width, ..area } };
            self.add(panel.scene.clone().placed(Placement::into_area(panel.area, picture)));
            self.write(&panel.caption, Rect { y: area.bottom() + 3.0, ..area }, CAPTION, PALETTE.ink);
        }
        self.y = below;
    }

    /// The line under it shows how far its chapter reaches.
    fn heading(&mut self, title: &str, left: f32, width: f32) {
        let font = Font::bold(HEADING.size * (width / HEADING.width(title).max(1.0)).min(1.0));
        let mut layer = Layer::default();
        layer.label(title, point(left, self.y + 10.0), Align::Left, font, PALETTE.accent);
        let line = vec![point(left, self.y + 21.0), point(left + width, self.y + 21.0)];
        layer.stroke(Outline::Line(line), PALETTE.accent, 0.8);
        self.add(layer.into());
    }

    fn turn_page(&mut self) {
        if self.y > MARGIN {
            self.pages.push(Scene::default());
            self.y = MARGIN;
        }
    }

    fn add(&mut self, scene: Scene) {
        if let Some(page) = self.pages.last_mut() {
            page.layers.extend(scene.layers);
        }
    }

    fn write(&mut self, words: &str, area: Rect, font: Font, color: Color) {
        let mut layer = Layer::default();
        for (line, row) in font.wrapped(words, area.width, MOST_LINES).into_iter().zip(0u8..) {
            let at = point(area.x, area.y + font.line_height() * (f32::from(row) + 0.5));
            layer.label(line, at, Align::Left, font, color);
        }
        self.add(layer.into());
    }

    fn paragraph(&mut self, words: &str, font: Font, color: Color) {
        let height = text_height(words, font, self.width());
        if height > 0.0 && self.y + height > self.bottom() {
            self.turn_page();
        }
        self.write(words, Rect::new(MARGIN, self.y, self.width(), height), font, color);
        self.y += height + 6.0;
    }
}

fn text_height(words: &str, font: Font, width: f32) -> f32 {
    font.wrapped(words, width, MOST_LINES).len() as f32 * font.line_height()
}
