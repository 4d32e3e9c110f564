//! Editing in the outline, which shows the graph as a list and needs no pointer.

use crate::engine::diagram::Port;
use crate::studio::editor::{Command, Edit, Editor, Heading};
use crate::studio::reply::{Focus, Reply};
use crate::studio::shortcut::Shortcut;

/// The id of the group around the selected block.
pub const SELECTED_ENTRY: &str = "selected-entry";
/// The id of the group around all of the outline.
pub const OUTLINE: &str = "outline";

#[derive(Default)]
pub struct Outline {
    /// In place of the canvas.
    pub is_shown: bool,
    /// Set while the user is asked where this wire is to lead.
    pub rewiring: Option<Port>,
}

#[derive(Clone, Debug)]
pub enum Message {
    Show(bool),
    Select(Option<String>),
    /// Selects the next block, or the one before.
    Walk(Heading),
    AskForTarget(Port),
    /// With `None`, the wire is removed.
    Wire(Port, Option<String>),
    AddAfter(Port),
    AddAtEnd,
}

impl Outline {
    pub fn update<M: 'static>(&mut self, message: Message, editor: &mut Editor) -> Reply<M> {
        self.rewiring = None;
        match message {
            Message::Show(is_shown) => {
                self.is_shown = is_shown;
                editor.select_only(editor.selected_node().map(|(id, _)| id.clone()));
                if is_shown {
                    return focus_on_selection(editor).into();
                }
                editor.command(Command::Fit);
            }
            Message::Select(id) => editor.select_only(id),
            Message::Walk(heading) => {
                editor.select_only(neighbour(editor, heading));
                return focus_on_selection(editor).into();
            }
            Message::AskForTarget(port) => self.rewiring = Some(port),
            Message::Wire(from, Some(to)) => _ = editor.edit(Edit::Connect { from, to }),
            Message::Wire(from, None) => _ = editor.edit(Edit::Disconnect(from)),
            Message::AddAfter(port) => editor.ask_for_block_after(port),
            Message::AddAtEnd => {
                let last = editor.outline().into_iter().rfind(|entry| entry.card.is_reachable);
                editor.select_only(last.map(|entry| entry.card.id.clone()));
                editor.command(Command::AskForBlock);
            }
        }
        Reply::none()
    }

    /// For the keys that mean something else here than on the canvas.
    pub fn message_for(&self, shortcut: Shortcut, editor: &Editor) -> Option<Message> {
        match shortcut {
            _ if !self.is_shown => None,
            Shortcut::Edit(Command::Walk { heading, .. }) => Some(Message::Walk(heading)),
            Shortcut::Digit(digit) if !editor.is_read_only() => {
                let (id, _) = editor.selected_node()?;
                let exit = editor.diagram().card(id)?.exits.get(digit.checked_sub(1)?)?;
                Some(Message::AskForTarget(Port::exit(id, &exit.name)))
            }
            _ => None,
        }
    }
}

pub fn focus_on_selection(editor: &Editor) -> Focus {
    Focus::Group(if editor.selected_node().is_some() { SELECTED_ENTRY } else { OUTLINE })
}

/// At either end of the list, the selection stays.
fn neighbour(editor: &Editor, heading: Heading) -> Option<String> {
    let entries = editor.outline();
    let place = match entries.iter().position(|entry| editor.selection().contains(&entry.card.id)) {
        Some(place) if heading.is_backwards() => place.saturating_sub(1),
        Some(place) => place + 1,
        None => 0,
    };
    entries.get(place).or(entries.last()).map(|entry| entry.card.id.clone())
}
