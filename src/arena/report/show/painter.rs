//! What every kind of slide is drawn with: words that fit, pictures and cards.

use crate::arena::report::figure::write_fitted;
use crate::arena::tournament::Results;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Placement, Point, Rect, Scene, point};
use crate::base::text::say;

pub const BODY: Rect = Rect::new(60.0, 150.0, 1480.0, 700.0);
/// More lines would be too small for the back row.
const MOST_LINES: usize = 16;

pub struct SlidePainter<'a> {
    pub results: &'a Results,
    pub palette: &'a Palette,
    pub layer: Layer,
    /// In front of `layer`.
    pub pictures: Vec<Layer>,
}

/// `count` cells, filled column by column.
fn cells(area: Rect, count: usize, columns: usize) -> impl Iterator<Item = Rect> {
    let rows = count.div_ceil(columns).max(1);
    let width = (area.width + 24.0) / columns as f32;
    let height = (area.height / rows as f32).min(92.0);
    (0..count).map(move |index| {
        Rect::new(
            area.x + width * (index / rows) as f32,
            area.y + height * (index % rows) as f32,
            width - 24.0,
            height - 6.0,
        )
    })
}

pub fn font_for(cell: Rect, bold: bool) -> Font {
    Font { size: (cell.height * 0.66).min(40.0), bold }
}

impl SlidePainter<'_> {
    pub fn write(&mut self, words: &str, at: Point, width: f32, align: Align, font: Font, color: Color) {
        write_fitted(&mut self.layer, words, at, width, align, font, color);
    }

    pub fn head(&mut self, title: &str, aside: &str) {
        let aside_width = Font::regular(30.0).width(aside).min(900.0);
        self.write(
            title,
            point(BODY.x, 76.0),
            BODY.width - aside_width - 40.0,
            Align::Left,
            Font::bold(64.0),
            self.palette.ink,
        );
        self.write(aside, point(BODY.right(), 86.0), 900.0, Align::Right, Font::regular(30.0), self.palette.muted);
    }

    pub fn place_picture(&mut self, layer: Layer, content: Rect, frame: Rect) {
        let placement = Placement::fitting(content, frame.size(), 0.05..=2.9);
        self.pictures.extend(
            Scene::from(layer).placed(Placement { shift: placement.shift + frame.top_left(), ..placement }).layers,
        );
    }

    /// Leaves the last cell for saying how many more there are.
    pub fn cards<T>(&mut self, items: &[T], area: Rect, columns: usize, mut draw: impl FnMut(&mut Self, &T, Rect)) {
        let shown = items.len().min(columns * MOST_LINES);
        for (index, (item, cell)) in items.iter().zip(cells(area, shown, columns)).enumerate() {
            if index + 1 == shown && shown < items.len() {
                let more = say!("and-more", count = items.len() - index);
                self.write(&more, cell.centre(), cell.width, Align::Centre, font_for(cell, false), self.palette.muted);
            } else {
                self.layer.fill(Outline::rounded(cell, 10.0), self.palette.surface);
                draw(self, item, cell);
            }
        }
    }
}
