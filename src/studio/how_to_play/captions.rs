//! The caption above a tutorial's picture, which a teacher may reword.

use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog::AnyGame;
use crate::studio::reply::{Focus, Reply};
use crate::studio::view::{
    Align, Group, Length, Mood, button, card, column, complaint, field, flow, heading, quiet, row,
};
use crate::teach::tutorial::{CAPTION_LETTERS, Illustration, Rewordings};

const FIELD: &str = "caption";

#[derive(Clone, Debug)]
pub enum Message {
    Reword,
    Type(String),
    Keep,
    Restore,
    Cancel,
}

#[derive(Default)]
pub struct Captions {
    own: Rewordings,
    /// The leader's. For a team, they are the originals.
    inherited: Rewordings,
    typed: Option<String>,
}

impl Captions {
    pub fn read(&mut self, folder: &Location) -> Reply<Message> {
        self.inherited = Rewordings::inherited(folder);
        let own = Rewordings::own(folder);
        self.own = own.clone().unwrap_or_default();
        own.map_or_else(|problem| Reply::tell(Mood::Warning, problem), |_| Reply::none())
    }

    pub fn all(&self) -> Rewordings {
        self.own.over(&self.inherited)
    }

    pub fn stop_typing(&mut self) {
        self.typed = None;
    }

    pub fn update(
        &mut self,
        message: Message,
        game: &AnyGame,
        shown: &Illustration,
        folder: &Location,
    ) -> Reply<Message> {
        match message {
            Message::Reword => {
                self.typed = Some(self.all().caption(game, shown));
                return Focus::Field(FIELD).into();
            }
            Message::Type(typed) => self.typed = Some(typed),
            Message::Cancel => self.typed = None,
            Message::Restore => return self.store(None, game, shown, folder),
            Message::Keep => {
                if let Some(typed) = self.typed.clone().filter(|typed| excess(typed) == 0) {
                    let is_new = typed.trim() != self.inherited.caption(game, shown);
                    return self.store(is_new.then_some(&typed), game, shown, folder);
                }
            }
        }
        Reply::none()
    }

    /// If it fails, what was typed stays in the field.
    fn store(
        &mut self,
        words: Option<&str>,
        game: &AnyGame,
        shown: &Illustration,
        folder: &Location,
    ) -> Reply<Message> {
        match Rewordings::change(folder, game, shown, words) {
            Ok(own) => {
                self.own = own;
                self.typed = None;
                Reply::none()
            }
            Err(problem) => Reply::tell(Mood::Bad, problem),
        }
    }

    pub fn view(&self, game: &AnyGame, shown: &Illustration) -> Group<'_, Message> {
        let Some(typed) = &self.typed else {
            let caption = heading(self.all().caption(game, shown)).align(Align::Centre).width(Length::Fill);
            return row![caption, button(say!("caption-reword"), Message::Reword).small().quiet()];
        };
        let excess = excess(typed);
        let keep = (excess == 0).then_some(Message::Keep);
        let is_reworded = self.own.get(game, shown).is_some();
        let form = column![
            field(say!("caption-field"), typed, Message::Type)
                .id(FIELD)
                .wrong(excess > 0)
                .on_submit(keep.clone())
                .labelled(),
            (excess > 0).then(|| complaint(say!("caption-too-long", count = excess))),
            quiet(say!("caption-original", words = self.inherited.caption(game, shown))),
            flow![
                button(say!("save"), keep).primary(),
                button(say!("cancel"), Message::Cancel),
                is_reworded.then(|| button(say!("caption-restore"), Message::Restore)),
            ],
        ];
        card(form).width(Length::Fill)
    }
}

/// By how many letters it is too long.
fn excess(typed: &str) -> usize {
    typed.trim().chars().count().saturating_sub(CAPTION_LETTERS)
}
