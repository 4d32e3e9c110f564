//! Boards, graphs and charts. The host knows their size and the palette, and asks for a scene with those.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use super::canvas::Canvas;
use super::style::Length;
use crate::base::scene::{Palette, Point, Rect, Scene, Size};

/// What a picture is drawn for.
#[derive(Clone, Copy, PartialEq)]
pub struct Surface {
    pub size: Size,
    pub palette: &'static Palette,
    /// Where the pointer or the keyboard's cursor is, on a picture that has targets.
    pub hover: Option<Point>,
    /// How much of the animation is still to come, from 1 down to 0.
    pub unfinished: f32,
}

impl Surface {
    pub fn still(size: Size, palette: &'static Palette) -> Self {
        Self { size, palette, hover: None, unfinished: 0.0 }
    }
}

pub struct Picture<'a, M> {
    /// For those who cannot see it. It is empty for an ornament.
    pub name: String,
    /// What it shows, line by line. A screen reader gets this in place of the words that are drawn.
    pub description: Vec<String>,
    pub width: Length,
    pub height: Length,
    pub draw: Box<dyn Fn(Surface) -> Scene + 'a>,
    pub targets: Option<Targets<'a, M>>,
    /// Makes it a board that can be read and played cell by cell.
    pub grid: Option<Grid<'a>>,
    /// How far its game has come. A press that was made at another stage is dropped.
    pub stage: usize,
    /// While it stays the same, so does the scene, and a host need not draw it again.
    pub content_key: Option<u64>,
    /// Sent for a press beside every target.
    pub on_miss: Option<M>,
    pub canvas: Option<Canvas<'a, M>>,
    pub animation: Option<Animation>,
}

/// What can be pressed at a size, with what lies on top first.
pub type Targets<'a, M> = Box<dyn Fn(Size) -> Vec<Target<M>> + 'a>;

/// The cells at a size, in rows from the top left.
pub type Grid<'a> = Box<dyn Fn(Size) -> Vec<Vec<Cell>> + 'a>;

pub struct Cell {
    /// Where it is and what it holds.
    pub name: String,
    pub area: Rect,
}

pub struct Target<M> {
    pub name: String,
    /// What is drawn in it, such as a score.
    pub value: Option<String>,
    /// The cells whose middles it covers stand for it.
    pub is_on_grid: bool,
    pub area: Rect,
    pub on_press: M,
    /// With Shift, the right button or a long press, if that does something else.
    pub on_second_press: Option<M>,
}

impl<M> Target<M> {
    pub fn new(name: impl ToString, area: Rect, on_press: M) -> Self {
        Self { name: name.to_string(), value: None, is_on_grid: false, area, on_press, on_second_press: None }
    }
}

/// The host plays it once, from when it first shows it. So a screen needs no clock.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animation {
    /// A later one has a higher number.
    pub number: u64,
    pub duration: Duration,
}

impl Animation {
    pub fn new(duration: Duration) -> Self {
        static NEXT_NUMBER: AtomicU64 = AtomicU64::new(1);
        Self { number: NEXT_NUMBER.fetch_add(1, Ordering::Relaxed), duration }
    }
}

impl<'a, M> Picture<'a, M> {
    pub fn new(width: impl Into<Length>, height: impl Into<Length>, draw: impl Fn(Surface) -> Scene + 'a) -> Self {
        Self {
            name: String::new(),
            description: Vec::new(),
            width: width.into(),
            height: height.into(),
            draw: Box::new(draw),
            targets: None,
            grid: None,
            stage: 0,
            content_key: None,
            on_miss: None,
            canvas: None,
            animation: None,
        }
    }

    pub fn named(self, name: impl ToString) -> Self {
        Self { name: name.to_string(), ..self }
    }

    pub fn described(self, description: Vec<String>) -> Self {
        Self { description, ..self }
    }

    pub fn targets(self, targets: impl Fn(Size) -> Vec<Target<M>> + 'a) -> Self {
        Self { targets: Some(Box::new(targets)), ..self }
    }

    pub fn grid(self, stage: usize, cells: impl Fn(Size) -> Vec<Vec<Cell>> + 'a) -> Self {
        Self { grid: Some(Box::new(cells)), stage, ..self }
    }

    /// For a picture that is dear to draw. The key must change whenever anything in it does.
    pub fn unchanged(self, content_key: u64) -> Self {
        Self { content_key: Some(content_key), ..self }
    }

    pub fn on_miss(self, on_miss: Option<M>) -> Self {
        Self { on_miss, ..self }
    }

    pub fn canvas(self, canvas: Canvas<'a, M>) -> Self {
        Self { canvas: Some(canvas), ..self }
    }

    pub fn animation(self, animation: Option<Animation>) -> Self {
        Self { animation, ..self }
    }

    pub fn targets_at(&self, size: Size) -> Vec<Target<M>> {
        self.targets.as_ref().map(|targets| targets(size)).unwrap_or_default()
    }
}
