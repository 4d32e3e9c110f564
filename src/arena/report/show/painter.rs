//! What every kind of slide is drawn with: words that fit, faces, boards and cards.

use unicode_segmentation::UnicodeSegmentation;

use crate::arena::report::figure::write_fitted;
use crate::arena::tournament::{Results, System};
use crate::base::face::Face;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Placement, Point, Rect, Scene, Size, point};
use crate::base::text::say;

pub const GAP: f32 = 18.0;
pub const TALLEST_LINE: f32 = 130.0;
const HEAD: f32 = 124.0;
/// Of the wanted size of type.
const SMALLEST_SHARE: f32 = 0.6;

pub struct SlidePainter<'a> {
    pub results: &'a Results,
    pub palette: &'a Palette,
    /// It has one width on a wide screen and another on an upright one, so that words take a fixed share of it.
    pub page: Rect,
    /// Below the head.
    pub body: Rect,
    /// How much of the step's motion is still to come.
    pub unfinished: f32,
    /// Boards and faces go in here too, since each further layer costs the window a pass.
    pub layer: Layer,
    pub in_front: Vec<Layer>,
}

/// `count` cells in rows, as large as they can be with about `shape` as their height to their width.
pub fn grid(area: Rect, count: usize, shape: f32, widest: f32) -> Vec<Rect> {
    let cell = |columns: usize| {
        let width = ((area.width + GAP) / columns as f32 - GAP).min(widest);
        let height = (area.height + GAP) / count.div_ceil(columns).max(1) as f32 - GAP;
        Size { width, height: height.min(1.15 * width * shape) }
    };
    let merit = |columns: &usize| cell(*columns).width.min(cell(*columns).height / shape);
    let most = (1..=count).max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or(1);
    let rows = count.div_ceil(most).max(1);
    let columns = count.div_ceil(rows).max(1);
    let Size { width, height } = cell(columns);
    let place = |index: usize| {
        let (row, column) = (index / columns, index % columns);
        let in_row = columns.min(count - row * columns);
        let from_middle = |index: usize, all: usize| index as f32 - (all as f32 - 1.0) / 2.0;
        let shift = point((width + GAP) * from_middle(column, in_row), (height + GAP) * from_middle(row, rows));
        Rect::around(area.centre() + shift, width, height)
    };
    (0..count).map(place).collect()
}

pub fn font_for(cell: Rect, bold: bool) -> Font {
    Font { size: (cell.height * 0.66).min(if cell.width < 700.0 { 32.0 } else { 44.0 }), bold }
}

/// The largest type in which all of `words` fit, and their lines. As a last resort, one long word is broken in two.
fn fitted(words: &str, area: Rect, font: Font) -> (Font, Vec<String>) {
    let letters: Vec<&str> = words.graphemes(true).collect();
    let (start, end) = letters.split_at(letters.len() / 2);
    let broken = (!words.contains(' ')).then(|| format!("{}- {}", start.concat(), end.concat()));
    let wrapped = |words: &str, share: f32| {
        let font = Font { size: font.size * share, ..font };
        (font, font.wrapped(words, area.width, ((area.height / font.line_height()) as usize).max(1)))
    };
    for words in [words].into_iter().chain(broken.as_deref()) {
        for share in [1.0, 0.85, 0.72, SMALLEST_SHARE] {
            let (font, lines) = wrapped(words, share);
            if lines.iter().all(|line| words.contains(line)) {
                return (font, lines);
            }
        }
    }
    wrapped(words, SMALLEST_SHARE)
}

impl<'a> SlidePainter<'a> {
    pub fn new(results: &'a Results, palette: &'a Palette, room: Size) -> Self {
        let shape = room.height / room.width.max(1.0);
        let (page, margin) = if shape > 1.0 {
            (Rect::new(0.0, 0.0, 720.0, (720.0 * shape).clamp(1100.0, 1500.0)), 16.0)
        } else {
            (Rect::new(0.0, 0.0, 1600.0, (1600.0 * shape).clamp(800.0, 1100.0)), 50.0)
        };
        let body = Rect::new(margin, HEAD, page.width - 2.0 * margin, page.height - HEAD - GAP);
        Self { results, palette, page, body, unfinished: 0.0, layer: Layer::default(), in_front: Vec::new() }
    }

    pub fn into_scene(self) -> Scene {
        Scene { layers: [self.layer].into_iter().chain(self.in_front).collect() }
    }

    pub fn is_upright(&self) -> bool {
        self.page.height > self.page.width
    }

    pub fn write(&mut self, words: &str, at: Point, width: f32, align: Align, font: Font, color: Color) {
        write_fitted(&mut self.layer, words, at, width, align, font, color);
    }

    /// In the middle of `area`, on as many lines as it has room for. Many words are written smaller.
    pub fn write_in(&mut self, words: &str, area: Rect, font: Font, color: Color) {
        let (font, lines) = fitted(words, area, font);
        let top = area.centre().y - font.line_height() * (lines.len() as f32 - 1.0) / 2.0;
        for (index, line) in lines.into_iter().enumerate() {
            let at = point(area.centre().x, top + font.line_height() * index as f32);
            self.layer.label(line, at, Align::Centre, font, color);
        }
    }

    pub fn head(&mut self, title: &str, aside: &str) {
        let Self { body, palette, .. } = *self;
        let small = Font::regular(30.0);
        if self.is_upright() {
            self.write(title, point(body.x, 42.0), body.width, Align::Left, Font::bold(52.0), palette.ink);
            self.write(aside, point(body.x, 96.0), body.width, Align::Left, small, palette.muted);
        } else {
            let room = body.width - small.width(aside).min(700.0) - 40.0;
            self.write(title, point(body.x, 64.0), room, Align::Left, Font::bold(64.0), palette.ink);
            self.write(aside, point(body.right(), 74.0), 700.0, Align::Right, small, palette.muted);
        }
    }

    /// A league's rounds have another order than in its results, and so another name.
    pub fn round_title(&self, round: usize) -> String {
        if self.results.setup.system == System::Knockout {
            self.results.round_title(round).to_string()
        } else {
            say!("show-matchday", number = round + 1, all = self.results.rounds())
        }
    }

    pub fn card(&mut self, area: Rect, color: Color) {
        let radius = (area.height / 4.0).min(18.0);
        self.layer.fill(Outline::rounded(Rect { y: area.y + 4.0, ..area }, radius), self.palette.line);
        self.layer.fill(Outline::rounded(area, radius), color);
    }

    /// The ground of whoever has won.
    pub fn winners_color(&self) -> Color {
        self.palette.surface.mixed(self.palette.gold, if self.palette.is_dark { 0.25 } else { 0.45 })
    }

    /// As large as fits.
    pub fn place(&mut self, layer: Layer, content: Rect, frame: Rect) {
        self.layer.append(Scene::from(layer).placed(Placement::into_area(content, frame)));
    }

    /// A face above a name, or the name alone.
    pub fn portrait(&mut self, face: Option<Face>, name: &str, area: Rect) {
        let mut words = area.grown(-6.0);
        if let Some(face) = face {
            let side = (area.height * 0.58).min(area.width - 24.0);
            let top = area.y + area.height * 0.06;
            face.draw(&mut self.layer, Rect::new(area.centre().x - side / 2.0, top, side, side));
            words = Rect { y: top + side, height: area.bottom() - top - side, ..words };
        }
        let size = (words.height * 0.62).min(area.width / 7.0).min(60.0);
        self.write_in(name, words, Font::bold(size), self.palette.ink);
    }

    /// A card for each of `count` lines, column by column.
    pub fn lines(&mut self, count: usize, area: Rect, columns: usize) -> Vec<Rect> {
        let rows = count.div_ceil(columns).max(1);
        let width = (area.width + 24.0) / columns as f32;
        let height = (area.height / rows as f32).min(TALLEST_LINE);
        let cell = |index: usize| {
            let corner = area.top_left() + point(width * (index / rows) as f32, height * (index % rows) as f32);
            Rect::new(corner.x, corner.y, width - 24.0, height * 0.9)
        };
        let cells: Vec<Rect> = (0..count).map(cell).collect();
        for cell in &cells {
            self.layer.fill(Outline::rounded(*cell, 12.0), self.palette.surface);
        }
        cells
    }
}
