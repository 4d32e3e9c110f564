//! What the class's dialogs share.

use std::sync::Arc;

use super::invitation::Invitation;
use crate::base::link::{Kind, Link};
use crate::base::qr::QrCode;
use crate::base::text::{Text, say};
use crate::studio::links::qr_picture;
use crate::studio::reply::Effect;
use crate::studio::request::Request;
use crate::studio::shell::{self, Studio};
use crate::studio::tournament::rules_in_words;
use crate::studio::view::{Gap, Group, Length, Mood, View, body, column, quiet, row};

/// The least that a dialog has for a picture, on a phone.
const SMALLEST_QR: f32 = 250.0;

/// A link, ready to be passed on.
#[derive(Clone, Debug)]
pub struct MadeLink {
    pub address: String,
    qr_code: Option<Arc<QrCode>>,
}

impl MadeLink {
    pub fn new(kind: Kind, yaml: String, site: &str) -> Result<Self, Text> {
        let address = Link { kind, yaml }.at(site)?;
        Ok(Self { qr_code: QrCode::of(&address).map(Arc::new), address })
    }

    pub fn has_qr_code(&self) -> bool {
        self.qr_code.is_some()
    }

    pub fn copy<M>(&self, studio: &mut Studio) -> Effect<M> {
        tell(studio, Mood::Good, say!("link-copied"));
        Effect::Copy(self.address.clone())
    }

    /// The QR code goes beside the words, or under them on a phone. `side` is the one wanted.
    pub fn beside<'a, M: 'a>(&self, words: Group<'a, M>, side: f32) -> Group<'a, M> {
        let picture = self.qr_code.clone().map(|code| qr_picture(code, side.max(SMALLEST_QR)));
        row![words.width(Length::Fill), picture].gap(Gap::Vast).width(Length::Fill).turning()
    }
}

pub fn tell(studio: &mut Studio, mood: Mood, words: impl ToString) {
    studio.send(shell::Message::Request(Request::Tell(mood, words.to_string())));
}

/// What a class's link sets. Each of the three has room for buttons: the game, the rules and the lesson.
pub fn settings<'a, M: 'a>(invitation: &Invitation, buttons: [View<'a, M>; 3]) -> Group<'a, M> {
    let lesson = invitation.lesson.as_ref().map_or_else(|| say!("invite-no-lesson"), |sent| sent.lesson.title());
    let lines = [
        (say!("invite-game"), invitation.game.full_title().to_string()),
        (say!("house-rules"), rules_in_words(&invitation.rules)),
        (say!("invite-lesson"), lesson),
    ];
    let lines = lines.into_iter().zip(buttons).map(|((name, value), buttons)| {
        row![column![quiet(name), body(value)].gap(Gap::Zero).width(Length::Fill), buttons].width(Length::Fill)
    });
    Group::column(lines).gap(Gap::Wide).width(Length::Fill)
}
