//! The market's charts, one above the other, over the same rounds.

use super::firms::{SMALL, draw_token, hue, write_pair};
use crate::base::number;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::business::firm::Firm;
use crate::games::business::rules::Books;

pub const AXIS: f32 = 34.0;
const TITLE: f32 = 24.0;
const STRIPS: f32 = 70.0;
const LEGEND_DASH: f32 = 18.0;
/// The room that both firms' latest prices take, at the end of the title's line.
const LATEST_FIGURES: f32 = 110.0;
/// With less room for a round, its tokens would run together.
const ROOM_FOR_TOKENS: f32 = 9.0;

type Figure<'a> = Box<dyn Fn(&Firm) -> f64 + 'a>;

/// A settled round.
pub struct Round {
    pub books: Books,
    pub has_slipped: [bool; Seat::MOST],
    /// A firm that was bust before it made no choice.
    pub took_part: [bool; 2],
}

pub struct Plot<'a> {
    title: String,
    /// `None` draws each firm's choices as a strip.
    figure: Option<Figure<'a>>,
    /// Only the chart of the choices has a fixed one.
    range: Option<[f64; 2]>,
    levels: Vec<(f64, String)>,
}

impl<'a> Plot<'a> {
    pub fn new(title: String, figure: impl Fn(&Firm) -> f64 + 'a) -> Self {
        Self { figure: Some(Box::new(figure)), ..Self::strips(title) }
    }

    pub fn strips(title: String) -> Self {
        Self { title, figure: None, range: None, levels: Vec::new() }
    }

    /// `levels` are named lines across it.
    pub fn of_choices(self, range: [f64; 2], levels: Vec<(f64, String)>) -> Self {
        Self { range: Some(range), levels, ..self }
    }
}

pub struct Timeline<'a> {
    pub rounds: &'a [Round],
    pub most: u16,
    pub shock: Option<u16>,
    pub palette: &'a Palette,
}

/// The next round figure at or beyond this one, away from 0.
fn tidy(figure: f64) -> f64 {
    let unit = libm::pow(10.0, libm::log10(figure.abs().max(1.0)).floor());
    let tops = [0.0, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 10.0].map(|top| top * unit);
    tops.into_iter().find(|top| *top >= figure.abs()).unwrap_or(figure).copysign(figure)
}

impl Timeline<'_> {
    pub fn draw(&self, layer: &mut Layer, plots: &[Plot<'_>], area: Rect) {
        let palette = self.palette;
        let strips = plots.iter().filter(|plot| plot.figure.is_none()).count() as f32;
        let shared = (area.height - strips * STRIPS) / (plots.len() as f32 - strips);
        let mut frame = Rect::new(area.x + AXIS, area.y + TITLE, area.width - AXIS, 0.0);
        for plot in plots {
            frame.height = if plot.figure.is_some() { shared } else { STRIPS } - TITLE - 6.0;
            layer.label(&plot.title, point(frame.x, frame.y - 13.0), Align::Left, Font::bold(12.0), palette.muted);
            match &plot.figure {
                Some(figure) => self.draw_lines(layer, plot, figure, frame),
                None => self.draw_strips(layer, frame),
            }
            frame.y += frame.height + TITLE + 6.0;
        }
        let fitting = (frame.width / 46.0) as u16;
        let every =
            [1, 2, 5, 10, 25, 50, 100, 250].into_iter().find(|every| self.most / every <= fitting).unwrap_or(500);
        for round in (1..=self.most).filter(|round| round % every == 0 || (*round == 1 && every > 2)) {
            let words = round.to_string();
            let x = self.x(frame, round).min(frame.right() - SMALL.width(&words) / 2.0);
            layer.label(words, point(x, area.bottom() + 8.0), Align::Centre, SMALL, palette.muted);
        }
    }

    fn x(&self, frame: Rect, round: u16) -> f32 {
        frame.x + frame.width * (f32::from(round) - 0.5) / f32::from(self.most)
    }

    fn draw_lines(&self, layer: &mut Layer, plot: &Plot<'_>, figure: &dyn Fn(&Firm) -> f64, frame: Rect) {
        let palette = self.palette;
        let title_y = frame.y - 13.0;
        let levels = if frame.height > 60.0 { &plot.levels[..] } else { &[] };
        let frame = self.draw_legend(layer, &plot.title, levels, frame);
        let figures = self.rounds.iter().flat_map(|round| &round.books.firms).map(figure);
        let seen = figures.fold([0.0, 0.0], |[low, high], one| [one.min(low), one.max(high)]);
        let [low, high] = plot.range.unwrap_or([tidy(seen[0]), tidy(seen[1].max(1.0))]);
        let y = |value: f64| frame.bottom() - frame.height * ((value - low) / (high - low)) as f32;
        let across = |value: f64| Outline::Line(vec![point(frame.x, y(value)), point(frame.right(), y(value))]);
        let has_room = |value: &f64| (y(*value) - frame.y).min(frame.bottom() - y(*value)) > 16.0;
        let middle = Some(if low < 0.0 { 0.0 } else { (low + high) / 2.0 }).filter(has_room);
        for value in [low, high].into_iter().chain(middle) {
            layer.stroke(across(value), palette.line, 1.0);
            if !self.rounds.is_empty() || plot.range.is_some() {
                layer.label(number::brief(value), point(frame.x - 5.0, y(value)), Align::Right, SMALL, palette.muted);
            }
        }
        for (value, _) in levels {
            layer.dash(across(*value), palette.muted, 1.0);
        }
        if let Some(x) = self.shock.map(|shock| self.x(frame, shock) - frame.width / f32::from(self.most) / 2.0) {
            layer.dash(Outline::Line(vec![point(x, frame.y), point(x, frame.bottom())]), palette.bad, 1.0);
            if plot.range.is_some() {
                let at = point(x.clamp(frame.x + 64.0, frame.right() - 130.0), title_y);
                layer.label(say!("market-shock"), at, Align::Centre, SMALL, palette.bad);
            }
        }
        for seat in Seat::BOTH {
            // Side by side, so that equal figures leave both in view.
            let at = |round: &Round| {
                let shift = [-1.5, 1.5][seat.index()];
                point(self.x(frame, round.books.rounds), y(figure(&round.books.firms[seat.index()])) + shift)
            };
            self.draw_line(layer, seat, at, plot.range.is_some(), frame);
        }
        if let Some(last) = self.rounds.last() {
            let latest = |seat: Seat| {
                if last.took_part[seat.index()] {
                    number::money(figure(&last.books.firms[seat.index()]))
                } else {
                    say!("market-bust")
                }
            };
            write_pair(layer, Seat::BOTH.map(latest), point(frame.right(), title_y), SMALL, palette);
        }
    }

    /// Names the levels above the chart, where no firm's line can cross the words. Gives the room that is left.
    fn draw_legend(&self, layer: &mut Layer, title: &str, levels: &[(f64, String)], mut frame: Rect) -> Rect {
        if levels.is_empty() {
            return frame;
        }
        let named: Vec<String> =
            levels.iter().map(|(value, name)| format!("{name} {}", number::brief(*value))).collect();
        let words = named.join(" · ");
        let width = LEGEND_DASH + 6.0 + SMALL.width(&words);
        let mut start = point(frame.x + Font::bold(12.0).width(title) + 16.0, frame.y - 13.0);
        if start.x + width > frame.right() - LATEST_FIGURES {
            start = point(frame.x.min(frame.right() - width), frame.y + 3.0);
            frame = Rect { y: frame.y + 16.0, height: frame.height - 16.0, ..frame };
        }
        layer.dash(Outline::Line(vec![start, start + point(LEGEND_DASH, 0.0)]), self.palette.muted, 1.0);
        layer.label(words, start + point(LEGEND_DASH + 6.0, 0.0), Align::Left, SMALL, self.palette.muted);
        frame
    }

    fn draw_line(&self, layer: &mut Layer, seat: Seat, at: impl Fn(&Round) -> Point, shows_slips: bool, frame: Rect) {
        let palette = self.palette;
        let own = self.rounds.iter().filter(|round| round.took_part[seat.index()]);
        let line: Vec<Point> = own.clone().map(&at).collect();
        if line.len() > 1 {
            layer.stroke(Outline::Line(line), hue(seat, palette), 2.0);
        }
        for round in own {
            if frame.width / f32::from(self.most) >= ROOM_FOR_TOKENS || self.rounds.len() == 1 {
                draw_token(layer, seat, at(round), 3.0, palette);
            }
            if shows_slips && round.has_slipped[seat.index()] {
                layer.stroke(Outline::circle(at(round), 6.5), palette.ink, 1.2);
            }
            if round.books.firms[seat.index()].is_bust {
                for arm in [point(5.0, 5.0), point(5.0, -5.0)] {
                    layer.stroke(Outline::Line(vec![at(round) - arm, at(round) + arm]), palette.bad, 2.5);
                }
            }
        }
    }

    /// A defection is a tall, solid bar, and cooperation a thin line.
    fn draw_strips(&self, layer: &mut Layer, frame: Rect) {
        let palette = self.palette;
        let step = frame.width / f32::from(self.most);
        for seat in Seat::BOTH {
            let y = frame.y + frame.height * [0.2, 0.75][seat.index()];
            let choice = |round: &Round| round.books.firms[seat.index()].last_choice;
            draw_token(layer, seat, point(frame.x - 14.0, y), 5.0, palette);
            layer.fill(Outline::rounded(Rect::new(frame.x, y - 9.0, frame.width, 18.0), 0.0), palette.ground);
            for run in self.rounds.chunk_by(|a, b| choice(a) == choice(b)) {
                let left = self.x(frame, run[0].books.rounds) - step / 2.0;
                let height = [3.0, 18.0][usize::from(choice(&run[0]))];
                let bar = Rect::new(left, y - height / 2.0, step * run.len() as f32, height);
                layer.fill(Outline::rounded(bar, 0.0), hue(seat, palette));
            }
            for round in self.rounds.iter().filter(|round| round.has_slipped[seat.index()]) {
                layer.stroke(Outline::circle(point(self.x(frame, round.books.rounds), y), 4.0), palette.ink, 1.2);
            }
        }
        if let Some(last) = self.rounds.last()
            && frame.width > 420.0
        {
            let name =
                |firm: Firm| say!("move-in-prisoners-dilemma", name = if firm.last_choice == 0 { "c" } else { "d" });
            write_pair(
                layer,
                Seat::BOTH.map(|seat| name(last.books.firms[seat.index()])),
                point(frame.right(), frame.y - 13.0),
                SMALL,
                palette,
            );
        }
    }
}
