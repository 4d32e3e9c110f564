//! What buttons and keys ask of the editor.

use super::gesture::{Gesture, Kind};
use super::{Edit, Editor, Opening, clipboard, wiring};
use crate::base::scene::{Point, Rect, point};
use crate::engine::diagram::Port;
use crate::engine::strategy::to_yaml;

const NUDGE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    Delete,
    SelectAll,
    Duplicate,
    SwitchOnOrOff,
    Group,
    Tidy,
    Fit,
    ZoomIn,
    ZoomOut,
    AskForBlock,
    /// Selects the nearest block that way; with `extend`, as well as those selected.
    Walk {
        heading: Heading,
        extend: bool,
    },
    Nudge(Heading),
    /// Begins a wire at the selected block's exit in this place.
    WireFrom(usize),
    MakeStart,
    /// Ends a waiting wire at the selected block, or else opens that block.
    Confirm,
    /// Gives up a gesture, else the selection, else the sub-strategy.
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    pub fn is_backwards(self) -> bool {
        matches!(self, Self::Up | Self::Left)
    }

    fn step(self) -> Point {
        [point(0.0, -1.0), point(0.0, 1.0), point(-1.0, 0.0), point(1.0, 0.0)][self as usize]
    }
}

impl Editor {
    pub fn command(&mut self, command: Command) {
        let (ids, waiting) = (self.state.selection.clone(), self.wiring_from().cloned());
        let selected = self.selected_node().map(|(id, _)| id.clone());
        if !matches!(command, Command::Walk { .. } | Command::Fit | Command::ZoomIn | Command::ZoomOut) {
            self.cancel_gesture();
        } else if self.gesture.is_held() {
            // Another selection or view would change what the pointer is dragging.
            return;
        }
        let edit = match (command, waiting, selected) {
            (Command::Delete, Some(port), _) => Edit::Disconnect(port),
            (Command::Delete, ..) => self.selected_wire.clone().map_or(Edit::Delete(ids), Edit::Disconnect),
            (Command::SwitchOnOrOff, ..) => {
                Edit::Switch { off: ids.iter().any(|id| !self.shown.nodes[id].is_off), ids }
            }
            (Command::Group, ..) => Edit::Group(ids),
            (Command::Nudge(heading), ..) => {
                Edit::Move { ids, by: wiring::position(heading.step() * NUDGE), into: None }
            }
            (Command::Confirm, Some(from), Some(to)) if from.node() != Some(&to) => Edit::Connect { from, to },
            (Command::MakeStart, _, Some(to)) => Edit::Connect { from: Port::Start, to },
            (command, waiting, selected) => return self.steer(command, waiting, selected),
        };
        self.camera.hold();
        self.edit(edit);
    }

    /// The commands that are more, or less, than one edit.
    fn steer(&mut self, command: Command, waiting: Option<Port>, selected: Option<String>) {
        match (command, waiting, selected) {
            (Command::Undo, ..) => self.undo(),
            (Command::Redo, ..) => self.redo(),
            (Command::SelectAll, ..) => self.select(self.shown.nodes.keys().cloned().collect::<Vec<_>>()),
            (Command::Duplicate, ..) => {
                let beside = self.selected_area().map(|area| point(area.centre().x + 36.0, area.y + 36.0));
                self.copy().into_iter().for_each(|clipping| self.paste_at(&clipping, beside));
            }
            (Command::Tidy, ..) => {
                self.edit(Edit::Tidy);
                self.camera.fit();
            }
            (Command::Fit, ..) => self.camera.fit(),
            (Command::ZoomIn, ..) => self.camera.zoom(1.25, self.camera.screen().centre()),
            (Command::ZoomOut, ..) => self.camera.zoom(0.8, self.camera.screen().centre()),
            (Command::AskForBlock, after, _) | (Command::Confirm, after @ Some(_), _) => {
                self.opening = Some(Opening { after, at: None })
            }
            (Command::Walk { heading, extend }, ..) => self.walk(heading, extend),
            (Command::WireFrom(place), _, Some(id)) if !self.is_read_only() => {
                let Some(tab) = self.diagram.card(&id).and_then(|card| card.exits.get(place)) else { return };
                let at = self.camera.placement.point(tab.socket() + point(0.0, 40.0));
                self.gesture = Gesture {
                    kind: Kind::Wiring { from: Port::exit(&id, &tab.name), is_held: false },
                    at,
                    ..Gesture::default()
                };
            }
            (Command::Confirm, None, Some(id)) => self.open_node(&id),
            (Command::Escape, None, _) if self.state.selection.is_empty() && self.selected_wire.is_none() => {
                self.go_back_to(self.state.trail.len().saturating_sub(1));
            }
            (Command::Escape, None, _) => self.select([]),
            _ => {}
        }
    }

    /// Adds a block where one was asked for, or else after what is selected.
    pub fn add_block(&mut self, block: &str) {
        let Opening { after, at } = self.opening.take().unwrap_or_default();
        let waiting = after.or_else(|| self.wiring_from().cloned());
        let after =
            waiting.or_else(|| self.selected_wire.clone().or_else(|| self.free_exit()).filter(|_| at.is_none()));
        self.cancel_gesture();
        if self.edit(Edit::Add { block: block.to_owned(), at, after }) {
            // With room below it to pull the next wire into.
            self.selected_area()
                .into_iter()
                .for_each(|area| self.camera.reveal(Rect { height: area.height + 60.0, ..area }));
        }
    }

    fn free_exit(&self) -> Option<Port> {
        let card = self.diagram.card(self.selected_node()?.0)?;
        let mut free = card.exits.iter().filter(|tab| !tab.is_wired && tab.name != "error");
        // After "sudden death" the way goes on at `next`, and after a count at `one`.
        let usual = free.clone().find(|tab| ["next", "one"].contains(&tab.name.as_str()));
        usual.or_else(|| free.next()).map(|tab| Port::exit(&card.id, &tab.name))
    }

    /// The selection as text for the clipboard.
    pub fn copy(&self) -> Option<String> {
        let document =
            self.state.trail.last().map_or(&*self.state.document, |view| view.document(&self.state.document));
        (!self.state.selection.is_empty())
            .then(|| to_yaml(&clipboard::copy(document, &self.shown, self.library(), &self.state.selection)))
    }

    /// Pastes beside the graph.
    pub fn paste(&mut self, clipping: &str) {
        self.paste_at(clipping, None);
    }

    fn paste_at(&mut self, clipping: &str, at: Option<Point>) {
        match clipboard::read(clipping) {
            Ok(fragment) => {
                let width = crate::engine::diagram::Diagram::of(&fragment.main, self.library()).bounds().width;
                let beside =
                    point(self.diagram.bounds().right() + width / 2.0 + 20.0, self.diagram.start.bottom() + 30.0);
                self.edit(Edit::Paste { fragment: Box::new(fragment), at: at.unwrap_or(beside) });
                self.reveal_selection();
            }
            Err(refusal) => self.notice = Some(refusal),
        }
    }

    fn walk(&mut self, heading: Heading, extend: bool) {
        let from = self.state.selection.last().and_then(|id| self.diagram.card(id)).map(|card| card.area.centre());
        let cards = &self.diagram.cards;
        let nearest = match from {
            Some(from) => from
                .nearest_towards(heading.step(), cards.iter().map(|card| card.area.centre()))
                .map(|place| &cards[place]),
            None => self.shown.start.as_ref().and_then(|start| self.diagram.card(start)).or(cards.first()),
        };
        let Some((id, inlet)) = nearest.map(|card| (card.id.clone(), card.inlet())) else { return };
        let kept = self.state.selection.iter().filter(|other| extend && **other != id).cloned();
        self.select(kept.chain([id.clone()]).collect::<Vec<_>>());
        self.reveal(&id);
        if self.wiring_from().is_some() {
            self.gesture.at = self.camera.placement.point(inlet + point(0.0, 4.0));
        }
    }

    fn selected_area(&self) -> Option<Rect> {
        self.diagram
            .cards
            .iter()
            .filter(|card| self.state.selection.contains(&card.id))
            .map(|card| card.area)
            .reduce(Rect::union)
    }

    pub(super) fn reveal_selection(&mut self) {
        self.selected_area().into_iter().for_each(|area| self.camera.reveal(area));
    }

    pub(super) fn reveal(&mut self, id: &str) {
        self.diagram.card(id).map(|card| card.area).into_iter().for_each(|area| self.camera.reveal(area));
    }
}
