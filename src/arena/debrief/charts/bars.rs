//! One bar for each participant.

use super::pen::{Look, Pen};
use crate::base::scene::{Align, Font, Outline, Palette, Rect, point};

/// These are in sizes of the type.
const ROW: f32 = 1.75;
const TALLEST_ROW: f32 = 2.8;
const ROOM_FOR_TWO_COLUMNS: f32 = 46.0;
const MOST_IN_ONE_COLUMN: usize = 10;

#[derive(Clone, Debug)]
pub struct Bar {
    /// With its rank, if it has one.
    pub name: String,
    pub value: f64,
    pub words: String,
    pub margin: Option<f64>,
    /// It is not of someone in the room.
    pub is_pale: bool,
    pub is_own: bool,
}

#[derive(Clone, Debug)]
pub struct Bars {
    pub bars: Vec<Bar>,
    /// Lines across all bars.
    marks: Vec<(Look, String, f64)>,
    /// It stays when the bars are shared among slides.
    range: [f64; 2],
}

impl Bars {
    pub fn new(bars: Vec<Bar>, marks: Vec<(Look, String, f64)>) -> Self {
        let ends = bars.iter().flat_map(|bar| [-1.0, 1.0].map(|way| bar.value + way * bar.margin.unwrap_or(0.0)));
        let ends = ends.chain(marks.iter().map(|(.., value)| *value));
        let range = ends.fold([0.0, 0.01], |[low, high], end: f64| [end.min(low), end.max(high)]);
        Self { bars, marks, range }
    }

    fn legend(&self) -> Vec<(Look, String)> {
        self.marks.iter().map(|(look, name, _)| (*look, name.clone())).collect()
    }

    fn columns(&self, width: f32, em: f32) -> usize {
        if self.bars.len() > MOST_IN_ONE_COLUMN && width >= ROOM_FOR_TWO_COLUMNS * em { 2 } else { 1 }
    }

    pub fn height(&self, width: f32, em: f32) -> f32 {
        let legend = Pen::new(&Palette::LIGHT, em).legend(&self.legend(), Rect::new(0.0, 0.0, width, 0.0));
        legend + ROW * em * self.bars.len().div_ceil(self.columns(width, em)) as f32
    }

    pub fn draw(&self, pen: &mut Pen<'_>, area: Rect) {
        let head = pen.legend(&self.legend(), area);
        let columns = self.columns(area.width, pen.em);
        let rows = self.bars.len().div_ceil(columns).max(1);
        let row = ((area.height - head) / rows as f32).min(TALLEST_ROW * pen.em);
        let gap = 2.0 * pen.em;
        let width = (area.width + gap) / columns as f32 - gap;
        for (column, bars) in self.bars.chunks(rows).enumerate() {
            let x = area.x + column as f32 * (width + gap);
            self.draw_column(pen, bars, Rect::new(x, area.y + head, width, row * bars.len() as f32));
        }
    }

    fn draw_column(&self, pen: &mut Pen<'_>, bars: &[Bar], area: Rect) {
        let (em, palette) = (pen.em, pen.palette);
        let font_of = |bar: &Bar| Font { size: em, bold: bar.is_own };
        let names =
            self.bars.iter().map(|bar| font_of(bar).width(&bar.name)).fold(0.0, f32::max).min(0.46 * area.width);
        let figures = self.bars.iter().map(|bar| pen.bold().width(&bar.words)).fold(0.0, f32::max);
        let left = area.x + names + figures + 1.6 * em;
        let [low, high] = self.range;
        let x = |value: f64| left + (area.right() - 0.3 * em - left).max(0.0) * ((value - low) / (high - low)) as f32;
        let row = area.height / bars.len() as f32;
        for (place, bar) in bars.iter().enumerate() {
            let y = area.y + row * (place as f32 + 0.5);
            if bar.is_own {
                let ground = Rect::new(area.x, y - row / 2.0, area.width, row);
                pen.layer.fill(Outline::rounded(ground, 0.3 * em), palette.tint(palette.accent));
            }
            let name = font_of(bar).shortened(&bar.name, names);
            pen.layer.label(name, point(area.x + 0.3 * em, y), Align::Left, font_of(bar), palette.ink);
            pen.layer.label(&bar.words, point(left - 0.6 * em, y), Align::Right, pen.bold(), palette.ink);
            let hue = if bar.value < 0.0 { palette.bad } else { palette.accent };
            let color = if bar.is_pale { pen.color(Look::Faint) } else { palette.surface.mixed(hue, 0.7) };
            let shape = Rect::spanning(point(x(0.0), y - 0.33 * row), point(x(bar.value), y + 0.33 * row));
            pen.layer.fill(Outline::rounded(shape, (0.2 * em).min(shape.width / 2.0)), color);
            if let Some(margin) = bar.margin.filter(|margin| *margin > 0.0) {
                let ends = [-margin, margin].map(|reach| point(x(bar.value + reach), y));
                pen.layer.stroke(Outline::Line(ends.into()), palette.ink, 0.12 * em);
            }
        }
        for (look, _, value) in &self.marks {
            pen.line(vec![point(x(*value), area.y), point(x(*value), area.bottom())], *look);
        }
    }
}
