//! A page of A4 to write on and to cut up.

use maud::{DOCTYPE, PreEscaped, html};

use crate::base::scene::pdf::{A4, pdf};
use crate::base::scene::svg::svg;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, Scene, point};
use crate::base::text::Language;
use crate::engine::game::Seat;
use crate::games::tic_tac_toe::invented::Squares;
use crate::teach::learn::cards::{draw_squares, square_area};

pub const PALETTE: &Palette = &Palette::LIGHT;
pub const WORDS: Font = Font::regular(10.5);
pub const BOLD: Font = Font::bold(11.0);
const MARGIN: f32 = 36.0;

pub struct Sheets {
    pub title: String,
    pub pages: Vec<Scene>,
}

impl Sheets {
    pub(super) fn new(title: String, pages: Vec<Page>) -> Self {
        Self { title, pages: pages.into_iter().map(|page| page.layer.into()).collect() }
    }

    pub fn pdf(&self) -> Vec<u8> {
        pdf(&self.title, &self.pages)
    }

    pub fn html(&self) -> String {
        const STYLE: &str = "@page { size: A4; margin: 0 } body { margin: 0 }
svg { display: block; width: 209mm; max-width: 100%; height: auto; margin: auto; break-inside: avoid }";
        let page = html! {
            (DOCTYPE)
            html lang=(Language::current().code()) {
                meta charset="utf-8";
                title { (self.title) }
                style { (PreEscaped(STYLE)) }
                @for page in &self.pages { (PreEscaped(svg(page, Rect::of_size(A4), Color::WHITE))) }
            }
        };
        page.into_string()
    }
}

pub struct Page {
    pub layer: Layer,
    /// What is still free.
    pub room: Rect,
}

impl Page {
    /// `about` tells a child what to do with it.
    pub fn new(title: &str, about: &str) -> Self {
        let mut page = Self { layer: Layer::default(), room: Rect::of_size(A4).grown(-MARGIN) };
        let font = Font::bold(20.0);
        let head = page.take(32.0);
        page.write(&font.shortened(title, head.width), point(head.x, head.y + 12.0), font);
        page.paragraph(about);
        page.take(8.0);
        page
    }

    /// A strip from the top of the room.
    pub fn take(&mut self, height: f32) -> Rect {
        let strip = Rect { height, ..self.room };
        self.room = Rect { y: strip.bottom(), height: self.room.height - height, ..self.room };
        strip
    }

    pub fn paragraph(&mut self, words: &str) {
        for line in WORDS.wrapped(words, self.room.width, 6) {
            let strip = self.take(WORDS.line_height());
            self.write(&line, point(strip.x, strip.centre().y), WORDS);
        }
    }

    pub fn write(&mut self, words: &str, at: Point, font: Font) {
        self.layer.label(words, at, Align::Left, font, PALETTE.ink);
    }

    pub fn write_centred(&mut self, words: &str, at: Point, font: Font) {
        self.layer.label(words, at, Align::Centre, font, PALETTE.ink);
    }

    pub fn line(&mut self, from: Point, to: Point) {
        self.layer.stroke(Outline::Line(vec![from, to]), PALETTE.muted, 0.7);
    }

    pub fn frame(&mut self, area: Rect) {
        self.layer.stroke(Outline::rounded(area, 0.0), PALETTE.muted, 0.7);
    }

    pub fn cutting_line(&mut self, area: Rect) {
        self.layer.dash(Outline::rounded(area, 0.0), PALETTE.muted, 0.6);
    }

    /// The words, and a line to write on up to `right`.
    pub fn blank(&mut self, words: &str, at: Point, right: f32) {
        self.write(words, at, WORDS);
        self.line(at + point(WORDS.width(words) + 5.0, 6.0), point(right, at.y + 6.0));
    }

    /// With the number of each square in its corner.
    pub fn board(&mut self, squares: &Squares, me: Seat, area: Rect) {
        draw_squares(&mut self.layer, squares, me, area, PALETTE);
        let font = Font::regular((area.width / 20.0).max(6.0));
        for place in 0..9 {
            let corner = square_area(area, place).top_left() + point(0.6, 0.8) * font.size;
            self.layer.label((place + 1).to_string(), corner, Align::Centre, font, PALETTE.muted);
        }
    }
}

/// Equal parts of an area, in rows from the top left.
pub fn parts(area: Rect, columns: usize, rows: usize) -> Vec<Rect> {
    let width = area.width / columns as f32;
    let height = area.height / rows as f32;
    let part = |place: usize| {
        Rect::new(area.x + width * (place % columns) as f32, area.y + height * (place / columns) as f32, width, height)
    };
    (0..columns * rows).map(part).collect()
}
