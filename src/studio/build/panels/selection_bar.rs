//! A bar over the canvas on a touch screen. It stands in for the keys that act on the selection.

use crate::base::text::say;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::editor::Command;
use crate::studio::view::{Align, Button, Gap, Group, button, card, column, small};

fn tool<'a>(label: String, command: Command) -> Button<'a, Message> {
    button(label, Message::Command(command)).quiet().small()
}

impl Build {
    pub(super) fn selection_bar(&self) -> Option<Group<'_, Message>> {
        let editor = &self.editor;
        if !editor.uses_fingers() {
            return None;
        }
        let (advice, tools) = if let Some(port) = editor.wiring_from() {
            let mut tools = vec![tool(say!("bar-new-block"), Command::AskForBlock)];
            if editor.diagram().wires.iter().any(|wire| wire.from == *port) {
                tools.push(tool(say!("bar-remove-wire"), Command::Delete));
            }
            tools.push(tool(say!("cancel"), Command::Escape));
            (Some(say!("hint-tap-wiring")), tools)
        } else if editor.selects_several() {
            let mut tools = self.tools_for_selection();
            tools.push(tool(say!("bar-done"), Command::SelectSeveral(false)).primary());
            (Some(say!("hint-tap-several")), tools)
        } else if editor.selected_wire().is_none() && self.lesson_has_remark() {
            // The remark takes so much of the canvas that the bar would cover the blocks it is about.
            return None;
        } else {
            (None, self.tools_for_selection())
        };
        if tools.is_empty() {
            return None;
        }
        let tools = Group::flow(tools).gap(Gap::Hair).align_x(Align::Centre);
        let advice = advice.map(|advice| small(advice).align(Align::Centre));
        Some(card(column![advice, tools].gap(Gap::Hair).align_x(Align::Centre)).padding(Gap::Tight, Gap::Snug))
    }

    fn lesson_has_remark(&self) -> bool {
        let Some(exercise) = &self.exercise else { return false };
        exercise.hint.is_some() || exercise.assessment_on(self.editor.document()).is_some()
    }

    /// The most common ones. The Block tab has the rest.
    fn tools_for_selection(&self) -> Vec<Button<'_, Message>> {
        let editor = &self.editor;
        let mut tools = Vec::new();
        let card = editor.selected_node().and_then(|(id, _)| editor.diagram().card(id));
        if card.is_some_and(|card| card.opens) && !editor.selects_several() {
            tools.push(tool(say!("look-inside"), Command::Confirm));
        }
        if editor.is_read_only() {
            return tools;
        }
        if editor.selected_wire().is_some() {
            tools.push(tool(say!("insert-block"), Command::AskForBlock));
            tools.push(tool(say!("bar-remove-wire"), Command::Delete));
        } else if !editor.selection().is_empty() {
            if editor.selection().len() > 1 {
                tools.push(tool(say!("bar-group"), Command::Group));
            }
            if !editor.selects_several() {
                tools.push(tool(say!("bar-select-more"), Command::SelectSeveral(true)));
            }
            tools.push(tool(say!("duplicate"), Command::Duplicate));
            tools.push(tool(say!("delete"), Command::Delete));
        }
        tools
    }
}
