//! What the pointer is in the middle of. Its points are on the screen.

use crate::base::scene::Point;
use crate::engine::diagram::Port;

#[derive(Clone, Debug, Default)]
pub struct Gesture {
    pub kind: GestureKind,
    pub began: Point,
    pub at: Point,
    pub has_strayed: bool,
    /// The wire that a dragged block would go into.
    pub over_wire: Option<Port>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum GestureKind {
    #[default]
    Idle,
    Panning,
    Boxing,
    Moving(String),
    /// `is_held` is false after a click on the exit, while a click on a block is awaited.
    Wiring {
        from: Port,
        is_held: bool,
    },
    /// A block from the palette, and the exit that was waiting for one when it was picked up.
    Carrying {
        block: String,
        after: Option<Port>,
    },
}

impl Gesture {
    /// Whether the pointer is down.
    pub fn is_held(&self) -> bool {
        !matches!(self.kind, GestureKind::Idle | GestureKind::Wiring { is_held: false, .. })
    }
}
