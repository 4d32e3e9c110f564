//! The lists that drop down from a parameter with too many values for buttons.

use crate::base::spelling::canonical;
use crate::base::text::{printable, say};
use crate::engine::strategy::bundled;
use crate::engine::strategy::declaration::Kind;
use crate::studio::build::message::Message;
use crate::studio::build::state::{Build, OpenList};
use crate::studio::editor::Edit;
use crate::studio::view::{Dialog, Gap, Group, body, column, list_item, quiet, scrolling};

impl Build {
    pub(super) fn list_dialog<'a>(&self, list: &OpenList) -> Dialog<'a, Message> {
        let (title, items) = match list {
            OpenList::Strategies { node, names } => (say!("choose-strategy"), strategies(node, names)),
            OpenList::Choices { node, parameter } => {
                self.choices_of(node, parameter).unwrap_or_else(|| (parameter.clone(), column![]))
            }
        };
        Dialog::new(title, scrolling(items.gap(Gap::Zero)), Message::CloseDialog).width(380.0)
    }

    /// With their title. `None` if another device has taken the block away meanwhile.
    fn choices_of<'a>(&self, id: &str, name: &str) -> Option<(String, Group<'a, Message>)> {
        let library = self.editor.library();
        let node = self.editor.graph().nodes.get(id)?;
        let block = library.get(&node.block)?;
        let parameter = block.parameters.iter().find(|parameter| parameter.name == name)?;
        let Kind::Choice(options) = &parameter.kind else { return None };
        let chosen = canonical(parameter.typed_in(node).unwrap_or_default());
        let items = options.iter().map(|option| {
            list_item(body(block.word_in(option, &library.terms)), *option == chosen, setting(id, name, option))
        });
        Some((block.title(), Group::column(items)))
    }
}

fn strategies<'a>(node: &str, names: &[(String, Option<String>)]) -> Group<'a, Message> {
    Group::column(names.iter().map(|(name, title)| {
        let title = title.as_ref().unwrap_or(name);
        // The block will show this word.
        let word = (title != bundled::title(name)).then(|| quiet(printable(name)));
        list_item(column![body(printable(title)), word].gap(Gap::Zero), false, setting(node, "strategy", name))
    }))
}

fn setting(node: &str, name: &str, value: &str) -> Message {
    Message::Edit(Edit::SetParameter { node: node.to_owned(), name: name.to_owned(), value: value.to_owned() })
}
