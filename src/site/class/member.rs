//! The class that this browser is in, if any, and which of the class's dialogs is open.

use super::handing_in::{self, HandingIn};
use super::invitation::Invitation;
use super::inviting::{self, Inviting};
use super::parts::{self, tell};
use super::stored::{self, Team};
use crate::base::chance::Seed;
use crate::base::link::{self, Kind};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::face_picker;
use crate::studio::reply::Effect;
use crate::studio::request::Request;
use crate::studio::shell::{self, Studio};
use crate::studio::tournament::CollectMessage;
use crate::studio::view::{
    ButtonSize, Dialog, Gap, Icon, Mood, View, body, button, column, icon_and_label, quiet, row, scrolling,
};
use crate::teach::lessons;

#[derive(Clone, Debug)]
pub enum Message {
    /// A text with a class's link or with hand-ins has been opened or pasted.
    Links(String),
    Join,
    ShowClass,
    ChooseFace,
    OpenLesson,
    Leave,
    Close,
    Invite,
    Inviting(inviting::Message),
    HandIn,
    HandingIn(handing_in::Message),
}

enum Open {
    /// Asks whether to join.
    Invitation(Invitation),
    Class,
    Inviting(Inviting),
    HandingIn(Box<HandingIn>),
}

pub struct Class {
    folder: Location,
    site: String,
    seed: Seed,
    /// As it was last read. Another tab may join or leave.
    stored: Option<String>,
    joined: Option<Invitation>,
    open: Option<Open>,
}

impl Class {
    pub fn new(folder: Location, site: String, seed: Seed) -> Self {
        Self { folder, site, seed, stored: None, joined: None, open: None }
    }

    /// Call it after every message.
    pub fn watch(&mut self, studio: &mut Studio) {
        let stored = stored::joined_class(&self.folder);
        if stored != self.stored {
            self.joined = stored.as_ref().and_then(|content| Invitation::read(content).ok());
            self.stored = stored;
            match &self.joined {
                Some(class) => studio.follow_class(&class.game, &class.rules),
                None => studio.leave_class(),
            }
        }
        studio.set_team_name(Team::load(&self.folder).and_then(|team| team.name));
        if let Some(Open::Inviting(inviting)) = &mut self.open {
            inviting.follow(studio, &self.folder, &self.site);
        }
    }

    pub fn update(&mut self, message: Message, studio: &mut Studio) -> Vec<Effect<Message>> {
        let mut done = Ok(());
        match (message, &mut self.open) {
            (Message::Links(text), _) => self.open_links(text, studio),
            (Message::Join, Some(Open::Invitation(invitation))) => {
                let invitation = invitation.clone();
                done = self.join(&invitation, studio);
            }
            (Message::ShowClass, _) => self.open = Some(Open::Class),
            (Message::ChooseFace, _) => studio.send(shell::Message::Request(Request::ChooseFace)),
            (Message::OpenLesson, _) => done = self.open_lesson(studio),
            (Message::Leave, _) => {
                self.open = None;
                done = stored::leave(&self.folder).map(|()| tell(studio, Mood::Good, say!("joined-left")));
            }
            (
                Message::Close
                | Message::Inviting(inviting::Message::Close)
                | Message::HandingIn(handing_in::Message::Close),
                _,
            ) => self.open = None,
            (Message::Invite, _) => {
                let lesson = self.joined.as_ref().and_then(|class| class.lesson.clone());
                self.open = Some(Open::Inviting(Inviting::new(studio, &self.folder, &self.site, lesson)));
            }
            (Message::Inviting(message), Some(Open::Inviting(inviting))) => {
                return inviting.update(message, studio, &self.site).into_iter().collect();
            }
            (Message::HandIn, _) => return self.hand_in(studio),
            (Message::HandingIn(message), Some(Open::HandingIn(handing_in))) => {
                return handing_in.update(message, studio).map(Message::HandingIn).effects;
            }
            (Message::Join | Message::Inviting(_) | Message::HandingIn(_), _) => {}
        }
        if let Err(problem) = done {
            tell(studio, Mood::Bad, problem.message);
        }
        Vec::new()
    }

    /// A chat with hand-ins in it usually begins with the class's link.
    fn open_links(&mut self, text: String, studio: &mut Studio) {
        if link::find(&text).flatten().any(|link| link.kind == Kind::HandIn) {
            self.open = None;
            return studio.collect(CollectMessage::Type(text));
        }
        let Some(link) = link::find(&text).flatten().find(|link| link.kind == Kind::Class) else { return };
        match Invitation::read(&link.yaml) {
            Ok(invitation) => self.open = Some(Open::Invitation(invitation)),
            Err(error) => {
                let cause = error.problems.first().map(|problem| problem.message.to_string()).unwrap_or_default();
                tell(studio, Mood::Bad, say!("joining-impossible", cause = cause));
            }
        }
    }

    fn join(&mut self, invitation: &Invitation, studio: &mut Studio) -> Result<(), Problem> {
        self.open = None;
        stored::join(&self.folder, invitation)?;
        self.watch(studio);
        studio.start_in_game(&invitation.game);
        self.open_lesson(studio)?;
        tell(studio, Mood::Good, say!("joined-now"));
        Ok(())
    }

    fn open_lesson(&mut self, studio: &mut Studio) -> Result<(), Problem> {
        self.open = None;
        let Some(sent) = self.joined.as_ref().and_then(|class| class.lesson.as_ref()) else { return Ok(()) };
        let key = stored::keep_lesson(&self.folder, sent)?;
        if let Some(lesson) = lessons::all(&self.folder).into_iter().flatten().rfind(|lesson| lesson.key == key) {
            studio.open_lesson(lesson);
        }
        Ok(())
    }

    fn hand_in(&mut self, studio: &Studio) -> Vec<Effect<Message>> {
        let Some(class) = self.joined.clone() else { return Vec::new() };
        let team = Team::load(&self.folder).unwrap_or_else(|| Team::new(self.seed));
        let (handing_in, reply) = HandingIn::begin(studio, class, team, &self.folder, &self.site);
        self.open = Some(Open::HandingIn(Box::new(handing_in)));
        reply.map(Message::HandingIn).effects
    }

    /// For Build's toolbar.
    pub fn hand_in_button(&self) -> View<'_, Message> {
        self.joined.as_ref().map(|_| button(say!("hand-in-now"), Message::HandIn).size(ButtonSize::Menu)).into()
    }

    /// For the top bar.
    pub fn tools(&self, studio: &Studio) -> View<'_, Message> {
        let class = icon_and_label(Icon::Check, say!("screen-class"), Message::ShowClass).size(ButtonSize::Item);
        let Some(joined) = &self.joined else { return View::Nothing };
        let is_wanted = joined.game.market().is_none() && studio.own_face().is_none();
        row![is_wanted.then(|| face_picker::opener(studio.face(), false, 22.0, Message::ChooseFace)), class].into()
    }

    /// The leader's dialog waits behind the studio's, which it opens.
    pub fn dialog(&self, studio_has_one: bool, page_width: f32) -> Option<Dialog<'_, Message>> {
        Some(match self.open.as_ref()? {
            Open::Invitation(invitation) => self.invitation_dialog(invitation),
            Open::Class => class_dialog(self.joined.as_ref()?),
            Open::Inviting(_) if studio_has_one => return None,
            Open::Inviting(inviting) => inviting.dialog(self.joined.is_some(), page_width).map(Message::Inviting),
            Open::HandingIn(handing_in) => handing_in.dialog(page_width).map(Message::HandingIn),
        })
    }

    fn invitation_dialog(&self, invitation: &Invitation) -> Dialog<'_, Message> {
        let content = column![
            body(if self.joined.is_some() { say!("joining-again") } else { say!("joining-about") }),
            parts::settings(invitation, [View::Nothing, View::Nothing, View::Nothing]),
            quiet(say!("joining-keeps-work"))
        ];
        Dialog::new(say!("joining"), scrolling(content.gap(Gap::Wide)), Message::Close)
            .button(button(say!("joining-not-now"), Message::Close))
            .button(button(say!("join"), Message::Join).primary())
    }
}

fn class_dialog(class: &Invitation) -> Dialog<'_, Message> {
    let open_lesson = class.lesson.as_ref().map(|_| button(say!("joined-open-lesson"), Message::OpenLesson).small());
    let content = column![
        parts::settings(class, [View::Nothing, View::Nothing, open_lesson.into()]),
        quiet(say!("joined-about"))
    ];
    Dialog::new(say!("joined"), scrolling(content.gap(Gap::Wide)), Message::Close)
        .button(button(say!("joined-leave"), Message::Leave))
        .button(button(say!("collect-done"), Message::Close).primary())
}
