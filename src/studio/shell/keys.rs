//! Takes a shortcut to the dialog, the screen or the shell.

use super::message::{Message, ShellDialog};
use super::state::Studio;
use crate::studio::class::{leader, member};
use crate::studio::editor::Command;
use crate::studio::files::{self, Purpose};
use crate::studio::links::share;
use crate::studio::reply::{Effect, Focus};
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::shortcut::Shortcut;
use crate::studio::{build, designer, play, tournament};

impl Studio {
    /// What closes the dialog that is open, if one is.
    pub(super) fn dismissal(&self) -> Option<Message> {
        if self.files.has_dialog() {
            return Some(Message::Files(files::Message::Cancel));
        }
        if self.leader.as_ref().is_some_and(leader::Leader::has_dialog) {
            return Some(Message::Leader(leader::Message::Hide));
        }
        if self.member.as_ref().is_some_and(member::Member::has_dialog) {
            return Some(Message::Member(member::Message::Close));
        }
        if self.share.is_some() {
            return Some(Message::Share(share::Message::Close));
        }
        if let Some(form) = &self.scenario_form {
            return Some(Message::Scenario(form.dismissal()));
        }
        if self.dialog.is_some() {
            return Some(Message::Show(None));
        }
        match self.screen {
            Screen::Build if self.build.has_dialog() => Some(Message::Build(build::Message::CloseDialog)),
            Screen::Play if self.play.choosing.is_some() => Some(Message::Play(play::Message::Choosing(None))),
            Screen::Tournament if self.tournament.has_dialog() => {
                Some(Message::Tournament(tournament::Message::CloseDialog))
            }
            Screen::Invent if self.designer.as_ref().is_some_and(designer::Designer::has_dialog) => {
                Some(Message::Designer(designer::Message::CloseDialog))
            }
            _ => None,
        }
    }

    pub(super) fn key(&mut self, shortcut: Shortcut) {
        match (shortcut, self.dismissal()) {
            (Shortcut::Tab { backwards }, _) => self.move_focus(backwards),
            (Shortcut::Edit(Command::Escape), Some(dismiss)) => self.handle(dismiss),
            (Shortcut::Edit(Command::Walk { heading, .. }), Some(_)) => self.move_focus(heading.is_backwards()),
            (Shortcut::Paste, _) if !self.screen_takes_links() => {
                self.effects.push(Effect::Paste(Box::new(Message::Pasted)))
            }
            (_, Some(_)) => {}
            (_, None) => match self.message_for(shortcut) {
                Some(message) => self.handle(message),
                None => self.key_to_screen(shortcut),
            },
        }
    }

    fn move_focus(&mut self, backwards: bool) {
        self.effects.push(Effect::Focus(if backwards { Focus::Previous } else { Focus::Next }));
    }

    /// `None` leaves the key to the screen.
    fn message_for(&self, shortcut: Shortcut) -> Option<Message> {
        if self.tournament.is_showing() {
            return None;
        }
        Some(match (shortcut, self.screen) {
            (Shortcut::Help, _) => Message::Show(Some(ShellDialog::Help)),
            (Shortcut::Go(place), _) => Message::Go(self.screens().get(place).copied().unwrap_or(self.screen)),
            (_, Screen::Invent) => return None,
            (Shortcut::New, Screen::Tournament) => Message::Tournament(tournament::Message::New),
            (Shortcut::Open, Screen::Tournament) => Message::Request(Request::BrowseTournaments),
            (Shortcut::Save | Shortcut::SaveAs, _) if self.files.is_in_browser => Message::Files(files::Message::Save),
            (Shortcut::Save | Shortcut::SaveAs, Screen::Tournament) => Message::Tournament(tournament::Message::Save),
            (Shortcut::New, _) => Message::Request(Request::Do(Intent::New)),
            (Shortcut::Open, _) => Message::Files(files::Message::Browse(Purpose::Open)),
            (Shortcut::Save, _) => Message::Files(files::Message::Save),
            (Shortcut::SaveAs, _) => Message::Files(files::Message::Browse(Purpose::SaveAs)),
            _ => return None,
        })
    }

    fn key_to_screen(&mut self, shortcut: Shortcut) {
        let screen = if self.tournament.is_showing() { Screen::Tournament } else { self.screen };
        match screen {
            Screen::Build => {
                let reply = self.build.key(shortcut);
                self.follow(reply, Message::Build);
            }
            Screen::Play => {
                let reply = self.play.key(shortcut);
                self.follow(reply, Message::Play);
            }
            Screen::Tournament => {
                let reply = self.tournament.key(shortcut);
                self.follow(reply, Message::Tournament);
            }
            Screen::Invent => self.with_designer(|designer| designer.key(shortcut)),
            Screen::Lessons | Screen::HowToPlay | Screen::Lab | Screen::Class | Screen::Welcome => {}
        }
    }
}
