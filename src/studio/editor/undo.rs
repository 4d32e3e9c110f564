//! Undo and redo. They take back only this editor's own changes, and leave those that were taken in from another.

use std::sync::Arc;

use super::context::all_graphs;
use super::editing::new_damage;
use super::gesture::{Gesture, GestureKind};
use super::merge::merge;
use super::state::{Editor, State, Step};
use crate::base::text::text;
use crate::base::yaml;
use crate::engine::diagram::{self, Port};
use crate::engine::strategy::Document;
use crate::games::catalog;

/// Each step holds a whole document, and a class server holds every team's steps.
const MOST_BYTES: usize = 32 << 20;
const FEWEST_STEPS: usize = 5;
/// As measured, without the block's texts.
const BYTES_OF_BLOCK: usize = 1000;
const BYTES_OF_PIN: usize = 200;

impl Editor {
    /// Shows the document as someone else has changed it. That is no step to undo, and the view stays as it is.
    pub fn take_in(&mut self, mut document: Document) {
        for graph in all_graphs(&mut document) {
            diagram::place_missing(graph, &self.own_library);
        }
        if document == *self.state.document {
            return;
        }
        self.state.document = Arc::new(document);
        self.typing = None;
        self.refresh();
        let is_gone = |port: &Port| port.node().is_some_and(|id| !self.shown.nodes.contains_key(id));
        let is_gesture_stale = match &self.gesture.kind {
            GestureKind::Moving(id) => !self.shown.nodes.contains_key(id),
            GestureKind::Wiring { from, .. } => is_gone(from),
            _ => false,
        };
        if let Some(insertion) = &mut self.insertion {
            insertion.after.take_if(|port| is_gone(port));
        }
        if is_gesture_stale {
            self.cancel_gesture();
        }
    }

    /// Forgets the keystrokes since the document was `before`: `1,000` must not leave the `1` that it began with.
    pub fn take_back_typing(&mut self, before: &Arc<Document>) {
        if let Some(step) = self.done.pop_if(|step| Arc::ptr_eq(&step.before.document, before))
            && let Some(state) = self.state_without(step)
        {
            self.state = state;
            self.typing = None;
            self.refresh();
        }
    }

    pub(super) fn forget_oldest_steps(&mut self) {
        self.keep_steps_within(MOST_BYTES);
    }

    /// The oldest steps to undo go first, and then the furthest to redo.
    pub fn keep_steps_within(&mut self, bytes: usize) {
        if self.done.len() + self.undone.len() <= FEWEST_STEPS {
            return;
        }
        let most_steps = (bytes / rough_bytes(self.document())).max(FEWEST_STEPS);
        let most_done = most_steps.saturating_sub(self.undone.len()).max(FEWEST_STEPS);
        self.done.drain(..self.done.len().saturating_sub(most_done));
        self.undone.drain(..self.undone.len().saturating_sub(most_steps));
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub(super) fn undo(&mut self) {
        let opposite = self.done.pop().and_then(|step| self.take_back(step));
        self.undone.extend(opposite);
    }

    pub(super) fn redo(&mut self) {
        let opposite = self.undone.pop().and_then(|step| self.take_back(step));
        self.done.extend(opposite);
    }

    /// Gives the step that this has made. One that cannot be taken back is dropped, so that earlier ones can be.
    fn take_back(&mut self, step: Step) -> Option<Step> {
        self.typing = None;
        let Some(state) = self.state_without(step) else {
            self.notice = Some(text!("undo-changed-since"));
            return None;
        };
        if state.trail != self.state.trail {
            self.camera.fit();
        }
        let before = std::mem::replace(&mut self.state, state);
        self.gesture = Gesture::default();
        self.insertion = None;
        self.refresh();
        Some(Step { before, after: self.state.document.clone() })
    }

    /// `None` if someone else has since changed the same thing, or built on it.
    fn state_without(&self, step: Step) -> Option<State> {
        if step.after == self.state.document {
            return Some(step.before);
        }
        let merged = merge(&step.after, &self.state.document, &step.before.document);
        let document = Arc::new(merged.document);
        if merged.has_conflict || new_damage(&self.report, &catalog::check(self.source_of(&document))).is_some() {
            return None;
        }
        Some(State { document, ..step.before })
    }
}

/// In memory. It is never 0.
fn rough_bytes(document: &Document) -> usize {
    let mut bytes = size_of::<Document>();
    bytes += document.about.iter().chain(&document.author).map(String::len).sum::<usize>();
    bytes += document.pins.iter().map(|pin| BYTES_OF_PIN + pin.moves.len()).sum::<usize>();
    bytes += document.blocks.values().map(|file| yaml::write::to_string(file).len()).sum::<usize>();
    for node in document.graphs().flat_map(|(_, graph)| graph.nodes.values()) {
        bytes += BYTES_OF_BLOCK + node.with.values().chain(&node.label).map(String::len).sum::<usize>();
    }
    bytes
}
