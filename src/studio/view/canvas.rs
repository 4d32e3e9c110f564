//! A picture that is dragged and zoomed.
//!
//! A host that is near its session passes on every move of the pointer, and draws the picture again.
//! One that is far from it takes the [`World`], follows the pointer by itself, and reports each finished gesture.

use super::pointer::{Key, Pointer};
use crate::base::scene::{Curve, Layer, Palette, Placement, Point, Rect, Size};

/// It hears all that the pointer does, so its picture's targets only serve the keyboard.
pub struct Canvas<'a, M> {
    /// As the screen knows it. The host sends `Pointer::Resized` if it is another.
    pub size: Size,
    /// Whether it wants the pointer's moves though no button went down on it.
    pub follows_pointer: bool,
    pub on_pointer: Box<dyn Fn(Pointer) -> M + 'a>,
    pub cursor: Box<dyn Fn(Point) -> Cursor + 'a>,
    pub world: Box<dyn Fn(&Palette) -> World + 'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cursor {
    Arrow,
    Finger,
    Crosshair,
    Grab,
}

/// All that is on a canvas, in its own units, from the back to the front.
pub struct World {
    /// Another graph or tree has another key.
    pub key: Key,
    pub camera: Placement,
    /// The cards that are too many to draw, and lie furthest from the view.
    pub far: Vec<(Key, Rect)>,
    pub ornaments: Vec<Ornament>,
    pub wires: Vec<Wire>,
    pub cards: Vec<Card>,
    /// A socket whose wire waits for a card, and where that wire ends for now.
    pub waiting: Option<(Key, Point)>,
    pub mode: Mode,
    /// Whether the session has heard `Pointer::Touched`.
    pub uses_fingers: bool,
}

/// What the pointer can do, besides moving the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    /// Cards are pressed, and tell more of themselves when the pointer rests on them.
    Explore,
    /// Cards and wires are selected, but stay as they are.
    Read,
    Edit,
    /// As if Shift were held.
    Select,
}

/// What cannot be pressed.
pub struct Ornament {
    pub key: Key,
    /// The card or wire that it goes with, when that is dragged.
    pub owner: Option<Key>,
    pub drawing: Layer,
}

pub struct Wire {
    /// That of its socket.
    pub key: Key,
    /// The cards at its beginning and its end.
    pub ends: [Key; 2],
    pub curve: Curve,
    pub drawing: Layer,
}

pub struct Card {
    pub key: Key,
    pub area: Rect,
    pub sockets: Vec<Socket>,
    /// It is not dragged or wired to, but goes with this other card.
    pub owner: Option<Key>,
    pub is_selected: bool,
    /// It goes into a wire that it is dropped on.
    pub fits_wire: bool,
    pub drawing: Layer,
}

impl Card {
    pub fn new(key: Key, area: Rect, drawing: Layer) -> Self {
        Self { key, area, sockets: Vec::new(), owner: None, is_selected: false, fits_wire: false, drawing }
    }
}

/// Where a wire can begin.
pub struct Socket {
    pub key: Key,
    pub at: Point,
    /// What a mouse must hit. A finger gets more room.
    pub area: Rect,
}
