//! What a mouse, a pen or a finger does on a canvas.

use serde::Deserialize;

use crate::base::chance::Seed;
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
    /// The canvas is on a touch screen.
    Touched,
    /// From a host that has followed the pointer by itself.
    Finished(Gesture),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Plain,
    /// Adds to the selection, or draws a box.
    Select,
    Pan,
}

/// Names a world, or a thing in it, by what it is and not by where it lies.
/// So a gesture on something that has gone meanwhile finds nothing, and never its successor.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Hash)]
pub struct Key(pub u64);

impl From<Seed> for Key {
    fn from(seed: Seed) -> Self {
        // JavaScript's numbers hold 53 bits.
        Self(seed.0 >> 16)
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub struct Gesture {
    pub world: Key,
    /// With `shift`, the camera as the user saw it at the end.
    pub scale: f32,
    pub shift: Point,
    pub act: Act,
}

/// Its points are in the world's units, so an act that is heard twice moves nothing twice.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// Only the camera has moved.
    Look,
    /// The pointer rests on this card, or on none.
    Rest(Option<Key>),
    /// With `adds`, Shift was held.
    Tap {
        on: Spot,
        at: Point,
        adds: bool,
    },
    /// The first of the two has been reported as a tap.
    DoubleTap {
        on: Spot,
        at: Point,
    },
    /// `to` is where its top left corner went.
    Move {
        card: Key,
        to: Point,
        with_selection: bool,
        into: Option<Key>,
    },
    /// With no card, it ended on an empty place.
    Wire {
        socket: Key,
        card: Option<Key>,
        at: Point,
    },
    Box {
        from: Point,
        to: Point,
    },
    /// What a button's `on_grab` has just picked up. `at` is the middle of its upper edge.
    Drop {
        at: Point,
        into: Option<Key>,
    },
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub enum Spot {
    Card(Key),
    Socket(Key),
    Wire(Key),
    Nothing,
}
