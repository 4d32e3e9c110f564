//! A market's charts, one above the other, over the same rounds.

use super::chart::{Chart, FEW_FIRMS, Figure};
use super::firms::{SMALL, draw_token, hue};
use super::lines::{Lines, TITLE_FONT, TITLE_RISE, TOKEN_COLUMNS, TOKEN_PITCH, tick_labels};
use super::strips;
use super::timeline::Timeline;
use crate::base::scene::{Align, Layer, Outline, Palette, Point, Rect, point};
use crate::engine::game::NamedCell;

/// Above each chart, and below it.
const TITLE: f32 = 24.0;
const GAP: f32 = 7.0;
/// The rounds' numbers.
const AXIS: f32 = 14.0;

pub struct MarketCharts<'a> {
    pub timeline: Timeline<'a>,
    /// The most important first: the last ones are left out where there is no room for them.
    pub charts: Vec<Chart>,
}

impl MarketCharts<'_> {
    pub fn draw(&self, layer: &mut Layer, area: Rect, palette: &Palette) {
        let timeline = &self.timeline;
        let mut frame = self.span_of_rounds(area);
        for (place, (chart, height)) in self.charts.iter().zip(self.heights(area.height - AXIS)).enumerate() {
            frame = Rect { y: frame.y + TITLE, height: (height - TITLE - GAP).max(1.0), ..frame };
            let title = TITLE_FONT.shortened(&chart.heading(timeline), frame.width);
            let room = frame.width - TITLE_FONT.width(&title);
            layer.label(title, point(frame.x, frame.y - TITLE_RISE), Align::Left, TITLE_FONT, palette.muted);
            match chart.figure {
                Figure::EitherOr(decision) => strips::draw(layer, timeline, decision, frame, room, palette),
                _ => Lines { timeline, chart, palette, is_first: place == 0 }.draw(layer, frame, area.right()),
            }
            frame.y = frame.bottom() + GAP;
        }
        self.write_rounds(layer, Rect { y: area.bottom() - AXIS, height: AXIS, ..frame }, palette);
    }

    /// For screen readers: a cell for each round, which covers its strip of the charts.
    pub fn cells(&self, area: Rect) -> Vec<NamedCell> {
        let span = self.span_of_rounds(area);
        let cell = |round: usize| {
            Some(NamedCell { name: self.timeline.round_in_words(round)?, area: self.timeline.strip(span, round) })
        };
        (1..=self.timeline.rounds.len()).filter_map(cell).collect()
    }

    /// The first chart's first few rounds, with no words.
    pub fn draw_thumbnail(&self, layer: &mut Layer, area: Rect, palette: &Palette) {
        const ROUNDS: u8 = 5;
        let Some(chart) = self.charts.first() else { return };
        let [low, high] = chart.range(&self.timeline);
        for seat in self.timeline.seats() {
            let at = |(step, value): (u8, Option<f64>)| {
                let across = f32::from(step) / f32::from(ROUNDS - 1);
                let up = ((value? - low) / (high - low)) as f32;
                Some(point(area.x + area.width * across, area.bottom() - area.height * up))
            };
            let line: Vec<Point> = (0..ROUNDS).zip(chart.values(&self.timeline, seat)).filter_map(at).collect();
            let is_few = self.timeline.firms <= FEW_FIRMS;
            if line.len() > 1 {
                layer.stroke(Outline::Line(line.clone()), hue(seat, palette), if is_few { 2.0 } else { 1.2 });
            }
            for at in line.iter().rev().take(if is_few { ROUNDS.into() } else { 1 }) {
                draw_token(layer, seat, *at, 3.0, palette);
            }
        }
    }

    /// All of the area, less the figures on the left and the tokens on the right.
    fn span_of_rounds(&self, area: Rect) -> Rect {
        let of_lines = self.charts.iter().filter(|chart| !matches!(chart.figure, Figure::EitherOr(_)));
        let ticks = of_lines.flat_map(|chart| tick_labels(&self.timeline, chart));
        let left = ticks.map(|(_, words)| SMALL.width(&words) + 7.0).fold(34.0, f32::max);
        let right = if self.timeline.firms > FEW_FIRMS { f32::from(TOKEN_COLUMNS) * TOKEN_PITCH + 2.0 } else { 0.0 };
        Rect { x: area.x + left, width: area.width - left - right, ..area }
    }

    /// Of as many charts as fit. Strips take what they need, and the first of the others gets more than its share.
    fn heights(&self, room: f32) -> Vec<f32> {
        let least = if self.timeline.firms > FEW_FIRMS { 88.0 } else { 66.0 };
        if let Some(Figure::EitherOr(_)) = self.charts.first().map(|chart| chart.figure) {
            let strips = (TITLE + GAP + strips::PITCH * self.timeline.firms as f32).min(room);
            let others = (((room - strips) / (least - 14.0)) as usize).min(self.charts.len() - 1);
            return [vec![strips], vec![(room - strips) / others.max(1) as f32; others]].concat();
        }
        let count = ((room / least) as usize).min(self.charts.len()).max(1);
        let share = room / (count as f32 + 0.25);
        (0..count).map(|place| if place == 0 { 1.25 * share } else { share }).collect()
    }

    fn write_rounds(&self, layer: &mut Layer, line: Rect, palette: &Palette) {
        let most = self.timeline.rounds_on_axis();
        let fitting = (line.width / 46.0) as usize;
        let every = [1, 2, 5, 10, 25, 50, 100, 250].into_iter().find(|every| most / every <= fitting).unwrap_or(500);
        for round in (1..=most).filter(|round| round % every == 0 || (*round == 1 && every > 2)) {
            let words = round.to_string();
            let Point { x, y } = self.timeline.strip(line, round).centre();
            let at = point(x.min(line.right() - SMALL.width(&words) / 2.0), y);
            layer.label(words, at, Align::Centre, SMALL, palette.muted);
        }
    }
}
