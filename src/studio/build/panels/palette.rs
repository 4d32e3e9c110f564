//! The blocks on offer: the palette, and the dialog that asks for one.

use crate::base::text::{printable, say};
use crate::engine::strategy::declaration::{Category, Declaration, Roles};
use crate::games::catalog::SCRIPTS;
use crate::studio::build::lesson::Exercise;
use crate::studio::build::message::Message;
use crate::studio::build::state::Build;
use crate::studio::view::{
    Align, Button, ButtonSize, DIALOG_FIELD, Dialog, Field, Frame, Gap, Group, Icon, Length, Mood, Side, Tint, Tone,
    View, body, button, column, field, icon_and_label, list_item, name_and_about, quiet, row, scrolling, strong,
};

/// A lesson with no more needs no search.
const FEW_BLOCKS: usize = 8;

impl Build {
    pub(super) fn palette(&self) -> Group<'_, Message> {
        let search = if self.has_dialog() { "" } else { &self.search };
        let found = self.offered(search);
        let mut list = column![].gap(Gap::Tight);
        if search.is_empty() {
            let new_names = self.exercise.as_ref().map_or(&[][..], Exercise::new_blocks);
            let (mut new, known): (Vec<_>, Vec<_>) =
                found.iter().copied().partition(|block| new_names.contains(&block.name));
            new.sort_by_key(|block| new_names.iter().position(|name| *name == block.name));
            list = list.push(self.new_blocks(&new));
            for category in Category::ALL {
                let mut blocks = known.iter().filter(|block| block.category == category).peekable();
                if blocks.peek().is_some() {
                    list = list.push(row![quiet(category.title())].padding(Gap::Hair, Gap::Zero));
                    list = list.extend(blocks.map(|block| self.palette_item(block)));
                }
            }
        } else {
            list = list.extend(found.iter().map(|block| self.palette_item(block)));
        }
        list = list.push(found.is_empty().then(|| quiet(say!("nothing-found"))));
        if self.exercise.is_none() && !self.unlocked.is_everything() {
            let everything = button(say!("show-everything"), Message::ShowEverything);
            list = list.push(column![quiet(say!("more-blocks-later")), everything].padding(Gap::Normal, Gap::Zero));
        } else if self.exercise.is_none() {
            for name in self.editor.library().broken_names() {
                let words = row![Mood::Bad, body(printable(name))].gap(Gap::Tight);
                list = list.push(list_item(words, false, Message::OpenBlockForm(Some(name.clone()))));
            }
            if !self.editor.rules().forbid.iter().any(|name| name == SCRIPTS) {
                let new_block = icon_and_label(Icon::Plus, say!("new-block"), Message::OpenBlockForm(None));
                list = list.push(new_block.quiet().size(ButtonSize::Item));
            }
        }
        let is_short = self.exercise.is_some() && search.is_empty() && found.len() <= FEW_BLOCKS;
        let search = (!is_short).then(|| search_field(search, &found));
        column![search, scrolling(list.turning()).height(Length::Fill)].gap(Gap::Tight)
    }

    fn new_blocks(&self, blocks: &[&Declaration]) -> Option<Group<'_, Message>> {
        let exercise = self.exercise.as_ref().filter(|_| !blocks.is_empty())?;
        let pointer = exercise.block_to_point_out(&self.editor).map(|_| {
            let words = strong(say!("guide-block")).tint(Tint::Accent).width(Length::Fill);
            row![View::Icon(Icon::Up, Some(Tint::Accent)), words].align_y(Align::Start)
        });
        let marked = column![strong(say!("new-blocks")).tint(Tint::Accent)];
        let marked = marked.extend(blocks.iter().map(|block| self.palette_item(block))).push(pointer);
        let marked = Group { frame: Some(Frame::Notice(Mood::Tip)), ..marked };
        Some(marked.gap(Gap::Tight).padding(Gap::Snug, Gap::Snug).width(Length::Fill))
    }

    fn palette_item(&self, block: &Declaration) -> View<'_, Message> {
        let add = (!self.editor.is_read_only()).then(|| Message::Add(block.name.clone()));
        let item = block_button(block, body(block.title()).into(), add).on_grab(Message::Carry(block.name.clone()));
        // A hint would hang over the block that is being dragged.
        if self.editor.is_dragging() { item.into() } else { View::from(item).hint(block.help(), Side::Beside) }
    }

    pub(super) fn block_chooser(&self) -> Dialog<'_, Message> {
        let found = self.offered(&self.search);
        let mut list = column![].gap(Gap::Tight);
        for block in &found {
            let help = block.help();
            let first_sentence = help.split_inclusive(". ").next().unwrap_or_default();
            let words = name_and_about(&block.title(), first_sentence);
            list = list.push(block_button(block, words.into(), Some(Message::Add(block.name.clone()))));
        }
        list = list.push(found.is_empty().then(|| quiet(say!("nothing-found"))));
        let content = column![search_field(&self.search, &found).id(DIALOG_FIELD), scrolling(list).height(400.0)];
        Dialog::new(say!("choose-block"), content, Message::CloseDialog).width(520.0)
    }

    /// Those whose name fits the search come before those that only mention it.
    fn offered(&self, search: &str) -> Vec<&Declaration> {
        let blocks = self.editor.library().iter().map(|block| &**block).filter(|block| self.is_offered(block));
        let search = search.trim().to_lowercase();
        // A search also finds what the campaign has not brought yet.
        if search.is_empty() {
            return blocks.filter(|block| self.exercise.is_some() || self.unlocked.has_block(&block.name)).collect();
        }
        let mut found: Vec<_> = blocks.filter_map(|block| Some((rank(block, &search)?, block))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        found.into_iter().map(|(_, block)| block).collect()
    }

    fn is_offered(&self, block: &Declaration) -> bool {
        self.editor.game.offers(block)
            && match &self.exercise {
                Some(exercise) => exercise.lesson.palette.contains(&block.name),
                None => self.editor.rules().against(block).is_none(),
            }
    }
}

/// The lower, the better the block fits. `None` if it does not.
fn rank(block: &Declaration, search: &str) -> Option<usize> {
    let texts =
        [block.title(), block.name.replace('-', " "), block.sentence(&block.node(), Roles::default()), block.help()];
    texts.iter().position(|words| words.to_lowercase().contains(search))
}

fn block_button<'a>(block: &Declaration, words: View<'a, Message>, add: Option<Message>) -> Button<'a, Message> {
    Button::new(words, add).tone(Tone::Hue(block.category.hue())).size(ButtonSize::Item).width(Length::Fill)
}

/// Enter adds the first block found.
fn search_field<'a>(search: &str, found: &[&Declaration]) -> Field<'a, Message> {
    let name = say!("search-blocks");
    field(&name, search, Message::Search)
        .placeholder(name)
        .on_submit(found.first().map(|block| Message::Add(block.name.clone())))
}
