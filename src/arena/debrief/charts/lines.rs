//! Figures by round.

use super::pen::{Look, Pen};
use crate::base::chart::round_marks;
use crate::base::scene::{Align, Font, Outline, Point, Rect, point};
use crate::base::text::say;

/// In sizes of the type. A narrower chart has its names above it.
const ROOM_FOR_NAMES: f32 = 38.0;
/// The share of its height that those may take.
const MOST_FOR_KEY: f32 = 0.45;

#[derive(Clone, Debug)]
pub struct Series {
    /// With none, it is not named.
    pub name: Option<String>,
    pub values: Vec<Option<f64>>,
    pub look: Look,
}

#[derive(Clone, Debug, Default)]
pub struct Lines {
    /// From the front to the back.
    series: Vec<Series>,
    /// For each, its last value in words.
    ends: Vec<String>,
    marks: Vec<(f64, String)>,
    /// What a round is called. A small chart leaves it empty.
    pub axis: String,
    /// Rounds count from 0.
    pub shock_round: Option<usize>,
    pub dot: Option<(usize, f64)>,
}

impl Lines {
    /// The axis reaches the values in `also` too.
    pub fn new(series: Vec<Series>, also: &[f64], show: impl Fn(f64) -> String) -> Self {
        let values = series.iter().flat_map(|one| one.values.iter().flatten()).chain(also);
        let [low, high] = values.fold([f64::MAX, f64::MIN], |[low, high], value| [low.min(*value), high.max(*value)]);
        let (low, high) = if low > high { (0.0, 1.0) } else { (low, high) };
        // Rounding errors must not blow a level line up into a mountain range.
        let least = (0.05 * high.abs()).max(0.04);
        let marks = if high - low < least { round_marks(low - least, high + least) } else { round_marks(low, high) };
        let end = |one: &Series| one.values.iter().flatten().last().map(|value| show(*value)).unwrap_or_default();
        Self {
            ends: series.iter().map(end).collect(),
            marks: marks.into_iter().map(|mark| (mark, show(mark))).collect(),
            series,
            ..Self::default()
        }
    }

    /// For those who cannot see it.
    pub fn description(&self) -> Vec<String> {
        let named = self.series.iter().zip(&self.ends).filter_map(|(one, end)| Some((one.name.as_ref()?, end)));
        named.map(|(name, end)| say!("debrief-line-ends", name = name, value = end)).collect()
    }

    fn rounds(&self) -> usize {
        self.series.iter().map(|one| one.values.len()).max().unwrap_or(0)
    }

    pub fn draw(&self, pen: &mut Pen<'_>, area: Rect) {
        let (em, font) = (pen.em, pen.regular());
        let mut names: Vec<(Look, String)> =
            self.series.iter().filter_map(|one| Some((one.look, one.name.clone()?))).collect();
        let has_side = area.width >= ROOM_FOR_NAMES * em && area.height >= (2.7 * names.len() as f32 + 2.0) * em;
        // A key must not crowd out a small chart. The front lines keep their names longest.
        while !has_side && Pen::new(pen.palette, em).legend(&names, area) > MOST_FOR_KEY * area.height.max(0.0) {
            names.pop();
        }
        let widest_name =
            names.iter().map(|(_, name)| font.width(name)).chain(self.ends.iter().map(|end| pen.bold().width(end)));
        let side = widest_name.fold(0.0, f32::max).min(14.0 * em) + 1.7 * em;
        let (top, side) = if has_side && !names.is_empty() { (0.0, side) } else { (pen.legend(&names, area), em) };
        let left = self.marks.iter().map(|(_, words)| font.width(words)).fold(0.0, f32::max) + 0.7 * em;
        let foot = if self.axis.is_empty() { 1.9 * em } else { 3.2 * em };
        let top = top + if self.shock_round.is_some() && !self.axis.is_empty() { 1.5 * em } else { 0.7 * em };
        let frame = Rect::new(area.x + left, area.y + top, area.width - left - side, area.height - top - foot);
        let range = [self.marks[0].0, self.marks[self.marks.len() - 1].0];
        let plot = Plot { frame, range, rounds: self.rounds() };
        self.draw_axes(pen, &plot);
        for one in self.series.iter().rev() {
            let points: Vec<Option<Point>> =
                one.values.iter().enumerate().map(|(round, value)| Some(plot.at(round as f32, (*value)?))).collect();
            for unbroken in points.split(Option::is_none) {
                pen.line(unbroken.iter().flatten().copied().collect(), one.look);
            }
        }
        if let Some((round, value)) = self.dot {
            let centre = plot.at(round as f32, value);
            pen.layer.fill(Outline::circle(centre, 0.5 * em), pen.palette.surface);
            pen.layer.stroke(Outline::circle(centre, 0.45 * em), pen.palette.ink, 0.16 * em);
        }
        if has_side {
            self.draw_names(pen, &plot, area);
        }
    }

    fn draw_axes(&self, pen: &mut Pen<'_>, plot: &Plot) {
        let (em, font, frame, palette) = (pen.em, pen.regular(), plot.frame, pen.palette);
        let is_crowded = frame.height < 1.2 * em * (self.marks.len() - 1) as f32;
        for (place, (value, words)) in self.marks.iter().enumerate() {
            let y = plot.at(0.0, *value).y;
            let color = if *value == 0.0 && place > 0 { palette.muted } else { palette.line };
            pen.layer.stroke(Outline::Line(vec![point(frame.x, y), point(frame.right(), y)]), color, 0.06 * em);
            if !is_crowded || place == 0 || place + 1 == self.marks.len() {
                pen.layer.label(words, point(frame.x - 0.6 * em, y), Align::Right, font, palette.muted);
            }
        }
        let step = frame.width / plot.rounds.saturating_sub(1).max(1) as f32;
        let needed = font.width(&plot.rounds.to_string()) + 0.9 * em;
        let every =
            [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|every| *every as f32 * step >= needed).unwrap_or(500);
        let has_room_for_first = (every - 1) as f32 * step >= needed - 0.4 * em;
        for number in (1..=plot.rounds).filter(|number| number % every == 0 || (*number == 1 && has_room_for_first)) {
            let at = point(plot.at(number as f32 - 1.0, 0.0).x, frame.bottom() + 1.2 * em);
            pen.layer.label(number.to_string(), at, Align::Centre, font, palette.muted);
        }
        if !self.axis.is_empty() {
            let at = point(frame.centre().x, frame.bottom() + 2.5 * em);
            pen.layer.label(&self.axis, at, Align::Centre, font, palette.muted);
        }
        if let Some(round) = self.shock_round.filter(|round| (1..plot.rounds).contains(round)) {
            let x = plot.at(round as f32, 0.0).x;
            pen.layer.dash(Outline::Line(vec![point(x, frame.y), point(x, frame.bottom())]), palette.muted, 0.06 * em);
            if !self.axis.is_empty() {
                let words = say!("market-shock");
                let reach = font.width(&words) / 2.0;
                let at = point(x.max(frame.x + reach).min(frame.right() - reach), frame.y - 0.8 * em);
                pen.layer.label(words, at, Align::Centre, font, palette.muted);
            }
        }
    }

    /// Each stands beside the end of its line, or as near as the others leave room for.
    fn draw_names(&self, pen: &mut Pen<'_>, plot: &Plot, area: Rect) {
        let em = pen.em;
        let mut names = Vec::new();
        for (one, end) in self.series.iter().zip(&self.ends) {
            if let Some((name, last)) = one.name.as_ref().zip(one.values.iter().flatten().last()) {
                names.push((plot.at(0.0, *last).y, one.look, name, end));
            }
        }
        names.sort_by(|a, b| a.0.total_cmp(&b.0));
        let right = plot.frame.right();
        let mut above = area.y - 1.35 * em;
        for (place, (wanted, look, name, end)) in names.iter().enumerate() {
            // Below the frame, its line would run into the last round's number.
            let lowest = plot.frame.bottom() - 2.7 * em * (names.len() - place - 1) as f32;
            let y = wanted.max(above + 2.7 * em).min(lowest);
            above = y;
            let color = pen.color(*look);
            let leader = vec![point(right + 0.4 * em, *wanted), point(right + 1.2 * em, y)];
            pen.layer.stroke(Outline::Line(leader), color, 0.05 * em);
            let x = right + 1.5 * em;
            let name = Font::regular(em).shortened(name, area.right() - x);
            pen.layer.label(name, point(x, y - 0.6 * em), Align::Left, pen.regular(), color);
            pen.layer.label(*end, point(x, y + 0.6 * em), Align::Left, pen.bold(), color);
        }
    }
}

struct Plot {
    frame: Rect,
    range: [f64; 2],
    rounds: usize,
}

impl Plot {
    fn at(&self, round: f32, value: f64) -> Point {
        let along = if self.rounds > 1 { round / (self.rounds - 1) as f32 } else { 0.5 };
        let up = ((value - self.range[0]) / (self.range[1] - self.range[0])) as f32;
        point(self.frame.x + along * self.frame.width, self.frame.bottom() - up * self.frame.height)
    }
}
