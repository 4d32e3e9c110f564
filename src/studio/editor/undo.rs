//! Undo and redo. They take back only this editor's own changes, and leave those that were taken in from another.

use std::sync::Arc;

use super::context::all_graphs;
use super::editing::new_damage;
use super::gesture::{Gesture, GestureKind};
use super::merge::merge;
use super::state::{Editor, State, Step};
use crate::base::text::text;
use crate::engine::diagram::{self, Port};
use crate::engine::strategy::Document;
use crate::games::catalog;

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
