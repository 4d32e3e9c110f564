//! What a gesture does in the end, whether the editor or a host has followed it. Points are in the graph's units.

use super::edit::Edit;
use super::gesture::{Gesture, GestureKind};
use super::state::{Editor, Insertion};
use crate::base::scene::{Point, Rect, point};
use crate::engine::diagram::{Hit, Port};

impl Editor {
    pub(super) fn double_click(&mut self, hit: Hit, at: Point) {
        match hit {
            Hit::Card(id) => self.open_node(&id),
            Hit::Nothing if !self.is_read_only() => self.insertion = Some(Insertion { after: None, at: Some(at) }),
            _ => {}
        }
    }

    pub(super) fn toggle_selected(&mut self, id: String) {
        let mut selection = self.selection().clone();
        if !selection.shift_remove(&id) {
            selection.insert(id);
        }
        self.select(selection);
    }

    pub(super) fn select_wire(&mut self, port: Port) {
        self.select([]);
        self.selected_wire = Some(port);
    }

    pub(super) fn select_in_box(&mut self, from: Point, to: Point) {
        let area = Rect::spanning(from, to);
        let boxed = self.diagram.cards.iter().filter(|card| card.area.overlaps(area));
        let mut selection = self.selection().clone();
        selection.extend(boxed.map(|card| card.id.clone()));
        self.select(selection);
    }

    /// Begins a wire that hangs from its exit until a block is chosen.
    pub(super) fn let_wire_wait(&mut self, from: Port) {
        let Some(socket) = self.diagram.socket(&from) else { return };
        let at = self.camera.placement.point(socket + point(0.0, 36.0));
        self.gesture = Gesture { kind: GestureKind::Wiring { from, is_held: false }, at, ..Gesture::default() };
    }

    /// A wire that ends on nothing asks for a new block there.
    pub(super) fn finish_wire(&mut self, from: Port, hit: Hit, at: Point) {
        match hit {
            Hit::Port(port) if port == from => {}
            Hit::Card(to) | Hit::Port(Port::Exit { node: to, .. }) if from.node() != Some(&to) => {
                self.edit(Edit::Connect { from, to });
            }
            Hit::Card(_) | Hit::Port(_) => {}
            Hit::Wire(_) | Hit::Nothing => self.insertion = Some(Insertion { after: Some(from), at: Some(at) }),
        }
    }
}
