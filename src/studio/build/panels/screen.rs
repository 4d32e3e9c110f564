//! Puts the panels together.

use super::{block_form, victory};
use crate::base::text::say;
use crate::studio::build::message::{Message, Tab};
use crate::studio::build::state::Build;
use crate::studio::lab::deck_explanation;
use crate::studio::view::{Dialog, Gap, Group, View, split};

const PALETTE_WIDTH: f32 = 208.0;
const SIDE_WIDTH: f32 = 348.0;

impl Build {
    /// `file_bar` is the shell's, and goes at the start of the toolbar.
    pub fn view<'a, M: 'a>(&'a self, file_bar: Group<'a, M>, wrap: impl Fn(Message) -> M + Copy + 'a) -> View<'a, M> {
        let toolbar = file_bar.extend(self.tools().into_iter().map(|tool| tool.map(wrap))).gap(Gap::Hair).bar();
        let side = match self.strength.tool {
            Some(tool) => self.strength_panel(tool),
            None => self.board_panel(),
        };
        let side_name = if self.strength.tool.is_some() { say!("tool-strength") } else { say!("panel-board") };
        if let Some(cards) = self.cards_behind_move() {
            return split(cards.map(wrap)).toolbar(toolbar).panel_after(side_name, side.map(wrap), SIDE_WIDTH).into();
        }
        let screen = split(self.canvas().map(wrap)).toolbar(toolbar).panel_after(side_name, side.map(wrap), SIDE_WIDTH);
        // The outline asks for a block where one is to go.
        if self.outline.is_shown {
            return screen.into();
        }
        screen.panel_before(say!("panel-blocks"), self.palette().map(wrap), PALETTE_WIDTH).into()
    }

    /// A deck's graph is too large to read, so "Why?" shows its cards until the user steps through the blocks.
    fn cards_behind_move(&self) -> Option<Group<'_, Message>> {
        let explains = self.tab == Tab::Why && self.strength.tool.is_none() && self.probe.explained.is_some();
        if !explains || self.probe.step.is_some() || self.exercise.is_some() {
            return None;
        }
        deck_explanation(self.editor.document(), &self.editor.game, &self.probe.moves, Message::Tab(Tab::Block))
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        if let Some(dialog) = self.exercise.as_ref().and_then(|exercise| victory::dialog(exercise, &self.editor)) {
            return Some(dialog);
        }
        if let Some(form) = &self.block_form {
            return Some(block_form::dialog(form));
        }
        if let Some(choice) = &self.open_list {
            return Some(self.list_dialog(choice));
        }
        if self.market.is_choosing_rivals {
            return Some(self.rivals_dialog());
        }
        if let Some(port) = &self.outline.rewiring {
            return Some(self.target_dialog(port));
        }
        self.editor.insertion.is_some().then(|| self.block_chooser())
    }
}
