//! What a mouse, a pen or a finger does on a canvas.

use crate::base::scene::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down(Point, Grip),
    Moved(Point),
    /// Also when it happens outside the canvas.
    Up(Point),
    DoubleClick(Point),
    Zoom {
        at: Point,
        notches: f32,
    },
    Scroll(Point),
    Resized(Size),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Plain,
    /// Adds to the selection, or draws a box.
    Select,
    Pan,
}
