//! How "Keep your work" looks: what has no copy, how full the storage is, and the ways to empty it.

use super::copies::{Kind, Uncopied};
use super::keeper::Usage;
use super::message::{Message as Own, Removal};
use super::upload::batch::in_words;
use crate::base::limits;
use crate::base::text::say;
use crate::studio::files::message::Message;
use crate::studio::files::state::Files;
use crate::studio::view::{
    ButtonSize, Dialog, Gap, Group, Icon, Length, Mood, View, body, button, column, flow, icon_and_label, notice,
    quiet, row, scrolling, tool,
};

/// A press in a group with this id also asks the browser not to clear its storage. Firefox then asks the user.
const KEEP_GROUP: &str = "keep";

impl Files {
    /// For the top bar, where the work is kept in the browser alone.
    pub fn copies_button<'a>(&self) -> Option<Group<'a, Message>> {
        let show = Message::Own(Own::ShowCopies);
        Some(match self.keeper.uncopied.as_ref()?.count() {
            0 => row![tool(Icon::Download, say!("keep-work"), show)],
            count => row![
                icon_and_label(Icon::Download, say!("without-copy", count = count), show)
                    .quiet()
                    .size(ButtonSize::Item)
            ],
        })
    }
}

fn download_all<'a>() -> Group<'a, Message> {
    row![icon_and_label(Icon::Download, say!("download-all"), Message::Own(Own::DownloadAll)).primary()].id(KEEP_GROUP)
}

fn state<'a>(uncopied: &Uncopied, mood: Mood) -> Group<'a, Message> {
    if uncopied.files.is_empty() {
        return notice(Mood::Good, body(say!("all-has-copy"))).width(Length::Fill);
    }
    let lines = uncopied.files.iter().map(|(kind, files)| body(format!("• {}", words_for(*kind, files.len()))));
    notice(mood, column![body(say!("only-in-browser"))].extend(lines).gap(Gap::Tight).width(Length::Fill))
        .width(Length::Fill)
}

fn words_for(kind: Kind, count: usize) -> String {
    match kind {
        Kind::Strategy => say!("uncopied-strategies", count = count),
        Kind::Version => say!("uncopied-versions", count = count),
        Kind::Block => say!("uncopied-blocks", count = count),
        Kind::HandIn => say!("uncopied-hand-ins", count = count),
        Kind::Results => say!("uncopied-results", count = count),
        Kind::Rules => say!("uncopied-rules"),
        Kind::Lessons => say!("uncopied-lessons"),
        Kind::Lab => say!("uncopied-lab"),
    }
}

pub(super) fn dialog<'a>(
    uncopied: &Uncopied,
    usage: &Usage,
    outcome: Option<Group<'a, Message>>,
) -> Dialog<'a, Message> {
    let ask = |removal| Message::Own(Own::AskRemove(removal));
    let used = say!(
        "storage-used",
        used = in_words(usage.bytes),
        most = in_words(limits::SITE_BYTES),
        files = limits::SITE_FILES
    );
    let removals = flow![
        usage.has_results.then(|| button(say!("delete-results"), ask(Removal::Results)).small()),
        button(say!("remove-everything"), ask(Removal::Everything)).small(),
    ];
    let content = column![
        state(uncopied, Mood::Tip),
        body(say!("browser-may-clear")),
        download_all(),
        quiet(say!("how-to-bring-back")),
        View::Divider,
        quiet(used),
        removals.gap(Gap::Normal),
    ];
    Dialog::new(say!("keep-work"), column![outcome, scrolling(content)], Message::Cancel).width(520.0)
}

pub(super) fn question<'a>(
    removal: Removal,
    uncopied: &Uncopied,
    outcome: Option<Group<'a, Message>>,
) -> Dialog<'a, Message> {
    let (title, about, yes) = match removal {
        Removal::Results => (say!("delete-results-question"), say!("delete-results-about"), say!("delete")),
        Removal::Everything => {
            (say!("remove-everything-question"), say!("remove-everything-about"), say!("remove-for-good"))
        }
    };
    let is_at_stake = removal == Removal::Everything || uncopied.files.contains_key(&Kind::Results);
    let content = column![body(about), is_at_stake.then(|| state(uncopied, Mood::Warning))];
    let back = Message::Own(Own::ShowCopies);
    Dialog::new(title, column![outcome, scrolling(content)], back.clone())
        .button(button(yes, Message::Own(Own::Remove(removal))))
        .button(button(say!("download-all"), Message::Own(Own::DownloadAll)))
        .button(button(say!("cancel"), back).primary())
        .width(520.0)
}
