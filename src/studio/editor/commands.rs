//! What buttons and keys ask of the editor.

use super::context::Ids;
use super::edit::Edit;
use super::state::{Editor, Insertion};
use super::wiring;
use crate::base::scene::{Point, point};
use crate::engine::diagram::Port;

const NUDGE: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Undo,
    Redo,
    Delete,
    SelectAll,
    /// Whether presses add to the selection, for those who have no Shift key.
    SelectSeveral(bool),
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
        match self {
            Self::Up => point(0.0, -1.0),
            Self::Down => point(0.0, 1.0),
            Self::Left => point(-1.0, 0.0),
            Self::Right => point(1.0, 0.0),
        }
    }
}

impl Editor {
    pub fn command(&mut self, command: Command) {
        let waiting = self.wiring_from().cloned();
        if !matches!(command, Command::Walk { .. } | Command::Fit | Command::ZoomIn | Command::ZoomOut) {
            self.cancel_gesture();
        } else if self.gesture.is_held() {
            // Another selection or camera would change what the pointer is dragging.
            return;
        }
        if matches!(command, Command::Group | Command::Duplicate) {
            self.selects_several = false;
        }
        let ids = self.selection().clone();
        match command {
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Delete => match waiting.or_else(|| self.selected_wire.clone()) {
                Some(port) => self.edit_in_place(Edit::Disconnect(port)),
                None => self.edit_in_place(Edit::Delete(ids)),
            },
            Command::SelectAll => self.select(self.shown.nodes.keys().cloned().collect::<Vec<_>>()),
            Command::SelectSeveral(is_on) => self.selects_several = is_on && !ids.is_empty(),
            Command::Duplicate => self.duplicate(),
            Command::SwitchOnOrOff => {
                let off = ids.iter().any(|id| !self.shown.nodes[id].is_off);
                self.edit_in_place(Edit::Switch { ids, off });
            }
            Command::Group => self.edit_in_place(Edit::Group(ids)),
            Command::Tidy => {
                self.edit(Edit::Tidy);
                self.camera.fit();
            }
            Command::Fit => self.camera.fit(),
            Command::ZoomIn => self.camera.zoom(1.25, self.camera.screen().centre()),
            Command::ZoomOut => self.camera.zoom(0.8, self.camera.screen().centre()),
            Command::AskForBlock => self.insertion = Some(Insertion { after: waiting, at: None }),
            Command::Walk { heading, extend } => self.walk(heading, extend),
            Command::Nudge(heading) => {
                self.edit_in_place(Edit::Move { ids, by: wiring::position(heading.step() * NUDGE), into: None });
            }
            Command::WireFrom(place) => self.begin_wire(place),
            Command::MakeStart => {
                if let Some(to) = self.selected_id() {
                    self.edit_in_place(Edit::Connect { from: Port::Start, to });
                }
            }
            Command::Confirm => self.confirm(waiting),
            // Giving up the wire was all that it had to do.
            Command::Escape if waiting.is_some() => {}
            Command::Escape if !ids.is_empty() || self.selected_wire.is_some() => self.select([]),
            Command::Escape => self.go_back_to(self.trail().len().saturating_sub(1)),
        }
    }

    fn selected_id(&self) -> Option<String> {
        self.selected_node().map(|(id, _)| id.clone())
    }

    /// The camera does not follow it.
    fn edit_in_place(&mut self, edit: Edit) {
        self.camera.hold();
        self.edit(edit);
    }

    fn begin_wire(&mut self, place: usize) {
        if self.is_read_only() {
            return;
        }
        let Some(id) = self.selected_id() else { return };
        let Some(tab) = self.diagram.card(&id).and_then(|card| card.exits.get(place)) else { return };
        self.let_wire_wait(Port::exit(&id, &tab.name));
    }

    fn confirm(&mut self, waiting: Option<Port>) {
        match (waiting, self.selected_id()) {
            (Some(from), Some(to)) if from.node() != Some(&to) => self.edit_in_place(Edit::Connect { from, to }),
            (Some(from), _) => self.insertion = Some(Insertion { after: Some(from), at: None }),
            (None, Some(id)) => self.open_node(&id),
            (None, None) => {}
        }
    }

    fn walk(&mut self, heading: Heading, extend: bool) {
        let cards = &self.diagram.cards;
        let nearest = match self.selection().last().and_then(|id| self.diagram.card(id)) {
            Some(from) => {
                let centres = cards.iter().map(|card| card.area.centre());
                from.area.centre().nearest_towards(heading.step(), centres).map(|index| &cards[index])
            }
            None => self.shown.start.as_ref().and_then(|start| self.diagram.card(start)).or(cards.first()),
        };
        let Some(nearest) = nearest else { return };
        let id = nearest.id.clone();
        let inlet = nearest.inlet();
        let mut selection = if extend { self.selection().clone() } else { Ids::new() };
        // The next step begins at the last one in the selection.
        selection.shift_remove(&id);
        selection.insert(id.clone());
        self.select(selection);
        self.reveal(&id);
        if self.wiring_from().is_some() {
            self.gesture.at = self.camera.placement.point(inlet + point(0.0, 4.0));
        }
    }
}
