//! The dialog in which a leader makes the class's link. The game and the rules are those of the Tournament screen.

use super::invitation::{Invitation, SentLesson};
use super::parts::{self, MadeLink};
use crate::base::link::Kind;
use crate::base::storage::Location;
use crate::base::text::{Text, say};
use crate::studio::reply::Effect;
use crate::studio::shell::{self, Studio};
use crate::studio::tournament;
use crate::studio::view::{
    Dialog, Gap, Group, Length, Mood, View, body, button, column, flow, list_item, name_and_about, notice, quiet, row,
    scrolling, shortened, small,
};

/// It fits on a laptop's screen, and can be scanned from the back of a room.
const LARGEST_QR: f32 = 520.0;

#[derive(Clone, Debug)]
pub enum Message {
    // Each opens one of the studio's dialogs, in front of this one.
    ChangeGame,
    ChangeScenario,
    ChangeSize,
    ChangeRules,

    ShowLessons(bool),
    ChooseLesson(Option<SentLesson>),
    Copy,
    Close,
}

pub struct Inviting {
    invitation: Invitation,
    /// Those on offer in its game.
    lessons: Vec<SentLesson>,
    link: Result<MadeLink, Text>,
    shows_lessons: bool,
}

impl Inviting {
    pub fn new(studio: &Studio, folder: &Location, site: &str, lesson: Option<SentLesson>) -> Self {
        let (game, rules) = studio.tournament_game_and_rules();
        let lessons = SentLesson::all(folder, &game);
        let lesson = lesson.filter(|sent| sent.lesson.game.is_version_of(&game));
        let invitation = Invitation { game, rules, lesson };
        let link = MadeLink::new(Kind::Class, invitation.to_yaml(), site);
        Self { invitation, lessons, link, shows_lessons: false }
    }

    /// Makes the link anew if the game or the rules have changed.
    pub fn follow(&mut self, studio: &Studio, folder: &Location, site: &str) {
        let (game, rules) = studio.tournament_game_and_rules();
        if game != self.invitation.game || rules != self.invitation.rules {
            *self = Self::new(studio, folder, site, self.invitation.lesson.take());
        }
    }

    /// Whoever holds it closes it.
    pub fn update<M>(&mut self, message: Message, studio: &mut Studio, site: &str) -> Option<Effect<M>> {
        match message {
            Message::ChangeGame => studio.show_games(),
            Message::ChangeScenario => studio.send(shell::Message::EditScenario),
            Message::ChangeSize => studio.show_sizes(),
            Message::ChangeRules => studio.send(shell::Message::Tournament(tournament::Message::EditRules)),
            Message::ShowLessons(shows) => self.shows_lessons = shows,
            Message::ChooseLesson(lesson) => {
                self.invitation.lesson = lesson;
                self.link = MadeLink::new(Kind::Class, self.invitation.to_yaml(), site);
                self.shows_lessons = false;
            }
            Message::Copy => return Some(self.link.as_ref().ok()?.copy(studio)),
            Message::Close => {}
        }
        None
    }

    /// `width` is the page's.
    pub fn dialog(&self, is_in_class: bool, width: f32) -> Dialog<'_, Message> {
        if self.shows_lessons {
            return self.lessons_dialog();
        }
        let change = |name: String, message| button(say!("change"), message).small().named(name);
        let game = &self.invitation.game;
        let game_buttons = flow![
            game.market().map(|_| button(say!("scenario"), Message::ChangeScenario).small()),
            game.listed_variant().map(|_| { button(say!("board-size"), Message::ChangeSize).small() }),
            change(say!("invite-change-game"), Message::ChangeGame)
        ];
        let change_lesson =
            (!self.lessons.is_empty()).then(|| change(say!("invite-change-lesson"), Message::ShowLessons(true)));
        let buttons = [
            game_buttons.into(),
            change(say!("invite-change-rules"), Message::ChangeRules).into(),
            change_lesson.into(),
        ];
        let tip = if is_in_class {
            Some(say!("invite-while-in-class"))
        } else {
            (self.invitation.rules.forbid.is_empty() && game.market().is_none()).then(|| say!("invite-no-rules"))
        };
        let words = column![
            body(say!("invite-about")),
            parts::settings(&self.invitation, buttons),
            tip.map(|tip| notice(Mood::Tip, small(tip)).width(Length::Fill)),
            View::Divider
        ]
        .gap(Gap::Wide);
        let content = match &self.link {
            Ok(link) => {
                let words = words
                    .push((!link.has_qr_code()).then(|| quiet(say!("invite-too-long"))))
                    .push(row![
                        button(say!("sharing-copy"), Message::Copy).primary(),
                        quiet(shortened(&link.address, 170.0))
                    ])
                    .push(quiet(say!("invite-next")));
                link.beside(words, (0.42 * width).min(LARGEST_QR))
            }
            Err(cause) => words.push(notice(Mood::Bad, body(cause))),
        };
        Dialog::new(say!("invite"), scrolling(content), Message::Close).width(1100.0).max_height(720.0)
    }

    fn lessons_dialog(&self) -> Dialog<'_, Message> {
        let chosen = self.invitation.lesson.as_ref().map(|sent| &sent.lesson.key);
        let none = name_and_about(&say!("invite-no-lesson"), &say!("invite-no-lesson-about"));
        let lessons = self.lessons.iter().map(|sent| {
            let words = name_and_about(&sent.lesson.title(), &sent.lesson.task());
            list_item(words, chosen == Some(&sent.lesson.key), Message::ChooseLesson(Some(sent.clone())))
        });
        let list = Group::column([list_item(none, chosen.is_none(), Message::ChooseLesson(None))]).extend(lessons);
        Dialog::new(say!("invite-lesson"), scrolling(list.gap(Gap::Hair)), Message::ShowLessons(false)).width(640.0)
    }
}
