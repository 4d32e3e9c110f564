//! The dialog in which a teacher writes a block of their own.

use crate::base::text::say;
use crate::studio::build::block_form::{self, BlockForm};
use crate::studio::build::message::Message;
use crate::studio::view::{
    DIALOG_FIELD, Dialog, Mood, button, column, field, notice, quiet, scrolling, small, text_area,
};

pub fn dialog(form: &BlockForm) -> Dialog<'_, Message> {
    let content = column![
        form.is_copy().then(|| quiet(say!("block-is-copied"))),
        field(say!("name"), &form.name, block_form::Message::Name).id(DIALOG_FIELD).labelled(),
        scrolling(text_area(say!("block-file"), &form.content, block_form::Message::Write)).height(300.0),
        quiet(say!("script-about")),
        form.complaint.as_ref().map(|complaint| notice(Mood::Bad, small(complaint))),
    ];
    Dialog::new(say!("own-block"), content.map(Message::BlockForm), Message::CloseDialog)
        .width(760.0)
        .button(button(say!("cancel"), Message::BlockForm(block_form::Message::Discard)))
        .button(button(say!("save"), Message::BlockForm(block_form::Message::Save)).primary())
}
