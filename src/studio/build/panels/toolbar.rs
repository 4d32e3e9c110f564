//! Above the canvas: the way to the graph on it, and the editor's commands.

use crate::base::text::say;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::editor::Command;
use crate::studio::view::{Button, ButtonSize, Gap, Group, Icon, Tint, View, row, shortened, strong, tool};

/// Of a longer trail, only the end is shown.
const MOST_NAMES: usize = 3;

impl Build {
    pub(super) fn tools(&self) -> [View<'_, Message>; 4] {
        let editor = &self.editor;
        let command =
            |icon, name, command, is_possible: bool| tool(icon, name, is_possible.then_some(Message::Command(command)));
        let has_selection = !editor.selection().is_empty() || editor.selected_wire().is_some();
        let has_canvas = !self.outline.is_shown;
        let zooms = has_canvas && self.is_roomy();
        let rarer = row![
            command(Icon::Redo, say!("redo"), Command::Redo, editor.can_redo()),
            command(Icon::Trash, say!("delete-selection"), Command::Delete, has_selection && !editor.is_read_only()),
            has_canvas.then(|| command(Icon::Tidy, say!("tidy"), Command::Tidy, !editor.is_read_only())),
            zooms.then(|| command(Icon::Minus, say!("zoom-out"), Command::ZoomOut, true)),
            zooms.then(|| command(Icon::Plus, say!("zoom-in"), Command::ZoomIn, true)),
        ];
        [
            self.trail().into(),
            command(Icon::Undo, say!("undo"), Command::Undo, editor.can_undo()),
            rarer.gap(Gap::Hair).folding(2).into(),
            has_canvas.then(|| command(Icon::Fit, say!("fit"), Command::Fit, true)).into(),
        ]
    }

    /// The strategy's name, and the sub-strategies opened from it.
    fn trail(&self) -> Group<'_, Message> {
        let mut names = vec![self.editor.document().name.clone()];
        names.extend(self.editor.trail().iter().map(|entry| entry.title()));
        let taken_by_buttons = if self.is_roomy() { 400.0 } else { 260.0 };
        let room = self.editor.canvas_size().width - taken_by_buttons;
        let width = (room / names.len().min(MOST_NAMES) as f32).max(28.0);

        let mut trail = row![].gap(Gap::Hair).bar().padding(Gap::Zero, Gap::Wide);
        for (length, name) in names.iter().enumerate().skip(names.len().saturating_sub(MOST_NAMES)) {
            let name = strong(shortened(name, width)).one_line();
            if length == self.editor.trail().len() {
                trail = trail.push(name);
            } else {
                let back = Button::new(name.tint(Tint::Accent), Message::BackTo(length));
                trail = trail.push(back.quiet().size(ButtonSize::Bare)).push(Icon::Forward);
            }
        }
        trail
    }
}
