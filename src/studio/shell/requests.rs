//! Grants what one screen asks of the others.

use std::time::Duration;

use super::message::Message;
use super::state::Studio;
use crate::arena::workshop;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::class::{leader, member};
use crate::studio::files::{self, Purpose};
use crate::studio::how_to_play::{self, Print};
use crate::studio::play::Play;
use crate::studio::reply::Effect;
use crate::studio::request::{Request, Screen};
use crate::studio::view::Mood;

impl Studio {
    pub(super) fn grant(&mut self, request: Request) {
        match request {
            Request::Tell(mood, words) => self.tell(mood, words),
            Request::Printed(file) if self.files.is_in_browser => {
                self.tell(Mood::Good, say!("downloading", file = file.file_name()));
            }
            Request::Printed(file) => self.tell(Mood::Good, say!("saved-as", file = file.to_string())),
            Request::BlockSaved(_) if self.files.is_in_browser => {
                self.files.keeper.news.push(files::News::Saved);
                self.tell(Mood::Good, say!("block-kept"));
            }
            Request::BlockSaved(file) => self.tell(Mood::Good, say!("block-saved", file = file.to_string())),
            Request::Do(intent) => {
                if let Some(game) = intent.game() {
                    self.use_scenario(&game);
                }
                let reply = self.files.ask(intent, &mut self.build);
                self.follow(reply, Message::Files);
            }
            Request::Follow { game, keeps_scenario } => {
                let game = if keeps_scenario { self.in_scenario(&game) } else { game };
                self.use_scenario(&game);
                let reply = self.files.follow(&game, &mut self.build);
                self.follow(reply, Message::Files);
            }
            Request::Solved(lesson, stars) => {
                self.files.save_winning_strategy(&self.build);
                self.change_progress(|settings| settings.note_solved(&lesson, stars));
            }
            Request::GameLesson(lesson) => self.begin_game_lesson(lesson),
            Request::SolvedWithGame(key) => self.note_solved_with_game(&key),
            Request::ShowEverything(shows) => self.set_beginner(!shows),
            Request::Go(screen) => self.go(screen),
            Request::Challenge(seat) => {
                self.send_guest_away();
                self.play.challenge(seat);
                self.go(Screen::Play);
            }
            Request::HowToPlay => {
                if self.play.has_guest() {
                    self.enter_game(&self.play.game.clone());
                }
                self.go(Screen::HowToPlay);
            }
            Request::NewMarket => self.begin_market(),
            Request::EnterGame(game, screen) => self.show_in_game(&game, screen),
            Request::GamesChanged => {
                self.files.keeper.news.extend(self.files.is_in_browser.then_some(files::News::Saved))
            }
            Request::ChooseFace => self.show_face_picker(),
            Request::TakeFace(face) => self.take_face(face),
            Request::Share => self.show_share(),
            Request::OpenLink(text) => self.open_link(&text),
            Request::KeepSite(address) => self.change_settings(|settings| settings.site = Some(address.clone())),
            Request::AnswerGuest => self.answer_guest(),
            Request::SendGuestAway => self.send_guest_away(),
            Request::Opened => self.follow_editor(),
            Request::Poster => match self.build.editor.report().checked.clone() {
                Some(strategy) => self.handle(Message::HowToPlay(how_to_play::Message::Print(Print::Poster(strategy)))),
                None => self.tell(Mood::Warning, say!("why-needs-strategy")),
            },
            Request::Refresh => self.refresh(),
            Request::Serve => self.handle(Message::Leader(leader::Message::Show)),
            Request::BrowseTournaments => self.handle(Message::Files(files::Message::BrowseTournaments)),
            Request::NewWorkshop => self.handle(Message::Files(files::Message::Browse(Purpose::Workshop))),
            Request::Export(None) => self.handle(Message::Files(files::Message::HandIn)),
            Request::Export(team) => {
                self.files.entry_name = team;
                self.handle(Message::Files(files::Message::Browse(Purpose::HandIn)));
            }
            Request::JoinClass => self.update_member(member::Message::HandIn),
            Request::OpenTournament(opened) => self.open_tournament(&opened),
            Request::RunTournament(folder) => {
                self.open_tournament(&folder);
                let reply = self.tournament.run_with_openings(&self.build.editor.game);
                self.follow(reply, Message::Tournament);
            }
            Request::SaveTournament(plan, opened) => {
                let reply = self.files.save_tournament(plan, opened, &mut self.build);
                self.follow(reply, Message::Files);
            }
        }
    }

    /// Shows a toast for as long as it takes to read.
    pub(super) fn tell(&mut self, mood: Mood, words: impl ToString) {
        let words = words.to_string();
        let reading_time = Duration::from_millis(3000 + 60 * words.len() as u64);
        self.toast = Some((mood, words));
        self.toasts_shown += 1;
        self.effects.push(Effect::After(reading_time, Message::Expire(self.toasts_shown)));
    }

    /// Takes the other screens into the game of the document in the editor.
    pub(super) fn follow_editor(&mut self) {
        let game = self.in_scenario(&self.build.editor.game);
        self.build.change_game(&game);
        if game != self.play.game && !self.play.has_guest() {
            self.play = Play::new(&game, self.next_seed());
        }
        self.tournament.follow(&game);
        self.refresh();
    }

    fn open_tournament(&mut self, opened: &Location) {
        if workshop::is_set_up(opened) {
            self.enter_workshop(opened);
        } else {
            let reply = self.tournament.open(opened);
            self.follow(reply, Message::Tournament);
        }
        self.go(Screen::Tournament);
    }
}
