//! What the shell does in a browser alone: saving at once, keeping in step with other tabs, and returning to a place.

use std::sync::Arc;

use super::message::Message;
use super::place::Place;
use super::state::Studio;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Document, bundled};
use crate::games::catalog::{self, AnyGame, HouseRules};
use crate::studio::designer::Designer;
use crate::studio::editor::Command;
use crate::studio::files::{self, News};
use crate::studio::host::Preferences;
use crate::studio::preferences::Preference;
use crate::studio::reply::Effect;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::shortcut::Shortcut;
use crate::studio::view::Mood;
use crate::teach::lessons::Lesson;

impl Studio {
    /// With the user's earlier work on it, here and in their other tabs.
    pub fn open_lesson(&mut self, lesson: Arc<Lesson>) {
        self.send(Message::OpenSent(Intent::Lesson(lesson.clone())));
        self.effects.push(Effect::Broadcast(Message::OpenSent(Intent::Lesson(lesson))));
    }

    /// As a new strategy of the user's, here and in their other tabs. It must hold all that it uses.
    pub fn open_as_own(&mut self, document: Arc<Document>) {
        self.send(Message::OpenSent(Intent::OpenLearned(document, Screen::Build, Seat::First)));
        if let Some(name) = self.files.open_file_name()
            && !self.files.has_dialog()
        {
            self.effects.push(Effect::Broadcast(Message::OpenSent(Intent::OpenFile(self.files.folder.join(name)))));
        }
    }

    pub(super) fn open_sent(&mut self, intent: Intent) {
        self.dialog = None;
        self.scenario_form = None;
        self.share = None;
        self.leave_show();
        self.handle(Message::Files(files::Message::Do(intent)));
    }

    pub(super) fn leave_show(&mut self) {
        if self.tournament.is_showing() {
            let reply = self.tournament.key(Shortcut::Edit(Command::Escape));
            self.follow(reply, Message::Tournament);
        }
    }

    /// Takes on the class's house rules, and goes into its game if that is new to this tab. No work is lost.
    pub fn follow_class(&mut self, game: &AnyGame, rules: &HouseRules) {
        self.language.make_current();
        self.tournament.obeys_class = true;
        self.obey_class(rules);
        let before = self.class_game.replace(game.full_name());
        if before == self.class_game {
            if !self.games_used.iter().any(|used| used.is_version_of(game)) {
                self.games_used.insert(0, game.clone());
            }
        } else if before.is_none() && self.build.lesson().is_some() {
            // A lesson has its own game.
            self.games_used.insert(0, game.clone());
        } else {
            self.enter_class_game(game);
            self.skip_welcome_without_campaign(game);
        }
    }

    pub(super) fn enter_class_game(&mut self, game: &AnyGame) {
        self.use_scenario(game);
        // An example may fit any game, and would stay.
        if self.files.open_file_name().is_none() && self.files.latest_work(Some(game)).is_some() {
            self.grant(Request::Do(Intent::ChangeGame(game.clone())));
        }
        self.choose_game(game);
    }

    /// They become the folder's rules, which every screen obeys.
    fn obey_class(&mut self, rules: &HouseRules) {
        // The class may also forbid home-made blocks that this folder does not know.
        let is_known = |name: &String| {
            BlockLibrary::bundled().get(name).is_some()
                || bundled::all().contains_key(name)
                || [catalog::SCRIPTS, catalog::SEARCH].contains(&name.as_str())
                || BlockLibrary::shared_with(&self.files.folder).has_home_made(name)
        };
        let mut rules = rules.clone();
        rules.forbid.retain(is_known);
        if self.class_rules.as_ref() == Some(&rules) {
            return;
        }
        let folder = &self.files.folder;
        if HouseRules::of_folder(folder).ok().as_ref() != Some(&rules)
            && let Err(problem) = rules.save(&folder.join(HouseRules::FILE))
        {
            self.tell(Mood::Warning, say!("rules-not-taken", cause = problem.message));
        }
        self.class_rules = Some(rules);
        self.refresh();
    }

    /// For a host whose tabs learn of one another only by their files.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn hear_of_changed_files(&mut self, removed: Vec<crate::base::storage::Location>) {
        self.take_in_progress();
        for news in removed.into_iter().map(News::Deleted).chain([News::Saved]) {
            self.send(Message::Heard(news));
        }
    }

    /// From another of the user's tabs.
    pub(super) fn hear(&mut self, news: &News) {
        if matches!(news, News::Progress) {
            self.take_in_progress();
        }
        self.refresh_designer();
        let reply = self.files.hear(news, &mut self.build);
        self.follow(reply, Message::Files);
        let reply = self.build.refresh(self.tournament.rules());
        self.follow(reply, Message::Build);
    }

    /// They are this person's own, and none of the folder's.
    pub(super) fn prefer_in_browser(&mut self, preference: Preference) {
        preference.apply(&mut self.settings);
        self.effects.push(Effect::KeepPreferences(Preferences::new(self.settings.language, self.settings.is_dark)));
    }

    pub(super) fn save_changes(&mut self) {
        let reply = self.files.save_changes(&mut self.build);
        self.follow(reply, Message::Files);
        let news = self.files.keeper.news.drain(..);
        self.effects.extend(news.map(|news| Effect::Broadcast(Message::Heard(news))));
    }

    pub(super) fn save_place(&mut self) {
        let play = self.saved_game();
        let Some(file) = &mut self.place else { return };
        file.save(Place {
            screen: Some(self.screen),
            game: self.build.editor.game.full_name(),
            class_game: self.class_game.clone(),
            strategy: self.files.open_file_name(),
            example: self.files.keeper.chosen_example.clone(),
            lesson: self.build.lesson().map(|lesson| lesson.key.clone()),
            play,
            block: self.build.unsaved_block(),
            design: self.designer.as_ref().and_then(Designer::draft),
            game_lesson: self.game_lesson.as_ref().map(|exercise| exercise.lesson.key.clone()),
        });
    }

    /// To where this tab was, or else to the user's latest work.
    pub(super) fn return_to(&mut self, place: Option<Place>) {
        let game = place.is_some().then(|| self.build.editor.game.clone());
        let place = place.unwrap_or_default();
        self.class_game = place.class_game;
        let seed = self.seed.with_text("designer");
        self.designer = place.design.and_then(|draft| Designer::resume(&draft, &self.files.folder, seed));
        if let Some(key) = &place.game_lesson {
            self.resume_game_lesson(key);
        }
        let lesson = place.lesson.as_deref();
        if place.strategy.is_some_and(|name| self.files.reopen(&name, lesson, &mut self.build)) {
            self.follow_editor();
        } else if let Some(example) = place.example.and_then(|label| self.files.example(&label)) {
            self.grant(Request::Do(Intent::OpenBundled(example)));
        } else if let Some(file) = self.files.latest_work(game.as_ref()) {
            self.grant(Request::Do(Intent::OpenFile(file)));
        }
        let is_on_offer = |screen: &Screen| match screen {
            Screen::Class => self.is_in_class,
            Screen::Welcome => self.is_new_user(),
            _ => true,
        };
        self.go(place.screen.filter(is_on_offer).unwrap_or(Screen::Build));
        self.resume_game(&place.play);
        if let Some(unsaved) = place.block {
            self.build.resume_block(unsaved);
        }
    }
}
