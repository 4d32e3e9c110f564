//! A campaign as a winding path, with an opponent at each step.

use std::rc::Rc;
use std::sync::Arc;

use super::state::Message;
use crate::arena::workshop::Settings;
use crate::base::scene::celebration::draw_star;
use crate::base::scene::{Align, Color, Curve, Font, Layer, Outline, Palette, Point, Rect, Scene, Size, point};
use crate::base::text::say;
use crate::studio::campaign::{Campaign, stars_of};
use crate::studio::view::{Length, Picture, Surface, Target};
use crate::teach::lessons::Lesson;

/// The room for one step, where the map may be as high as it likes.
const CELL: Size = Size { width: 118.0, height: 136.0 };
/// Left and right, for the path to turn in.
const MARGIN: f32 = 16.0;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Solved { stars: u8 },
    Next,
    Open,
    Waiting,
}

struct Stop {
    lesson: Arc<Lesson>,
    state: State,
}

/// For a map that scrolls.
pub fn height_for(campaign: &Campaign, width: f32) -> f32 {
    let columns = ((width - 4.0 * MARGIN) / CELL.width).clamp(2.0, 6.0) as usize;
    campaign.steps.len().div_ceil(columns) as f32 * CELL.height
}

pub fn view<'a>(campaign: &Campaign, settings: &Settings, height: Length) -> Picture<'a, Message> {
    let passed = campaign.passed(settings);
    let next = campaign.next(settings).map(|next| &next.key);
    let stop = |(place, lesson): (usize, &Arc<Lesson>)| {
        let state = match stars_of(lesson, settings) {
            0 if Some(&lesson.key) == next => State::Next,
            0 if place > passed && settings.is_beginner == Some(true) => State::Waiting,
            0 => State::Open,
            stars => State::Solved { stars },
        };
        Stop { lesson: lesson.clone(), state }
    };
    let stops: Rc<[Stop]> = campaign.steps.iter().enumerate().map(stop).collect();
    let waiting = stops.iter().filter(|stop| stop.state == State::Waiting).count();
    let rest = if waiting > 0 { say!("map-waiting", count = waiting) } else { say!("map-all-open") };
    let drawn = stops.clone();
    Picture::new(Length::Fill, height, move |surface| scene(&drawn, passed, surface))
        .named(say!("map-name"))
        .described(vec![rest])
        .targets(move |size| targets(&stops, size))
}

fn targets(stops: &[Stop], size: Size) -> Vec<Target<Message>> {
    let grid = Grid::new(stops.len(), size);
    let mut targets = Vec::new();
    for (place, Stop { lesson, state }) in stops.iter().enumerate() {
        let state = match state {
            State::Solved { stars } => {
                say!("stars-of", stars = usize::from(*stars), most = usize::from(Settings::MOST_STARS))
            }
            State::Next => say!("map-next"),
            State::Open => say!("map-open"),
            State::Waiting => continue,
        };
        let value = Some(say!("map-step", step = place + 1, name = lesson.opponent_name(), state = state));
        targets.push(Target { value, ..Target::new(lesson.title(), grid.cell(place), Message::Open(lesson.clone())) });
    }
    targets
}

/// Rows that run left and right by turns.
struct Grid {
    columns: usize,
    cell: Size,
}

impl Grid {
    /// With the largest cells that fit.
    fn new(count: usize, size: Size) -> Self {
        let with = |columns: usize| {
            let width = (size.width - 2.0 * MARGIN).max(1.0) / columns as f32;
            Self { columns, cell: Size { width, height: size.height / count.div_ceil(columns).max(1) as f32 } }
        };
        (2..=10).map(with).max_by(|a, b| a.scale().total_cmp(&b.scale())).unwrap_or_else(|| with(1))
    }

    fn scale(&self) -> f32 {
        (self.cell.width / CELL.width).min(self.cell.height / CELL.height)
    }

    fn radius(&self) -> f32 {
        37.0 * self.scale().min(1.6)
    }

    fn cell(&self, place: usize) -> Rect {
        let (row, along) = (place / self.columns, place % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let Size { width, height } = self.cell;
        Rect::new(MARGIN + column as f32 * width, row as f32 * height, width, height)
    }

    /// Every other one lies a little higher, so that the path winds.
    fn centre(&self, place: usize) -> Point {
        self.cell(place).centre() - point(0.0, self.radius() * if place.is_multiple_of(2) { 0.2 } else { 0.42 })
    }

    /// From this step to the next.
    fn path(&self, place: usize) -> Outline {
        let (from, to) = (self.centre(place), self.centre(place + 1));
        let onwards = point(if (place / self.columns).is_multiple_of(2) { 1.0 } else { -1.0 }, 0.0) * self.cell.width;
        let turns = (place + 1).is_multiple_of(self.columns);
        let [leaving, arriving] = if turns { [onwards * 0.62; 2] } else { [onwards * 0.5, onwards * -0.5] };
        Outline::Curve(Curve([from, from + leaving, to + arriving, to]))
    }
}

fn scene(stops: &[Stop], passed: usize, surface: Surface) -> Scene {
    let palette = surface.palette;
    let grid = Grid::new(stops.len(), surface.size);
    let mut layer = Layer::default();
    for (row, color) in (0..stops.len().div_ceil(grid.columns)).zip(palette.brights.iter().take(6).cycle()) {
        let land = Rect::new(0.0, row as f32 * grid.cell.height, surface.size.width, grid.cell.height);
        layer.fill(Outline::rounded(land.grown(-2.0), 20.0), palette.surface.mixed(*color, 0.2));
    }
    for place in 0..stops.len().saturating_sub(1) {
        let is_walked = place < passed;
        layer.stroke(grid.path(place), if is_walked { palette.gold } else { palette.surface }, 0.4 * grid.radius());
        if !is_walked {
            layer.dash(grid.path(place), palette.muted.faded(0.6), 2.0);
        }
    }
    for (place, stop) in stops.iter().enumerate() {
        let is_hovered = surface.hover.is_some_and(|at| grid.cell(place).contains(at));
        draw_stop(&mut layer, stop, place, &grid, is_hovered, palette);
    }
    layer.into()
}

fn draw_stop(layer: &mut Layer, stop: &Stop, place: usize, grid: &Grid, is_hovered: bool, palette: &Palette) {
    let (centre, is_waiting) = (grid.centre(place), stop.state == State::Waiting);
    let radius = grid.radius() * if stop.state == State::Next { 1.12 } else { 1.0 };
    let rim = match stop.state {
        State::Solved { .. } => palette.gold,
        State::Next => palette.accent,
        State::Open | State::Waiting => palette.line,
    };
    if stop.state == State::Next || (is_hovered && !is_waiting) {
        layer.fill(Outline::circle(centre, radius + 7.0), palette.accent.faded(0.25));
    }
    layer.fill(Outline::circle(centre + point(0.0, 3.0), radius), rim.shaded());
    layer.fill(Outline::circle(centre, radius), rim);
    layer.fill(Outline::circle(centre, radius - 3.5), palette.surface);
    let face = stop.lesson.opponent().face();
    let face = if stop.state == State::Next { face.glad() } else { face };
    face.draw(layer, Rect::around(centre, 1.5 * radius, 1.5 * radius));
    if is_waiting {
        layer.fill(Outline::circle(centre, radius - 3.5), palette.surface.faded(0.72));
    }
    if let State::Solved { stars } = stop.state {
        for (number, [x, y]) in (1..).zip([[-0.56, 0.8], [0.0, 0.94], [0.56, 0.8]]) {
            draw_star(layer, centre + point(x, y) * radius, 0.3 * radius, number <= stars, palette);
        }
    }
    let badge = centre - point(0.82, 0.72) * radius;
    let (ground, ink) = match stop.state {
        State::Solved { .. } => (palette.gold, Color::BLACK),
        State::Next => (palette.accent, palette.on_accent),
        State::Open | State::Waiting => (palette.line, palette.ink),
    };
    layer.fill(Outline::circle(badge, 11.5), ground);
    layer.label((place + 1).to_string(), badge, Align::Centre, Font::bold(12.5), ink);
    let font = Font::bold((13.0 * grid.scale()).clamp(11.0, 17.0));
    let name = font.shortened(&stop.lesson.opponent_name(), grid.cell.width - 8.0);
    let below = centre + point(0.0, 1.3 * grid.radius() + 0.7 * font.size);
    layer.label(name, below, Align::Centre, font, if is_waiting { palette.muted } else { palette.ink });
}
