//! Turns pointer events into selections and edits. Positions are on the screen unless called `canvas`.

use super::{Edit, Editor, Opening, wiring};
use crate::base::scene::{Point, Rect, point};
use crate::engine::diagram::{Card, Diagram, Hit, Port, WIDTH};
use crate::engine::strategy::declaration::Roles;
use crate::studio::view::{Grip, Pointer};

/// A press that strays less than this is a click.
const STEADY: f32 = 5.0;
const WIRE_REACH: f32 = 7.0;
const ZOOM_PER_NOTCH: f32 = 1.15;

#[derive(Clone, Debug, Default)]
pub(super) struct Gesture {
    pub kind: Kind,
    pub began: Point,
    pub at: Point,
    pub has_strayed: bool,
    /// The wire that a dragged block would go into.
    pub over_wire: Option<Port>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Kind {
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
        !matches!(self.kind, Kind::Idle | Kind::Wiring { is_held: false, .. })
    }
}

impl Editor {
    /// Begins to drag a block from the palette. If it is let go before it reaches the canvas, it is just added.
    pub fn carry(&mut self, block: &str) {
        let kind = Kind::Carrying { block: block.to_owned(), after: self.wiring_from().cloned() };
        self.gesture = Gesture { kind, at: point(-1.0, -1.0), ..Gesture::default() };
    }

    /// Whether pointer moves matter even outside the canvas.
    pub fn is_gesturing(&self) -> bool {
        self.gesture.kind != Kind::Idle
    }

    /// The port whose wire is waiting for a block.
    pub fn wiring_from(&self) -> Option<&Port> {
        match &self.gesture.kind {
            Kind::Wiring { from, .. } => Some(from),
            _ => None,
        }
    }

    pub fn hit(&self, at: Point) -> Hit {
        self.diagram.hit(self.camera.placement.back(at), WIRE_REACH / self.camera.placement.scale)
    }

    pub fn pointer(&mut self, event: Pointer) {
        match event {
            Pointer::Down(at, grip) => self.press(at, grip),
            Pointer::Moved(at) => self.drag(at),
            Pointer::Up(at) => {
                self.drag(at);
                self.release(at);
            }
            Pointer::DoubleClick(at) => match self.hit(at) {
                Hit::Card(id) => self.open_node(&id),
                Hit::Nothing if !self.is_read_only() => {
                    self.opening = Some(Opening { after: None, at: Some(self.camera.placement.back(at)) })
                }
                _ => {}
            },
            Pointer::Zoom { at, notches } => self.camera.zoom(ZOOM_PER_NOTCH.powf(notches), at),
            Pointer::Scroll(by) => self.camera.pan(by),
            Pointer::Resized(size) => self.camera.resize(size),
        }
    }

    pub(super) fn cancel_gesture(&mut self) {
        if matches!(std::mem::take(&mut self.gesture).kind, Kind::Moving(_)) {
            self.redraw();
        }
    }

    fn press(&mut self, at: Point, grip: Grip) {
        let awaited = self.wiring_from().cloned();
        self.cancel_gesture();
        self.camera.hold();
        let kind = match (grip, self.hit(at)) {
            (Grip::Pan, _) => Kind::Panning,
            (_, hit) if let Some(from) = awaited => return self.finish_wire(from, hit, at),
            (Grip::Select, Hit::Card(id)) => {
                if !self.state.selection.shift_remove(&id) {
                    self.state.selection.insert(id);
                }
                Kind::Idle
            }
            (Grip::Select, _) => Kind::Boxing,
            (Grip::Plain, Hit::Port(from)) if !self.is_read_only() => Kind::Wiring { from, is_held: true },
            (Grip::Plain, Hit::Card(id) | Hit::Port(Port::Exit { node: id, .. })) => {
                if !self.state.selection.contains(&id) {
                    self.select([id.clone()]);
                }
                if self.is_read_only() { Kind::Idle } else { Kind::Moving(id) }
            }
            (Grip::Plain, Hit::Wire(port)) => {
                self.select([]);
                self.selected_wire = Some(port);
                Kind::Idle
            }
            (Grip::Plain, _) => Kind::Panning,
        };
        self.gesture = Gesture { kind, began: at, at, has_strayed: false, over_wire: None };
    }

    fn drag(&mut self, at: Point) {
        let step = at - std::mem::replace(&mut self.gesture.at, at);
        self.gesture.has_strayed |= match self.gesture.kind {
            Kind::Carrying { .. } => self.camera.screen().contains(at),
            _ => at.distance(self.gesture.began) > STEADY,
        };
        match self.gesture.kind.clone() {
            Kind::Panning => self.camera.pan(step),
            Kind::Moving(id) if self.gesture.has_strayed => {
                let mut moved = self.to_read(&self.shown);
                wiring::shift(&mut moved, &self.state.selection, self.dragged_by());
                self.diagram = Diagram::of(&moved, self.library());
                let is_free = self.state.selection.len() == 1 && !wiring::has_wires(&moved, &id);
                self.gesture.over_wire =
                    self.diagram.card(&id).filter(|_| is_free).and_then(|card| self.wire_for(card));
            }
            Kind::Carrying { .. } => self.gesture.over_wire = self.carried().and_then(|card| self.wire_for(&card)),
            _ => {}
        }
    }

    fn release(&mut self, at: Point) {
        let (by, carried) = (self.dragged_by(), self.carried());
        let gesture = std::mem::take(&mut self.gesture);
        self.gesture.at = at;
        match (gesture.kind.clone(), gesture.has_strayed) {
            (Kind::Panning, false) => self.select([]),
            (Kind::Boxing, _) => {
                let area = Rect::spanning(self.camera.placement.back(gesture.began), self.camera.placement.back(at));
                let boxed =
                    self.diagram.cards.iter().filter(|card| card.area.overlaps(area)).map(|card| card.id.clone());
                self.select(self.state.selection.iter().cloned().chain(boxed).collect::<Vec<_>>());
            }
            (Kind::Moving(id), false) => self.select([id]),
            (Kind::Moving(_), true) => {
                self.edit(Edit::Move { ids: self.state.selection.clone(), by, into: gesture.over_wire });
                self.redraw();
            }
            (Kind::Wiring { from, is_held: true }, true) if self.camera.screen().contains(at) => {
                self.finish_wire(from, self.hit(at), at)
            }
            (Kind::Wiring { is_held: true, .. }, true) => {}
            (Kind::Wiring { from, .. }, _) => {
                self.gesture = Gesture { kind: Kind::Wiring { from, is_held: false }, ..gesture }
            }
            (Kind::Carrying { block, after }, false) => {
                self.opening = Some(Opening { after, at: None });
                self.add_block(&block);
            }
            (Kind::Carrying { block, after }, true) if let Some(card) = carried => {
                self.camera.hold();
                self.edit(Edit::Add { block, at: Some(card.inlet()), after: gesture.over_wire.or(after) });
            }
            _ => {}
        }
    }

    /// A wire that ends on nothing asks for a new block there.
    fn finish_wire(&mut self, from: Port, hit: Hit, at: Point) {
        match hit {
            Hit::Port(port) if port == from => {}
            Hit::Card(to) | Hit::Port(Port::Exit { node: to, .. }) if from.node() != Some(&to) => {
                self.edit(Edit::Connect { from, to });
            }
            Hit::Card(_) | Hit::Port(_) => {}
            Hit::Wire(_) | Hit::Nothing => {
                self.opening = Some(Opening { after: Some(from), at: Some(self.camera.placement.back(at)) })
            }
        }
    }

    fn dragged_by(&self) -> [i32; 2] {
        wiring::position((self.gesture.at - self.gesture.began) * (1.0 / self.camera.placement.scale))
    }

    /// The block from the palette, as it hangs on the pointer over the canvas.
    pub(super) fn carried(&self) -> Option<Card> {
        let Kind::Carrying { block, .. } = &self.gesture.kind else { return None };
        let mut node = self.library().get(block).filter(|_| self.camera.screen().contains(self.gesture.at))?.node();
        node.at = Some(wiring::position(self.camera.placement.back(self.gesture.at) - point(WIDTH / 2.0, 22.0)));
        Some(Card::new("", &node, self.library(), Roles::Plain, true))
    }

    fn wire_for(&self, card: &Card) -> Option<Port> {
        self.diagram.wire_under(card.area).filter(|_| !card.exits.is_empty()).map(|wire| wire.from.clone())
    }
}
