//! Turns pointer events into selections and edits. Points are on the screen.

use super::context::new_node;
use super::edit::Edit;
use super::gesture::{Gesture, GestureKind};
use super::state::{Editor, Insertion};
use super::wiring;
use crate::base::scene::{Point, point};
use crate::engine::diagram::{Card, Hit, Port, WIDTH};
use crate::engine::strategy::declaration::Roles;
use crate::studio::view::{Grip, Pointer};

/// A press that strays less than this is a click.
const STEADY: f32 = 5.0;
const ZOOM_PER_NOTCH: f32 = 1.15;

impl Editor {
    /// Begins to drag a block from the palette. If it is let go before it reaches the canvas, it is just added.
    pub fn carry(&mut self, block: &str) {
        let kind = GestureKind::Carrying { block: block.to_owned(), after: self.wiring_from().cloned() };
        self.gesture = Gesture { kind, at: point(-1.0, -1.0), ..Gesture::default() };
    }

    pub fn pointer(&mut self, event: Pointer) {
        match event {
            Pointer::Down(at, grip) => self.press(at, grip),
            Pointer::Moved(at) => self.drag(at),
            Pointer::Up(at) => {
                self.drag(at);
                self.release(at);
            }
            Pointer::DoubleClick(at) => self.double_click(self.hit(at), self.camera.placement.back(at)),
            Pointer::Zoom { at, notches } => self.camera.zoom(ZOOM_PER_NOTCH.powf(notches), at),
            Pointer::Scroll(by) => self.camera.pan(by),
            Pointer::Resized(size) => self.camera.resize_around_middle(size),
            Pointer::Touched => self.uses_fingers = true,
            Pointer::Finished(gesture) => self.take_gesture(gesture),
        }
    }

    fn press(&mut self, at: Point, grip: Grip) {
        let awaited = self.wiring_from().cloned();
        self.cancel_gesture();
        self.camera.hold();
        let grip = if grip == Grip::Plain && self.selects_several { Grip::Select } else { grip };
        let kind = match (grip, self.hit(at)) {
            (Grip::Pan, _) => GestureKind::Panning,
            (_, hit) if let Some(from) = awaited => return self.finish_wire(from, hit, self.camera.placement.back(at)),
            (Grip::Select, Hit::Card(id)) => {
                self.toggle_selected(id);
                GestureKind::Idle
            }
            (Grip::Select, _) => GestureKind::Boxing,
            (Grip::Plain, Hit::Port(from)) if !self.is_read_only() => GestureKind::Wiring { from, is_held: true },
            (Grip::Plain, Hit::Card(id) | Hit::Port(Port::Exit { node: id, .. })) => {
                if !self.state.selection.contains(&id) {
                    self.select([id.clone()]);
                }
                if self.is_read_only() { GestureKind::Idle } else { GestureKind::Moving(id) }
            }
            (Grip::Plain, Hit::Wire(port)) => {
                self.select_wire(port);
                GestureKind::Idle
            }
            (Grip::Plain, _) => GestureKind::Panning,
        };
        self.gesture = Gesture { kind, began: at, at, has_strayed: false, over_wire: None };
    }

    fn drag(&mut self, at: Point) {
        let step = at - std::mem::replace(&mut self.gesture.at, at);
        self.gesture.has_strayed |= match self.gesture.kind {
            GestureKind::Carrying { .. } => self.camera.screen().contains(at),
            _ => at.distance(self.gesture.began) > STEADY,
        };
        match self.gesture.kind.clone() {
            GestureKind::Panning => self.camera.pan(step),
            GestureKind::Moving(id) if self.gesture.has_strayed => {
                let mut moved = self.to_read(&self.shown);
                wiring::shift(&mut moved, &self.state.selection, self.dragged_by());
                self.diagram = self.diagram_of(&moved);
                let is_free = self.state.selection.len() == 1 && !wiring::has_wires(&moved, &id);
                self.gesture.over_wire = match self.diagram.card(&id) {
                    Some(card) if is_free => self.wire_for(card),
                    _ => None,
                };
            }
            GestureKind::Carrying { .. } => {
                self.gesture.over_wire = self.carried().and_then(|card| self.wire_for(&card))
            }
            _ => {}
        }
    }

    fn release(&mut self, at: Point) {
        let by = self.dragged_by();
        let carried = self.carried();
        let gesture = std::mem::take(&mut self.gesture);
        self.gesture.at = at;
        let is_click = !gesture.has_strayed;
        match gesture.kind.clone() {
            GestureKind::Panning if is_click => self.select([]),
            GestureKind::Boxing => {
                self.select_in_box(self.camera.placement.back(gesture.began), self.camera.placement.back(at));
            }
            GestureKind::Moving(id) if is_click => self.select([id]),
            GestureKind::Moving(_) => {
                self.edit(Edit::Move { ids: self.selection().clone(), by, into: gesture.over_wire });
                self.redraw();
            }
            GestureKind::Wiring { from, is_held } if is_click || !is_held => {
                self.gesture = Gesture { kind: GestureKind::Wiring { from, is_held: false }, ..gesture };
            }
            GestureKind::Wiring { from, .. } if self.camera.screen().contains(at) => {
                self.finish_wire(from, self.hit(at), self.camera.placement.back(at))
            }
            GestureKind::Carrying { block, after } if is_click => {
                self.insertion = Some(Insertion { after, at: None });
                self.add_block(&block);
            }
            GestureKind::Carrying { block, after } if let Some(card) = carried => {
                self.camera.hold();
                self.edit(Edit::Add { block, at: Some(card.inlet()), after: gesture.over_wire.or(after) });
            }
            _ => {}
        }
    }

    fn dragged_by(&self) -> [i32; 2] {
        wiring::position((self.gesture.at - self.gesture.began) * (1.0 / self.camera.placement.scale))
    }

    /// The block from the palette, as it hangs on the pointer over the canvas.
    pub(super) fn carried(&self) -> Option<Card> {
        let GestureKind::Carrying { block, .. } = &self.gesture.kind else { return None };
        if !self.camera.screen().contains(self.gesture.at) {
            return None;
        }
        let mut node = new_node(self.library().get(block)?, &self.game);
        node.at = Some(wiring::position(self.camera.placement.back(self.gesture.at) - point(WIDTH / 2.0, 22.0)));
        Some(Card::new("", &node, self.library(), Roles::Plain, true))
    }

    /// The wire that the card would go into if it were dropped.
    fn wire_for(&self, card: &Card) -> Option<Port> {
        if card.exits.is_empty() {
            return None;
        }
        Some(self.diagram.wire_under(card.area)?.from.clone())
    }
}
