//! One chart, with a line for each firm.

use super::chart::{Chart, FEW_FIRMS, Figure};
use super::firms::{SMALL, Tag, draw_token, hue, width_of, write_tags};
use super::timeline::Timeline;
use crate::base::number;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::say;
use crate::engine::game::Seat;

pub const TITLE_FONT: Font = Font::bold(12.0);
/// How far the title's middle is above the frame.
pub const TITLE_RISE: f32 = 14.0;
/// Between the tokens at the lines' ends.
pub const TOKEN_PITCH: f32 = 10.0;
pub const TOKEN_COLUMNS: u8 = 3;
/// With less room for a round, its tokens would run together.
const ROOM_FOR_TOKENS: f32 = 9.0;
const LEGEND_DASH: f32 = 24.0;
const WIDEST_TICK: f32 = 58.0;

pub struct Lines<'a> {
    pub timeline: &'a Timeline<'a>,
    pub chart: &'a Chart,
    pub palette: &'a Palette,
    /// The top chart marks slips and names a shock.
    pub is_first: bool,
}

/// Where a chart's values lie.
#[derive(Clone, Copy)]
struct Scale {
    frame: Rect,
    range: [f64; 2],
}

impl Scale {
    fn y(self, value: f64) -> f32 {
        let [low, high] = self.range;
        self.frame.bottom() - self.frame.height * ((value - low) / (high - low)) as f32
    }

    fn across(self, value: f64) -> Outline {
        Outline::Line(vec![point(self.frame.x, self.y(value)), point(self.frame.right(), self.y(value))])
    }
}

/// The words beside the lines across a chart. If one is too long, all are plain numbers.
pub fn tick_labels(timeline: &Timeline<'_>, chart: &Chart) -> [(f64, String); 3] {
    let ticks = chart.ticks(timeline);
    let labels = ticks.map(|value| (value, chart.in_words(timeline, value)));
    let fit = labels.iter().all(|(_, words)| SMALL.width(words) <= WIDEST_TICK);
    if fit { labels } else { ticks.map(|value| (value, number::brief(value))) }
}

impl Lines<'_> {
    /// The title's line ends at `right`.
    pub fn draw(&self, layer: &mut Layer, frame: Rect, right: f32) {
        let (timeline, palette) = (self.timeline, self.palette);
        let start = point(frame.x + TITLE_FONT.width(&self.chart.heading(timeline)) + 12.0, frame.y - TITLE_RISE);
        let start = self.name_companion(layer, start);
        let latest = self.latest_figures(right - start.x);
        write_tags(layer, &latest, point(right, start.y), palette);
        let mut scale = Scale { frame, range: self.chart.range(timeline) };
        if frame.height > 56.0 {
            self.draw_levels(layer, &mut scale, start, right - width_of(&latest) - start.x);
        }
        self.shade_below_zero(layer, scale);
        self.draw_ticks(layer, scale);
        self.draw_shocks(layer, scale.frame);
        self.draw_companions(layer, scale);
        // The viewer's line lies on top.
        let mut seats: Vec<Seat> = timeline.seats().collect();
        seats.sort_by_key(|seat| Some(*seat) == timeline.viewer);
        let mut ends = Vec::new();
        for seat in seats {
            ends.extend(self.draw_line(layer, seat, scale).map(|end| (seat, end)));
        }
        if timeline.firms > FEW_FIRMS && self.chart.figure != Figure::MarketPrice {
            self.draw_end_tokens(layer, &ends, scale.frame);
        }
    }

    /// Every firm's, or if they do not fit, the viewer's and the span of the others'.
    fn latest_figures(&self, room: f32) -> Vec<Tag> {
        let (timeline, chart) = (self.timeline, self.chart);
        let Some(last) = timeline.rounds.len().checked_sub(1) else { return Vec::new() };
        let latest = |seat: Seat| chart.values(timeline, seat).get(last).copied().flatten();
        let tag = |seat: Seat| {
            let words = match latest(seat) {
                Some(value) => chart.in_words(timeline, value),
                None if timeline.is_bust(seat) => say!("market-bust"),
                None => "–".to_owned(),
            };
            Tag { seat: Some(seat), words, font: Font { bold: Some(seat) == timeline.viewer, ..SMALL } }
        };
        let is_common = chart.figure == Figure::MarketPrice;
        let mut tags: Vec<Tag> = timeline.seats().map(tag).collect();
        if width_of(&tags) <= room && !is_common {
            return tags;
        }
        let viewer = timeline.viewer.filter(|_| !is_common);
        let others: Vec<f64> = timeline.seats().filter(|seat| Some(*seat) != viewer).filter_map(latest).collect();
        tags = viewer.map(tag).into_iter().collect();
        if let (Some(low), Some(high)) = (others.iter().copied().reduce(f64::min), others.into_iter().reduce(f64::max))
        {
            let [low, high] = [low, high].map(|value| chart.in_words(timeline, value));
            let span = if low == high { low } else { say!("market-span", low = low, high = high) };
            let words = if viewer.is_some() { say!("market-rivals-span", span = span) } else { span };
            tags.push(Tag { seat: None, words, font: SMALL });
        }
        while !tags.is_empty() && width_of(&tags) > room {
            tags.pop();
        }
        tags
    }

    /// Their names stand above the chart, where no firm's line can cross them: in the `room` at `start`, or in a line of their own.
    fn draw_levels(&self, layer: &mut Layer, scale: &mut Scale, mut start: Point, room: f32) {
        let muted = self.palette.muted;
        let name = |(value, name): &(f64, String)| format!("{name} {}", self.chart.in_words(self.timeline, *value));
        let words = self.chart.levels.iter().map(name).collect::<Vec<_>>().join(" · ");
        if words.is_empty() {
            return;
        }
        let frame = scale.frame;
        if LEGEND_DASH + SMALL.width(&words) > room {
            start = point(frame.x, frame.y + 3.0);
            scale.frame = Rect { y: frame.y + 18.0, height: frame.height - 18.0, ..frame };
        }
        let words = SMALL.shortened(&words, frame.right() - start.x - LEGEND_DASH);
        layer.dash(Outline::Line(vec![start, start + point(LEGEND_DASH - 6.0, 0.0)]), muted, 1.0);
        layer.label(words, start + point(LEGEND_DASH, 0.0), Align::Left, SMALL, muted);
        for (value, _) in &self.chart.levels {
            layer.dash(scale.across(*value), muted, 1.0);
        }
    }

    /// Beside the title. Gives where the title's line goes on.
    fn name_companion(&self, layer: &mut Layer, start: Point) -> Point {
        let is_drawn = !self.chart.companions(self.timeline).is_empty();
        let Some(companion) = self.chart.companion.as_ref().filter(|_| is_drawn) else { return start };
        let muted = self.palette.muted;
        layer.dash(Outline::Line(vec![start, start + point(LEGEND_DASH - 6.0, 0.0)]), muted, 1.5);
        layer.label(&companion.name, start + point(LEGEND_DASH, 0.0), Align::Left, SMALL, muted);
        start + point(LEGEND_DASH + SMALL.width(&companion.name) + 12.0, 0.0)
    }

    fn draw_companions(&self, layer: &mut Layer, scale: Scale) {
        for (seat, values) in self.chart.companions(self.timeline) {
            let at = |(round, value): (usize, &Option<f64>)| {
                Some(point(self.timeline.strip(scale.frame, round).centre().x, scale.y((*value)?)))
            };
            let points: Vec<Option<Point>> = (1..).zip(values).map(at).collect();
            for stretch in points.split(Option::is_none) {
                let color = hue(seat, self.palette);
                match stretch {
                    [] => {}
                    [Some(lone)] => layer.stroke(Outline::circle(*lone, 2.5), color, 1.2),
                    _ => layer.dash(Outline::Line(stretch.iter().flatten().copied().collect()), color, 1.5),
                }
            }
        }
    }

    fn shade_below_zero(&self, layer: &mut Layer, scale: Scale) {
        let Some(name) = self.chart.below_zero.as_ref().filter(|_| scale.range[0] < 0.0) else { return };
        let band = Rect { y: scale.y(0.0), height: scale.frame.bottom() - scale.y(0.0), ..scale.frame };
        layer.fill(Outline::rounded(band, 0.0), self.palette.bad.faded(0.1));
        if band.height >= SMALL.size {
            layer.label(name, point(band.right() - 4.0, band.centre().y), Align::Right, SMALL, self.palette.bad);
        }
    }

    fn draw_ticks(&self, layer: &mut Layer, scale: Scale) {
        let frame = scale.frame;
        let has_figures = !self.timeline.rounds.is_empty()
            || (matches!(self.chart.figure, Figure::Decision(_)) && self.chart.companion.is_none());
        for (place, (value, words)) in tick_labels(self.timeline, self.chart).into_iter().enumerate() {
            let y = scale.y(value);
            let is_crowded = place == 2 && (y - frame.y).min(frame.bottom() - y) <= 16.0;
            // The line between profit and loss is there even with no room for its figure.
            if !is_crowded || value == 0.0 {
                layer.stroke(scale.across(value), self.palette.line, 1.0);
            }
            if has_figures && !is_crowded {
                layer.label(words, point(frame.x - 5.0, y), Align::Right, SMALL, self.palette.muted);
            }
        }
    }

    fn draw_shocks(&self, layer: &mut Layer, frame: Rect) {
        for shock in &self.timeline.shocks {
            let x = self.timeline.strip(frame, *shock).x;
            layer.dash(Outline::Line(vec![point(x, frame.y), point(x, frame.bottom())]), self.palette.bad, 1.0);
            if self.is_first {
                let (shift, align) = if x > frame.x + 50.0 { (-4.0, Align::Right) } else { (4.0, Align::Left) };
                layer.label(say!("market-shock"), point(x + shift, frame.y + 8.0), align, SMALL, self.palette.bad);
            }
        }
    }

    /// Gives the line's end.
    fn draw_line(&self, layer: &mut Layer, seat: Seat, scale: Scale) -> Option<Point> {
        let (timeline, palette) = (self.timeline, self.palette);
        let is_common = self.chart.figure == Figure::MarketPrice;
        let (is_viewer, is_few) = (Some(seat) == timeline.viewer, timeline.firms <= FEW_FIRMS);
        // Side by side, so that equal figures leave a few firms all in view.
        // In a low chart, a wide gap would pass for a difference.
        let gap = if is_few && !is_common { (scale.frame.height / 60.0).min(3.0) } else { 0.0 };
        let shift = gap * (seat.index() as f32 - (timeline.firms - 1) as f32 / 2.0);
        let mut points = Vec::new();
        for (round, value) in (1..).zip(self.chart.values(timeline, seat)) {
            let x = timeline.strip(scale.frame, round).centre().x;
            points.push(value.map(|value| point(x, scale.y(value) + shift)));
        }
        let (color, width) = match hue(seat, palette) {
            _ if is_common => (palette.ink, 2.0),
            hue if is_viewer => (hue, 3.0),
            hue if is_few => (hue, 2.0),
            hue if timeline.viewer.is_some() => (hue.mixed(palette.surface, 0.4), 1.3),
            hue => (hue, 1.5),
        };
        let has_tokens = (is_few || is_viewer) && timeline.strip(scale.frame, 1).width >= ROOM_FOR_TOKENS;
        for stretch in points.split(Option::is_none) {
            let stretch: Vec<Point> = stretch.iter().flatten().copied().collect();
            match stretch[..] {
                [] => continue,
                [lone] if is_common || !(is_few || is_viewer) => layer.fill(Outline::circle(lone, 2.5), color),
                [lone] => draw_token(layer, seat, lone, 3.4, palette),
                _ => layer.stroke(Outline::Line(stretch.clone()), color, width),
            }
            if has_tokens && !is_common && stretch.len() > 1 {
                for at in stretch {
                    draw_token(layer, seat, at, 3.4, palette);
                }
            }
        }
        for (round, _) in timeline.slips.iter().filter(|(_, slipped)| *slipped == seat && self.is_first) {
            if let Some(Some(at)) = points.get(round.wrapping_sub(1)).filter(|_| is_few || is_viewer) {
                layer.stroke(Outline::circle(*at, 6.5), palette.ink, 1.2);
            }
        }
        let end = (*points.last()?)?;
        if timeline.is_bust(seat) && !is_common {
            for arm in [point(4.5, 4.5), point(4.5, -4.5)] {
                layer.stroke(Outline::Line(vec![end - arm, end + arm]), palette.bad, 2.2);
            }
        }
        Some(end)
    }

    /// Each takes the free place that is nearest to its line's end.
    fn draw_end_tokens(&self, layer: &mut Layer, ends: &[(Seat, Point)], frame: Rect) {
        let mut taken: Vec<Point> = Vec::new();
        for &(seat, end) in ends.iter().rev() {
            let rows = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0].into_iter();
            let places = rows.flat_map(|row| (1..=TOKEN_COLUMNS).map(move |column| point(f32::from(column), row)));
            let is_free = |at: &Point| {
                (frame.y - 1.0..=frame.bottom() + 1.0).contains(&at.y)
                    && taken.iter().all(|other| other.distance(*at) >= TOKEN_PITCH - 0.5)
            };
            if let Some(at) = places.map(|place| end + place * TOKEN_PITCH).find(is_free) {
                draw_token(layer, seat, at, 3.8, self.palette);
                taken.push(at);
            }
        }
    }
}
