//! How "My blocks" looks.

use super::home_made::{HomeMade, Loss};
use super::message::{BlockMessage, Message as Own};
use crate::base::text::say;
use crate::games::catalog::SCRIPTS;
use crate::studio::build::Build;
use crate::studio::files::message::Message;
use crate::studio::view::{
    Dialog, Gap, Group, Icon, Length, Mood, body, button, column, icon_and_label, list_item, name_and_about, notice,
    quiet, row, scrolling,
};

fn ask(message: BlockMessage) -> Message {
    Message::Own(Own::Blocks(message))
}

pub(super) fn list<'a>(blocks: &[HomeMade], outcome: Option<Group<'a, Message>>, build: &Build) -> Dialog<'a, Message> {
    let mut lines = column![].gap(Gap::Snug);
    for block in blocks {
        let name = &block.name;
        let (about, delete_name) = if block.is_inside_strategy {
            let strategy = &build.editor.document().name;
            (say!("block-inside", name = strategy), say!("delete-block-inside", block = name, name = strategy))
        } else {
            (say!("block-for-all"), say!("delete-named", name = name))
        };
        // The form would show the one inside the strategy, which comes first.
        let is_hidden = !block.is_inside_strategy && build.editor.document().blocks.contains_key(name);
        let open = (!is_hidden).then(|| ask(BlockMessage::Open(Some(name.clone()))));
        let delete = button(say!("delete"), ask(BlockMessage::AskDelete(block.clone()))).small().named(delete_name);
        lines = lines.push(row![list_item(name_and_about(name, &about), false, open), delete]);
    }
    let hint = if blocks.is_empty() { say!("no-own-blocks") } else { say!("own-blocks-about") };
    let may_write = build.lesson().is_none() && !build.editor.rules().forbid.iter().any(|name| name == SCRIPTS);
    let write = may_write.then(|| icon_and_label(Icon::Plus, say!("new-block"), ask(BlockMessage::Open(None))));
    Dialog::new(say!("my-blocks"), column![outcome, scrolling(column![lines, quiet(hint), write])], Message::Cancel)
        .button(icon_and_label(Icon::Back, say!("my-strategies"), Message::Own(Own::ShowList)))
        .width(620.0)
}

pub(super) fn question<'a>(block: &HomeMade, loss: &Loss, outcome: Option<Group<'a, Message>>) -> Dialog<'a, Message> {
    let users = if loss.users.is_empty() {
        column![body(say!("delete-block-unused"))]
    } else {
        let words = if loss.has_replacement { say!("delete-block-replaced") } else { say!("delete-block-used") };
        let names = loss.users.iter().map(|name| body(format!("• {name}")));
        notice(Mood::Warning, column![body(words)].extend(names).gap(Gap::Tight).width(Length::Fill))
    };
    let words = column![
        body(say!("delete-block-about", name = &block.name)),
        users.width(Length::Fill),
        quiet(say!("delete-block-copies"))
    ];
    let back = ask(BlockMessage::ShowList);
    let download = (!loss.content.is_empty()).then(|| button(say!("download"), ask(BlockMessage::Download)));
    Dialog::new(say!("delete-block"), column![outcome, scrolling(words)], back.clone())
        .button(button(say!("delete"), ask(BlockMessage::Delete)))
        .button(download)
        .button(button(say!("cancel"), back).primary())
}
