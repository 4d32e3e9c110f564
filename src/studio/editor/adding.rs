//! Adding blocks, one at a time or through the clipboard.

use super::camera::{READABLE, TAPPABLE};
use super::context::Ids;
use super::edit::Edit;
use super::state::{Editor, Insertion};
use super::{clipboard, placing};
use crate::base::scene::{Point, Rect, point};
use crate::engine::diagram::{Card, Diagram, Port};
use crate::engine::strategy::to_yaml;

impl Editor {
    /// Adds a block where one was asked for, or else after what is selected.
    pub fn add_block(&mut self, block: &str) {
        let Insertion { after, at } = self.insertion.take().unwrap_or_default();
        let mut after = after.or_else(|| self.wiring_from().cloned());
        if after.is_none() && at.is_none() {
            after = self.selected_wire.clone().or_else(|| self.free_exit());
        }
        self.cancel_gesture();
        let before = after.as_ref().and_then(Port::node).map(str::to_owned);
        if self.edit(Edit::Add { block: block.to_owned(), at, after })
            && let Some(area) = self.selected_area()
        {
            if let Some(before) = before {
                self.reveal(&before);
            }
            // With room below it to pull the next wire into, and on a touch screen for the bar of tools.
            let room = if self.uses_fingers { 100.0 / self.camera.placement.scale } else { 60.0 };
            self.camera.reveal(Rect { height: area.height + room, ..area });
        }
    }

    /// So that one tap adds a block to the chain that begins at Start. If that ends in a question, the pupil chooses
    /// the answer: the block waits with no wire below the free exit.
    pub fn aim_at_end_of_chain(&mut self) {
        let has_place = self.selected_wire.is_some() || self.insertion.is_some() || self.wiring_from().is_some();
        if has_place || self.free_exit().is_some() {
            return;
        }
        let Some(end) = self.end_of_chain() else { return };
        let is_free = |exit: &str| end.exits.iter().any(|tab| tab.name == exit && !tab.is_wired);
        if is_free("next") && self.selection().is_empty() {
            self.state.selection.insert(end.id.clone());
        } else if let Some(exit) = ["next", "no"].into_iter().find(|exit| is_free(exit)) {
            let at = placing::under(&self.diagram, &Port::exit(&end.id, exit), end.area.height, &Ids::default());
            self.insertion = Some(Insertion { after: None, at: Some(at) });
        }
    }

    /// There, a campaign's strategy goes on growing.
    pub fn show_end_of_chain(&mut self) {
        if let Some(area) = self.end_of_chain().map(|end| end.area) {
            self.camera.prefer(area, TAPPABLE);
        }
    }

    /// For a graph that would be too small to read as a whole.
    pub fn show_start(&mut self) {
        self.camera.prefer(self.diagram.start, READABLE);
    }

    /// The last block on the way from Start that takes each `next`, and each `no` of a question.
    fn end_of_chain(&self) -> Option<&Card> {
        let graph = &self.shown;
        let chain = std::iter::successors(graph.start.as_ref(), |id| {
            let exits = &graph.nodes.get(*id)?.exits;
            exits.get("next").or_else(|| exits.get("no"))
        });
        // Wires may run in a circle.
        self.diagram.card(chain.take(graph.nodes.len()).last()?)
    }

    fn free_exit(&self) -> Option<Port> {
        let (id, _) = self.selected_node()?;
        let card = self.diagram.card(id)?;
        let mut free = card.exits.iter().filter(|tab| !tab.is_wired && tab.name != "error");
        // After "sudden death" the way goes on at `next`, and after a count at `one`.
        let usual = free.clone().find(|tab| ["next", "one"].contains(&tab.name.as_str()));
        usual.or_else(|| free.next()).map(|tab| Port::exit(id, &tab.name))
    }

    /// The selection as text for the clipboard.
    pub fn copy(&self) -> Option<String> {
        if self.selection().is_empty() {
            return None;
        }
        Some(to_yaml(&clipboard::copy(self.shown_document(), &self.shown, self.library(), self.selection())))
    }

    /// Pastes beside the graph.
    pub fn paste(&mut self, clipping: &str) {
        self.paste_at(clipping, None);
    }

    pub(super) fn duplicate(&mut self) {
        if let Some(clipping) = self.copy() {
            let beside = self.selected_area().map(|area| point(area.centre().x + 36.0, area.y + 36.0));
            self.paste_at(&clipping, beside);
        }
    }

    fn paste_at(&mut self, clipping: &str, at: Option<Point>) {
        match clipboard::read(clipping) {
            Ok(fragment) => {
                let width = Diagram::of(&fragment.main, self.library()).bounds().width;
                let beside =
                    point(self.diagram.bounds().right() + width / 2.0 + 20.0, self.diagram.start.bottom() + 30.0);
                self.edit(Edit::Paste { fragment: Box::new(fragment), at: at.unwrap_or(beside) });
                self.reveal_selection();
            }
            Err(refusal) => self.notice = Some(refusal),
        }
    }
}
