//! A market as a game's board: the round, the profits so far, the charts, and the options below.

use super::charts::MarketCharts;
use super::choices::{self, Choices};
use super::firms::{SMALL, hue, width_of, write_tags};
use super::standings::{self, LEAST_LINE, TABLE_WIDTH};
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, Size, point};
use crate::base::text::{say, text};
use crate::engine::game::{BoardPicture, MarketDecision, Marks, NamedCell, Seat, Spot};

const USUAL: Size = Size { width: 520.0, height: 430.0 };
const SMALLEST: Size = Size { width: 300.0, height: 236.0 };
const THUMBNAIL: f32 = 100.0;
const HEAD: f32 = 26.0;
const HEAD_FONT: Font = Font::bold(15.0);
const PAD: f32 = 8.0;

pub struct MarketPicture<'a> {
    pub charts: MarketCharts<'a>,
    /// Such as "Round 3 of 20".
    pub title: String,
    /// A few words beside it, if there is room.
    pub note: Option<String>,
    /// Who is to choose. Nobody is once the game is over.
    pub mover: Option<Seat>,
    /// The place of the decision that is due.
    pub due: usize,
}

/// Where the profits so far stand.
#[derive(Clone, Copy)]
enum Totals {
    /// And so is the title.
    Hidden,
    BesideTitle,
    Grid(Rect),
    Table(Rect),
}

struct Layout {
    area: Rect,
    head: Rect,
    totals: Totals,
    charts: Rect,
    choices: Option<Rect>,
}

impl MarketPicture<'_> {
    /// See [`Artist::board`](crate::engine::game::Artist::board).
    pub fn board(mut self, marks: Marks, palette: &Palette) -> BoardPicture {
        if marks.looks_back {
            self.title = say!("market-after", rounds = self.charts.timeline.rounds.len());
            // No more rounds may come, so the axis keeps no room for any.
            self.charts.timeline.most_rounds = self.charts.timeline.rounds.len();
        }
        if let Some(room) = marks.room.filter(|room| room.width < THUMBNAIL) {
            let area = Rect::of_size(room);
            let mut layer = card(area, 7.0, palette);
            self.charts.draw_thumbnail(&mut layer, area.grown(-10.0), palette);
            return BoardPicture { area, layer, spots: Vec::new() };
        }
        let layout = self.layout(marks);
        let mut layer = card(layout.area, 10.0, palette);
        self.draw_head(&mut layer, &layout, palette);
        self.charts.draw(&mut layer, layout.charts, palette);
        let spots = self.draw_choices(&mut layer, &layout, marks, palette);
        BoardPicture { area: layout.area, layer, spots }
    }

    /// See [`Artist::cells_after`](crate::engine::game::Artist::cells_after).
    pub fn cells(&self, marks: Marks) -> Vec<Vec<NamedCell>> {
        let layout = self.layout(marks);
        let name = text!("market-cell-head", title = &self.title, totals = self.charts.timeline.totals_in_words());
        let mut rows = vec![vec![NamedCell { name, area: layout.head }], self.charts.cells(layout.charts)];
        if let Some(decision) = self.decision() {
            let spots = self.draw_choices(&mut Layer::default(), &layout, marks, &Palette::LIGHT);
            let cell =
                |(place, spot): (usize, &Spot)| NamedCell { name: decision.option_in_words(place), area: spot.target };
            rows.push(spots.iter().enumerate().map(cell).collect());
        }
        rows.retain(|row| !row.is_empty());
        rows
    }

    fn decision(&self) -> Option<&MarketDecision> {
        self.charts.timeline.decisions.get(self.due)
    }

    fn layout(&self, marks: Marks) -> Layout {
        let timeline = &self.charts.timeline;
        let area = area_for(marks.room);
        let inner = area.grown(-PAD);
        let head = Rect { height: HEAD, ..inner };
        let mut charts = Rect { y: head.bottom(), height: inner.height - HEAD, ..inner };
        let mut choices = None;
        if !marks.hides_choices && !marks.is_bare {
            charts.height -= choices::HEIGHT + 6.0;
            choices = Some(Rect { y: inner.bottom() - choices::HEIGHT, height: choices::HEIGHT, ..inner });
        }
        let fit_beside = HEAD_FONT.width(&self.title) + width_of(&standings::tags(timeline, HEAD_FONT)) <= inner.width;
        let totals = if marks.hides_head {
            charts = Rect { y: inner.y, height: charts.height + HEAD, ..charts };
            Totals::Hidden
        } else if timeline.firms == 2 && timeline.names.is_empty() && fit_beside {
            Totals::BesideTitle
        } else if inner.width >= 2.8 * TABLE_WIDTH && charts.height + HEAD >= LEAST_LINE * (timeline.firms + 1) as f32 {
            charts.width -= TABLE_WIDTH + 14.0;
            Totals::Table(Rect::new(inner.right() - TABLE_WIDTH, inner.y, TABLE_WIDTH, charts.height + HEAD))
        } else {
            let (_, height) = standings::grid(timeline, inner.width);
            charts = Rect { y: charts.y + height, height: charts.height - height, ..charts };
            Totals::Grid(Rect { y: head.bottom() - 2.0, height, ..inner })
        };
        Layout { area, head, totals, charts, choices }
    }

    fn draw_head(&self, layer: &mut Layer, layout: &Layout, palette: &Palette) {
        let timeline = &self.charts.timeline;
        let y = layout.head.y + 11.0;
        let mut right = layout.charts.right();
        match layout.totals {
            Totals::Hidden => return,
            Totals::BesideTitle => {
                let tags = standings::tags(timeline, HEAD_FONT);
                write_tags(layer, &tags, point(right, y), palette);
                right -= width_of(&tags);
            }
            Totals::Grid(area) => standings::draw_grid(layer, timeline, area, palette),
            Totals::Table(area) => standings::draw_table(layer, timeline, area, palette),
        }
        layer.label(&self.title, point(layout.head.x, y), Align::Left, HEAD_FONT, palette.ink);
        let left = layout.head.x + HEAD_FONT.width(&self.title) + 14.0;
        if let Some(note) = self.note.as_ref().filter(|note| left + SMALL.width(note) <= right) {
            layer.label(note, point(left, y), Align::Left, SMALL, palette.muted);
        }
    }

    fn draw_choices(&self, layer: &mut Layer, layout: &Layout, marks: Marks, palette: &Palette) -> Vec<Spot> {
        let (Some(area), Some(decision)) = (layout.choices, self.decision()) else { return Vec::new() };
        let hue = self.mover.map(|mover| hue(mover, palette));
        Choices { decision, hue, preview: marks.preview, palette }.draw(layer, area)
    }
}

fn card(area: Rect, radius: f32, palette: &Palette) -> Layer {
    let mut layer = Layer::default();
    layer.fill(Outline::rounded(area, radius), palette.surface);
    layer.stroke(Outline::rounded(area.grown(-0.5), radius), palette.line, 1.0);
    layer
}

/// Charts gain from room, where a board would only grow.
fn area_for(room: Option<Size>) -> Rect {
    let room = room.unwrap_or(USUAL);
    let roomy = (room.width / USUAL.width).min(room.height / USUAL.height).sqrt().max(1.0);
    let scale = roomy.min(room.width / SMALLEST.width).min(room.height / SMALLEST.height).max(0.01);
    let (width, height) = ((room.width / scale).max(SMALLEST.width), (room.height / scale).max(SMALLEST.height));
    Rect::new(0.0, 0.0, width.min(2.2 * height).floor(), height.min(1.5 * width).floor())
}
