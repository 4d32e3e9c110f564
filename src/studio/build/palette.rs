//! The blocks on offer: the palette, and the dialog that asks for one.

use iced::widget::{Column, column, container, row, tooltip};
use iced::{Element, Fill, Padding};

use super::{Build, Message, block_form};
use crate::base::text::{printable, say};
use crate::engine::strategy::declaration::{Category, Declaration};
use crate::games::catalog::SCRIPTS;
use crate::window::look::{GAP, TIGHT};
use crate::window::old::focus::DIALOG_FIELD;
use crate::window::old::{
    Dialog, Icon, Mood, Press, Tone, body, field, icon_and_label, list_item, name_and_about, panel, quiet, scrolling,
    with_hint,
};

impl Build {
    /// Those whose name fits the search come before those that only mention it.
    fn offered(&self, search: &str) -> Vec<&Declaration> {
        let search = search.trim().to_lowercase();
        let is_allowed = |block: &&Declaration| {
            self.exercise.as_ref().map_or(self.editor.rules().against(block).is_none(), |exercise| {
                exercise.lesson.palette.contains(&block.name)
            })
        };
        let blocks = self
            .editor
            .library()
            .iter()
            .map(|block| &**block)
            .filter(|block| self.editor.game.offers(block))
            .filter(is_allowed);
        let rank = |block: &Declaration| {
            let words = [
                block.title(),
                block.name.replace('-', " "),
                block.sentence(&block.node(), Default::default()),
                block.help(),
            ];
            words.iter().position(|words| words.to_lowercase().contains(&search))
        };
        let mut found: Vec<(usize, &Declaration)> =
            blocks.filter_map(|block| Some((if search.is_empty() { 0 } else { rank(block)? }, block))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, block)| block).collect()
    }

    fn search_field(&self, search: &str, found: &[&Declaration]) -> iced::widget::TextInput<'_, Message> {
        field(&say!("search-blocks"), search, false, Message::Search)
            .on_submit_maybe(found.first().map(|block| Message::Add(block.name.clone())))
    }

    pub(super) fn palette(&self) -> Element<'_, Message> {
        let search = if self.has_dialog() { "" } else { &self.search };
        let (found, can_add) = (self.offered(search), !self.editor.is_read_only());
        let item = |block: &Declaration| {
            let press = Press::new(body(block.title()), can_add.then(|| Message::Add(block.name.clone())));
            let press = press
                .on_grab(Message::Carry(block.name.clone()))
                .tone(Tone::Hue(block.category.hue()))
                .padding([4, 9])
                .width(Fill);
            // A hint would hang over the block that is being dragged.
            if self.editor.is_gesturing() {
                press.into()
            } else {
                with_hint(press, block.help(), tooltip::Position::Right)
            }
        };
        let mut list = Column::new().spacing(TIGHT);
        for category in Category::ALL
            .into_iter()
            .filter(|category| search.is_empty() && found.iter().any(|block| block.category == *category))
        {
            list = list.push(container(quiet(category.title().to_string())).padding(Padding::ZERO.top(TIGHT)));
            list = list.extend(found.iter().filter(|block| block.category == category).map(|block| item(block)));
        }
        list = list
            .extend(found.iter().filter(|_| !search.is_empty()).map(|block| item(block)))
            .push(found.is_empty().then(|| quiet(say!("nothing-found"))));
        let new_block =
            icon_and_label(Icon::Plus, say!("new-block"), Message::BlockForm(block_form::Message::Open(None)))
                .tone(Tone::Quiet)
                .padding([4, 6]);
        let broken = self.editor.library().broken_names().filter(|_| self.exercise.is_none()).map(|name| {
            let mend = Message::BlockForm(block_form::Message::Open(Some(name.clone())));
            list_item(row![Mood::Bad.sign(), body(printable(name))].spacing(TIGHT), false, mend).into()
        });
        let list = list.extend(broken).push(
            (self.exercise.is_none() && !self.editor.rules().forbid.iter().any(|name| name == SCRIPTS))
                .then_some(new_block),
        );
        panel(column![self.search_field(search, &found), scrolling(list).height(Fill)].spacing(TIGHT), 208).into()
    }

    pub(super) fn block_chooser(&self) -> Dialog<'_, Message> {
        let found = self.offered(&self.search);
        let item = |block: &&Declaration| {
            let first_sentence = block.help().split_inclusive(". ").next().unwrap_or_default().to_owned();
            let press =
                Press::new(name_and_about(&block.title(), &first_sentence), Some(Message::Add(block.name.clone())));
            press.tone(Tone::Hue(block.category.hue())).padding([4, 9]).width(Fill).into()
        };
        let list = Column::with_children(found.iter().map(item))
            .push(found.is_empty().then(|| quiet(say!("nothing-found"))))
            .spacing(TIGHT);
        let content =
            column![self.search_field(&self.search, &found).id(DIALOG_FIELD), scrolling(list).height(400)].spacing(GAP);
        Dialog::new(say!("choose-block"), content, Message::CloseDialog).width(520.0)
    }
}
