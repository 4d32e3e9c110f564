//! What the desk shares with other screens: how long ago something was, and the question for a team's new name.

use std::time::Duration;

use crate::base::text::{Text, say};
use crate::studio::view::{DIALOG_FIELD, Dialog, Length, Mood, body, button, column, field, notice};

pub fn ago(age: Duration) -> String {
    match age.as_secs() / 60 {
        0 => say!("ago-now"),
        minutes @ ..60 => say!("ago-minutes", count = minutes),
        minutes @ ..1440 => say!("ago-hours", count = minutes / 60),
        minutes => say!("ago-days", count = (minutes + 720) / 1440),
    }
}

/// A team's new name, as far as it is typed.
pub struct Renaming {
    pub typed: String,
    pub complaint: Option<Text>,
}

impl Renaming {
    pub fn to(typed: String) -> Self {
        Self { typed, complaint: None }
    }

    pub fn dialog<'a, M: Clone + 'a>(
        &self,
        name: &str,
        on_input: fn(String) -> M,
        rename: M,
        back: M,
    ) -> Dialog<'a, M> {
        let typed = field(say!("team-name"), &self.typed, on_input).id(DIALOG_FIELD).wrong(self.complaint.is_some());
        let complaint = self.complaint.as_ref().map(|cause| notice(Mood::Bad, body(cause)).width(Length::Fill));
        let content = column![typed.on_submit(rename.clone()).labelled(), complaint];
        Dialog::new(say!("leader-rename-team", name = name), content, back.clone())
            .button(button(say!("cancel"), back))
            .button(button(say!("rename"), rename).primary())
    }
}
