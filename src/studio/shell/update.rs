//! Takes a message to the part that it is for.

use std::time::Duration;

use super::message::Message;
use super::state::{SMALLEST_SIZE, Studio};
use crate::arena::archive;
use crate::arena::workshop::Settings;
use crate::base::scene::Size;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::games::catalog;
use crate::studio::class::member::{self, Member};
use crate::studio::preferences::Preference;
use crate::studio::reply::{Effect, Focus, Reply};
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::view::{DIALOG_FIELD, Mood};

const BETWEEN_LOOKS: Duration = Duration::from_secs(2);

impl Studio {
    /// Returns what the host is to do.
    pub fn update(&mut self, message: Message) -> Vec<Effect<Message>> {
        self.send(message);
        self.take_effects()
    }

    /// What the host is to do, since it last asked.
    pub fn take_effects(&mut self) -> Vec<Effect<Message>> {
        if self.files.is_in_browser {
            // A host may have changed the studio with no message.
            self.save_changes();
            self.save_place();
            self.files.look_for_uncopied_work();
        }
        std::mem::take(&mut self.effects)
    }

    /// Like [`Studio::update`], for a host that takes the effects later.
    pub fn send(&mut self, message: Message) {
        self.language.make_current();
        let had_dialog = self.dismissal().is_some();
        let toasts_before = self.toasts_shown;
        self.handle(message);
        if self.files.is_in_browser {
            self.save_changes();
        } else if let Some(tip) = self.files.offer_unsaved_work(&self.build) {
            self.tell(Mood::Tip, tip);
        }
        if !had_dialog && self.dismissal().is_some() {
            // Old good news would only cover the dialog's buttons.
            self.toast.take_if(|(mood, _)| *mood == Mood::Good && self.toasts_shown == toasts_before);
            self.effects.push(Effect::Focus(Focus::Field(DIALOG_FIELD)));
        }
        let is_watching = self.screen == Screen::Tournament && self.tournament.is_watching();
        self.effects.extend(self.hand_in_ticker.next(is_watching, BETWEEN_LOOKS, Message::LookForHandIns).effects);
        if !self.files.is_in_browser
            && let Some(problem) = self.files.keep_unsaved_work(&self.build)
        {
            self.tell(Mood::Warning, say!("autosave-failed", cause = problem.to_string()));
        }
    }

    pub(super) fn handle(&mut self, message: Message) {
        match message {
            Message::Resized(size) => self.resize(size),
            Message::Key(shortcut) => self.key(shortcut),
            Message::Dropped(dropped) => self.open_dropped(dropped),
            Message::Upload(piece) => self.receive(piece),
            Message::Pasted(pasted) => self.paste(pasted),
            Message::OpenLink(text) => self.open_link(&text),
            Message::ClassLinks(_) => self.tell(Mood::Warning, say!("link-for-site")),
            Message::PastedTooMuch => self.tell(Mood::Warning, say!("paste-too-large")),
            Message::Woken => self.refresh(),
            Message::Close => self.grant(Request::Do(Intent::Quit)),

            Message::Heard(news) => self.hear(&news),
            Message::OpenSent(intent) => self.open_sent(intent),

            Message::Go(screen) => {
                // An error is about the screen on which it came.
                self.toast.take_if(|(mood, _)| *mood == Mood::Bad && screen != self.screen);
                self.go_by_tab(screen);
            }
            Message::ShowLicences => self.effects.push(Effect::OpenLink("licences.html".to_owned(), None)),
            Message::Show(dialog) => self.show_dialog(dialog),
            Message::Chooser(message) => self.update_chooser(message),
            #[cfg(test)]
            Message::ChooseGame(game) => self.choose_game(&game),
            Message::ChooseSize(notation) => self.choose_size(&notation),
            Message::EditScenario => self.edit_scenario(),
            Message::Prefer(Preference::Everything(shows)) => self.set_beginner(!shows),
            Message::Prefer(preference) => {
                if let Preference::Language(language) = preference {
                    self.speak(language.unwrap_or(self.system_language));
                }
                if self.files.is_in_browser {
                    self.prefer_in_browser(preference);
                } else {
                    self.change_settings(|settings| preference.apply(settings));
                }
                self.refresh();
            }
            Message::Request(request) => self.grant(request),
            Message::Expire(number) => {
                if number == self.toasts_shown {
                    self.toast = None;
                }
            }
            Message::LookForHandIns => {
                self.hand_in_ticker.has_come();
                if self.screen == Screen::Tournament && self.tournament.has_changed_files() {
                    self.go(Screen::Tournament);
                }
            }

            Message::Build(message) => {
                let reply = self.build.update(message);
                self.follow(reply, Message::Build);
            }
            Message::Designer(message) => self.with_designer(|designer| designer.update(message)),
            Message::Files(message) => {
                let reply = self.files.update(message, &mut self.build);
                self.follow(reply, Message::Files);
            }
            Message::HowToPlay(message) => {
                let reply = self.how_to_play.update(message, &self.build.editor.game, &self.files.folder);
                self.follow(reply, Message::HowToPlay);
            }
            Message::Lab(message) => {
                let reply = self.lab.update(message, &self.files.folder);
                self.follow(reply, Message::Lab);
            }
            Message::Leader(message) => {
                let game = self.shown_game();
                let Some(leader) = &mut self.leader else { return };
                let reply = leader.update(message, &self.files.workshop(), &game);
                self.follow(reply, Message::Leader);
            }
            Message::GameLesson(message) => self.update_game_lesson(message),
            Message::Lessons(message) => {
                let reply = self.lessons.update(message);
                self.follow(reply, Message::Lessons);
            }
            // The dialog for a folder also leads to a class server.
            Message::Member(member::Message::HandIn) if !self.member.as_ref().is_some_and(Member::has_joined) => {
                self.grant(Request::Export(None));
            }
            Message::Member(message) => self.update_member(message),
            Message::Play(message) => {
                let reply = self.play.update(message);
                self.follow(reply, Message::Play);
            }
            Message::Scenario(message) => self.update_scenario_form(message),
            Message::Welcome(answer) => self.answer_welcome(answer),
            Message::Share(message) => self.update_share(message),
            Message::Tournament(message) => {
                // Hand-ins keep coming while the studio waits.
                if message.needs_fresh_files() {
                    self.go(self.screen);
                }
                let reply = self.tournament.update(message);
                self.follow(reply, Message::Tournament);
            }
        }
    }

    pub(super) fn update_member(&mut self, message: member::Message) {
        let Some(member) = &mut self.member else { return };
        let reply = member.update(message, &self.build.editor);
        self.follow(reply, Message::Member);
    }

    /// Grants a part's requests, and passes its effects on to the host.
    pub(super) fn follow<M: 'static>(&mut self, reply: Reply<M>, wrap: fn(M) -> Message) {
        let reply = reply.map(wrap);
        self.take_in_folder();
        for request in reply.requests {
            self.grant(request);
        }
        self.effects.extend(reply.effects);
    }

    /// Shows a screen, with what the folder holds now.
    pub(super) fn go(&mut self, screen: Screen) {
        self.screen = screen;
        self.refresh_designer();
        match screen {
            Screen::Build | Screen::Invent | Screen::Class | Screen::Welcome => {}
            Screen::Play => {
                let reply = self.play.enter(self.files.roster(&self.build, &self.play.game));
                self.follow(reply, Message::Play);
            }
            Screen::Tournament => {
                self.tournament.enter(&self.files.folder, self.files.roster(&self.build, &self.tournament.game()));
                self.tournament.site = self.site().and_then(|site| site.address().map(str::to_owned));
                let reply = self.tournament.refresh_desk();
                self.follow(reply, Message::Tournament);
            }
            Screen::Lessons => {
                self.lessons.enter(&self.files.folder, &self.files.keeper.extra_lessons, &self.build.editor.game)
            }
            Screen::HowToPlay if self.build.editor.game.pieces.is_none() => self.go(Screen::Lessons),
            Screen::HowToPlay => {
                let reply = self.how_to_play.enter(&self.build.editor.game, &self.files.folder);
                self.follow(reply, Message::HowToPlay);
            }
            Screen::Lab => {
                let reply = self.lab.enter(self.build.editor.source(), &self.files.folder);
                self.follow(reply, Message::Lab);
            }
        }
    }

    /// Reads the files and the rules again.
    pub(super) fn refresh(&mut self) {
        self.follow_progress();
        self.files.take_in_team_name();
        let reply = self.build.refresh(self.tournament.rules());
        self.follow(reply, Message::Build);
        self.go(self.screen);
    }

    fn resize(&mut self, size: Size) {
        self.width = size.width;
        // A browser has its own zoom.
        if self.files.is_in_browser {
            return;
        }
        let times_the_smallest = (size.width / SMALLEST_SIZE.width).min(size.height / SMALLEST_SIZE.height);
        let room = 100.0 * self.zoom() * times_the_smallest;
        self.largest_zoom = Settings::ZOOMS.into_iter().rfind(|zoom| *zoom as f32 <= room).unwrap_or(100);
    }

    fn open_dropped(&mut self, dropped: Location) {
        if dropped.is_folder() || archive::results_of(&dropped).is_some() || catalog::is_tournament_file(&dropped) {
            self.grant(Request::OpenTournament(dropped));
        } else if catalog::market_file::is_file(&dropped) {
            self.open_market(&dropped);
        } else if catalog::game_file::is_file(&dropped) {
            self.open_game_file(dropped);
        } else {
            self.grant(Request::Do(Intent::OpenFile(dropped)));
        }
    }
}
