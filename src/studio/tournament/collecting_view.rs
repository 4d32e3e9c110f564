//! The dialog for hand-ins: a place to paste, what came of that, and all that are there.

use super::collecting::{Collecting, Message, Remark, Tally};
use super::form::{Form, Player};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::host::UPLOAD_GROUP;
use crate::studio::view::{
    Align, Dialog, Gap, Group, Icon, Length, Mood, Tint, View, announcement, body, button, column, notice, quiet, row,
    scrolling, shortened, small, strong, text_area, tool,
};

/// The page makes its text area lower.
const PASTE_GROUP: &str = "paste-hand-ins";

/// Only a browser `takes_files`.
pub fn dialog<'a>(collecting: &'a Collecting, form: &'a Form, takes_files: bool) -> Dialog<'a, Message> {
    let count = form.hand_ins().count();
    if collecting.asks_to_remove_all {
        let stay = Message::AskToRemoveAll(false);
        return Dialog::new(
            say!("collect-remove-all"),
            body(say!("collect-remove-all-about", count = count)),
            stay.clone(),
        )
        .button(button(say!("cancel"), stay))
        .button(button(say!("collect-remove-all-now"), Message::RemoveAll).primary());
    }
    let files = takes_files.then(|| {
        let choose = row![button(say!("collect-choose-files"), Message::ChooseFiles)].id(UPLOAD_GROUP);
        row![choose, quiet(say!("collect-drop")).width(Length::Fill)]
    });
    let has_no_link = !collecting.typed.trim().is_empty();
    let intake = column![
        strong(say!("collect-paste")),
        quiet(say!("collect-paste-about")),
        column![text_area(say!("collect-paste"), &collecting.typed, Message::Type)].id(PASTE_GROUP).width(Length::Fill),
        files,
        has_no_link.then(|| notice(Mood::Warning, small(say!("collect-no-link"))).width(Length::Fill)),
        tally(&collecting.tally),
    ];
    let lines = Group::column(form.hand_ins().map(|(file, player)| line(file, player))).gap(Gap::Hair);
    let list = column![
        strong(say!("collect-count", count = count)),
        (count == 0).then(|| quiet(say!("collect-none-yet"))),
        scrolling(lines).max_height(420.0)
    ];
    let content = row![intake.width(Length::Fill), list.width(Length::Fill)];
    Dialog::new(say!("collect"), content.gap(Gap::Vast).align_y(Align::Start).turning(), Message::Close)
        .width(860.0)
        .button((count > 0).then(|| button(say!("collect-remove-all"), Message::AskToRemoveAll(true))))
        .button(button(say!("collect-done"), Message::Close).primary())
}

fn tally(Tally { added, replaced, known, remarks }: &Tally) -> Group<'_, Message> {
    let counts = [
        (*added > 0).then(|| say!("collect-added", count = *added)),
        (*replaced > 0).then(|| say!("collect-replaced", count = *replaced)),
        (*known > 0).then(|| say!("collect-known", count = *known)),
    ];
    let counts = counts.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let mood = if added + replaced > 0 { Mood::Good } else { Mood::Tip };
    column![
        announcement(&counts),
        (!counts.is_empty()).then(|| notice(mood, small(&counts)).width(Length::Fill)),
        scrolling(Group::column(remarks.iter().map(remark)).gap(Gap::Snug)).max_height(190.0)
    ]
    .gap(Gap::Snug)
    .width(Length::Fill)
}

fn remark(Remark { mood, words, removed }: &Remark) -> Group<'_, Message> {
    let take_back = removed.as_ref().map(|entry| {
        let name = say!("collect-take-back-named", name = &entry.document.name);
        button(say!("collect-take-back"), Message::TakeBack(entry.clone())).small().named(name)
    });
    notice(*mood, row![small(words).width(Length::Fill), take_back].width(Length::Fill)).width(Length::Fill)
}

fn line<'a>(file: &Location, player: &Player) -> View<'a, Message> {
    let name = &player.listed.title;
    let trouble = player.refusal.as_ref();
    let cause = trouble.map(|cause| quiet(shortened(cause, 1400.0)).tint(Tint::Warning));
    row![
        if trouble.is_some() { Mood::Warning } else { Mood::Good },
        column![body(shortened(name, 300.0)), cause].gap(Gap::Zero).width(Length::Fill),
        tool(Icon::Trash, say!("collect-remove", name = name), Message::Remove(file.clone()))
    ]
    .into()
}
