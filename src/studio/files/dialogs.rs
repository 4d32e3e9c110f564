//! How the questions about files, and the buttons for them, look.

use iced::widget::{column, row};
use iced::{Center, Element};

use super::{Files, Message, Purpose, Question, Who};
use crate::arena::workshop::Obstacle;
use crate::base::text::say;
use crate::studio::build::Build;
use crate::studio::request::Intent;
use crate::window::look::GAP;
use crate::window::old::{Dialog, Tone, body, button, list_item, name_and_about, quiet};

pub fn bar<'a>(files: &Files, build: &Build) -> Element<'a, Message> {
    let item = |label, message| button(label, message).tone(Tone::Quiet).padding([6, 9]);
    let save =
        item(say!("save"), Message::Save).tone(if files.has_changes(build) { Tone::Primary } else { Tone::Quiet });
    row![
        item(say!("new"), Message::Do(Intent::New)),
        item(say!("open"), Message::Browse(Purpose::Open)),
        save,
        item(say!("more"), Message::More),
    ]
    .spacing(2)
    .align_y(Center)
    .into()
}

impl Files {
    pub fn dialog<'a>(&'a self, build: &Build) -> Option<Dialog<'a, Message>> {
        let name = &build.editor.document().name;
        let ask = |title, words: String| Dialog::new(title, body(words), Message::Cancel);
        let (cancel, decline) = (button(say!("cancel"), Message::Cancel), |label| button(label, Message::Decline));
        let accept = |label| button(label, Message::Accept).primary();
        let Some(question) = &self.question else { return self.who.as_ref().map(Who::dialog) };
        Some(match question {
            Question::Browse(browser) => browser.dialog(),
            Question::More => {
                let ways = [
                    (say!("save-as"), say!("save-as-about"), Purpose::SaveAs),
                    (say!("hand-in"), say!("hand-in-about"), Purpose::HandIn),
                    (say!("save-picture"), say!("save-picture-about"), Purpose::Picture),
                ];
                let ways = ways.map(|(title, about, purpose)| {
                    list_item(name_and_about(&title, &about), false, Message::Browse(purpose)).into()
                });
                let poster = list_item(name_and_about(&say!("poster"), &say!("poster-about")), false, Message::Poster);
                Dialog::new(say!("more-title"), column(ways).push(poster), Message::Cancel)
            }
            Question::SaveFirst => ask(say!("save-first-title"), say!("save-first", name = name))
                .button(decline(say!("do-not-save")))
                .button(cancel)
                .button(accept(say!("save"))),
            Question::ReplaceEntry(_, hand_in) => self.replace_entry_dialog(hand_in),
            Question::Replace { path, obstacle, .. } => {
                let file = path.file_name();
                let words = if *obstacle == Obstacle::Exists {
                    say!("file-exists", file = file)
                } else {
                    say!("file-changed", file = file)
                };
                ask(say!("replace-title"), words)
                    .button(button(say!("replace"), Message::Accept))
                    .button(cancel)
                    .button(decline(say!("other-name")).primary())
            }
            Question::Rescue { problem, .. } => {
                let content = column![quiet(problem.to_string()), body(say!("rescue"))].spacing(GAP);
                Dialog::new(say!("rescue-title"), content, Message::Cancel)
                    .button(cancel)
                    .button(accept(say!("rescue-accept")))
            }
            Question::Restore(unsaved) => {
                ask(say!("restore-title"), say!("restore", name = &unsaved.source.document.name))
                    .button(decline(say!("throw-away")))
                    .button(button(say!("later"), Message::Cancel))
                    .button(accept(say!("restore-accept")))
            }
        })
    }
}
