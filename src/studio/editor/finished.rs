//! Turns a gesture that a host has followed by itself into a selection or an edit.
//!
//! The graph may have changed since the user saw it. So all that the gesture names is looked up first.

use super::edit::Edit;
use super::gesture::GestureKind;
use super::state::Editor;
use super::wiring;
use crate::base::scene::Point;
use crate::base::text::text;
use crate::engine::diagram::{Card, Hit, Port};
use crate::studio::view::{Act, Gesture, Key, Spot};

/// What a gesture names is no longer on the canvas.
struct Gone;

impl Editor {
    pub(super) fn take_gesture(&mut self, gesture: Gesture) {
        let is_on_this_graph = gesture.world == self.keys.graph(self.trail());
        if is_on_this_graph {
            let loose_end = self.camera.placement.back(self.gesture.at);
            self.camera.follow(gesture.scale, gesture.shift);
            self.gesture.at = self.camera.placement.point(loose_end);
        }
        if matches!(gesture.act, Act::Look | Act::Rest(_)) {
            return;
        }
        let under_way = std::mem::take(&mut self.gesture).kind;
        if !is_on_this_graph || self.act(gesture.act, under_way).is_err() {
            // Or a "Delete" that follows would take what was selected before.
            self.select([]);
            self.notice = Some(text!("gesture-too-late"));
        }
    }

    fn act(&mut self, act: Act, under_way: GestureKind) -> Result<(), Gone> {
        match (act, under_way) {
            (Act::Tap { on, at, .. }, GestureKind::Wiring { from, .. }) => match self.hit_of(on)? {
                // The finger had hit the exit beside the one that was meant.
                Hit::Port(port) if port != from && port.node() == from.node() => self.let_wire_wait(port),
                hit => self.finish_wire(from, hit, at),
            },
            (Act::Tap { on, adds, .. }, _) => self.tap(self.hit_of(on)?, adds || self.selects_several),
            (Act::DoubleTap { on, at }, _) => self.double_click(self.hit_of(on)?, at),
            (Act::Move { card, to, with_selection, into }, _) => self.move_card(card, to, with_selection, into)?,
            (Act::Wire { socket, card, at }, _) if !self.is_read_only() => {
                let hit = self.hit_of(card.map_or(Spot::Nothing, Spot::Card))?;
                self.finish_wire(self.port_with(socket)?, hit, at);
            }
            (Act::Box { from, to }, _) => self.select_in_box(from, to),
            (Act::Drop { at, into }, GestureKind::Carrying { block, after }) => {
                // The block is still wanted if its wire has gone. One with no exit would cut the wire.
                let has_exit = self.library().get(&block).is_some_and(|block| !block.exits.is_empty());
                let wire = into.filter(|_| has_exit).and_then(|key| self.wire_with(key).ok());
                self.edit(Edit::Add { block, at: Some(at), after: wire.or(after) });
            }
            (Act::Look | Act::Rest(_) | Act::Wire { .. } | Act::Drop { .. }, _) => {}
        }
        Ok(())
    }

    fn tap(&mut self, hit: Hit, adds: bool) {
        match hit {
            Hit::Card(id) | Hit::Port(Port::Exit { node: id, .. }) if adds => self.toggle_selected(id),
            _ if adds => {}
            Hit::Port(port) if !self.is_read_only() => self.let_wire_wait(port),
            Hit::Card(id) | Hit::Port(Port::Exit { node: id, .. }) => self.select([id]),
            Hit::Wire(port) => self.select_wire(port),
            Hit::Port(Port::Start) | Hit::Nothing => self.select([]),
        }
    }

    fn move_card(&mut self, key: Key, to: Point, with_selection: bool, into: Option<Key>) -> Result<(), Gone> {
        let card = self.card_with(key)?;
        let id = card.id.clone();
        let by = wiring::position(to - card.area.top_left());
        let fits_wire = !card.exits.is_empty() && !wiring::has_wires(&self.shown, &id);
        if !with_selection || !self.selection().contains(&id) {
            self.select([id]);
        }
        let into = into.filter(|_| fits_wire && self.selection().len() == 1).and_then(|key| self.wire_with(key).ok());
        self.edit(Edit::Move { ids: self.selection().clone(), by, into });
        Ok(())
    }

    fn hit_of(&self, spot: Spot) -> Result<Hit, Gone> {
        Ok(match spot {
            Spot::Card(key) if key == self.keys.port(&Port::Start) => Hit::Port(Port::Start),
            Spot::Card(key) => Hit::Card(self.card_with(key)?.id.clone()),
            Spot::Socket(key) => Hit::Port(self.port_with(key)?),
            Spot::Wire(key) => Hit::Wire(self.wire_with(key)?),
            Spot::Nothing => Hit::Nothing,
        })
    }

    fn card_with(&self, key: Key) -> Result<&Card, Gone> {
        self.diagram.cards.iter().find(|card| self.keys.block(&card.id) == key).ok_or(Gone)
    }

    fn port_with(&self, key: Key) -> Result<Port, Gone> {
        let cards = self.diagram.cards.iter();
        let exits = cards.flat_map(|card| card.exits.iter().map(|tab| Port::exit(&card.id, &tab.name)));
        exits.chain([Port::Start]).find(|port| self.keys.port(port) == key).ok_or(Gone)
    }

    fn wire_with(&self, key: Key) -> Result<Port, Gone> {
        let mut ports = self.diagram.wires.iter().map(|wire| &wire.from);
        ports.find(|port| self.keys.port(port) == key).cloned().ok_or(Gone)
    }
}
