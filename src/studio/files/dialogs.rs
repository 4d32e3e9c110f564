//! How the questions about files, and the buttons for them, look.

use super::browser::Purpose;
use super::message::Message;
use super::own;
use super::state::{Files, Question};
use crate::arena::workshop::{HandIn, Obstacle};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::build::Build;
use crate::studio::request::Intent;
use crate::studio::view::{
    Button, ButtonSize, Dialog, Gap, Mood, Tone, View, body, button, column, list_item, name_and_about, notice, quiet,
    row,
};

pub fn bar<'a>(files: &Files, build: &Build) -> View<'a, Message> {
    if files.is_in_browser {
        return own::view::list_button();
    }
    let item = |label: String, message: Message| button(label, message).quiet().size(ButtonSize::Menu);
    let save_tone = if files.has_changes(build) { Tone::Primary } else { Tone::Quiet };
    row![
        item(say!("new"), Message::Do(Intent::New)),
        item(say!("open"), Message::Browse(Purpose::Open)),
        item(say!("save"), Message::Save).tone(save_tone),
        item(say!("more"), Message::More),
    ]
    .gap(Gap::Hair)
    .into()
}

impl Files {
    pub fn dialog<'a>(&'a self, build: &Build) -> Option<Dialog<'a, Message>> {
        if let (None, Some(list)) = (&self.question, &self.keeper.dialog) {
            return Some(self.list_dialog(list, build));
        }
        let Some(question) = &self.question else { return Some(self.who.as_ref()?.dialog().map(Message::Who)) };
        Some(match question {
            Question::Browse(browser) => browser.dialog(),
            Question::Checking { is_at_once: true, .. } => {
                asking(say!("hand-in-now"), body(say!("handing-in"))).button(cancel())
            }
            Question::Checking { browser, .. } => browser.dialog_to_save(true),
            Question::More => more_dialog(),
            Question::SaveFirst if self.is_in_browser => self.not_saved_dialog(build),
            Question::SaveFirst => {
                asking(say!("save-first-title"), body(say!("save-first", name = &build.editor.document().name)))
                    .button(button(say!("do-not-save"), Message::Decline))
                    .button(cancel())
                    .button(button(say!("save"), Message::Accept).primary())
            }
            Question::Replace(saving, obstacle) => replace_dialog(&saving.path, obstacle),
            Question::ReplaceEntry(_, hand_in) => replace_entry_dialog(hand_in, self.team.is_some()),
            Question::Rescue { problem, .. } => {
                asking(say!("rescue-title"), column![quiet(problem), body(say!("rescue"))])
                    .button(cancel())
                    .button(button(say!("rescue-accept"), Message::Accept).primary())
            }
            Question::Restore(unsaved) => {
                asking(say!("restore-title"), body(say!("restore", name = &unsaved.source.document.name)))
                    .button(button(say!("throw-away"), Message::Decline))
                    .button(button(say!("later"), Message::Cancel))
                    .button(button(say!("restore-accept"), Message::Accept).primary())
            }
        })
    }
}

fn asking<'a>(title: String, content: impl Into<View<'a, Message>>) -> Dialog<'a, Message> {
    Dialog::new(title, content, Message::Cancel)
}

fn cancel<'a>() -> Button<'a, Message> {
    button(say!("cancel"), Message::Cancel)
}

fn more_dialog<'a>() -> Dialog<'a, Message> {
    let way = |name: String, about: String, message: Message| list_item(name_and_about(&name, &about), false, message);
    let ways = column![
        way(say!("save-as"), say!("save-as-about"), Message::Browse(Purpose::SaveAs)),
        way(say!("hand-in"), say!("hand-in-about"), Message::Browse(Purpose::HandIn)),
        way(say!("sharing"), say!("sharing-about"), Message::Share),
        way(say!("save-picture"), say!("save-picture-about"), Message::Browse(Purpose::Picture)),
        way(say!("poster"), say!("poster-about"), Message::Poster),
    ];
    asking(say!("more-title"), ways.gap(Gap::Zero))
}

fn replace_dialog<'a>(path: &Location, obstacle: &Obstacle) -> Dialog<'a, Message> {
    let words = match obstacle {
        Obstacle::Exists => say!("file-exists", file = path.file_name()),
        _ => say!("file-changed", file = path.file_name()),
    };
    asking(say!("replace-title"), body(words))
        .button(button(say!("replace"), Message::Accept))
        .button(cancel())
        .button(button(say!("other-name"), Message::Decline).primary())
}

fn replace_entry_dialog<'a>(hand_in: &HandIn, is_in_team_folder: bool) -> Dialog<'a, Message> {
    let name = &hand_in.document.name;
    let words = if !hand_in.is_signed {
        say!("handed-in-by-unknown", name = name)
    } else if is_in_team_folder {
        say!("handed-in-before", name = name)
    } else {
        say!("handed-in-from-here", name = name)
    };
    let mut replace = button(say!("replace"), Message::Accept);
    let mut other_name = button(say!("other-name"), Message::Decline);
    // Only a team's folder says for sure who is at the computer.
    if is_in_team_folder && hand_in.is_signed && hand_in.caution.is_none() {
        replace = replace.primary();
    } else {
        other_name = other_name.primary();
    }
    let caution = hand_in.caution.as_ref().map(|why| notice(Mood::Warning, body(why)));
    asking(say!("replace-entry-title"), column![body(words), caution])
        .button(other_name)
        .button(cancel())
        .button(replace)
}
