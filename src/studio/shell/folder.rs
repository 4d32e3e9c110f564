//! The folder that the studio works in: moving to another, and keeping its settings.

use super::state::Studio;
use crate::arena::workshop::{self, Settings, Team};
use crate::base::storage::Location;
use crate::studio::lab::Lab;
use crate::studio::play::Play;
use crate::studio::request::Request;
use crate::studio::tournament::Tournament;
use crate::studio::view::Mood;

impl Studio {
    /// Leaves the studio as if it had been started there, with any work still open.
    pub(super) fn enter_workshop(&mut self, folder: &Location) {
        if *folder != self.files.workshop() {
            self.files.enter_workshop(folder, &mut self.build);
        }
        self.take_in_folder();
        let game = workshop::game_of(folder, &Settings::load(folder)).unwrap_or(self.shown_game());
        self.tournament.start_over(&game);
        self.grant(Request::Follow { game, keeps_scenario: false });
    }

    /// Takes in the folder's settings, if opening or saving has led to another one.
    pub(super) fn take_in_folder(&mut self) {
        self.pass_face_on();
        if self.settings_folder == self.files.folder {
            return;
        }
        let left = std::mem::replace(&mut self.settings_folder, self.files.folder.clone());
        // A team's games and trials are not for the next one to see.
        if self.files.is_in_workshop && Team::of(&left).is_some() {
            self.play = Play::new(&self.play.game.clone(), self.next_seed());
            self.tournament = Tournament::new(&self.tournament.game(), &self.files.folder, self.temporary_folder);
            // This also frees the team's work in the Lab for another computer.
            self.lab = Lab::new(self.next_seed());
        }
        self.recover_design();
        let language_before = self.settings.language;
        self.settings.move_to(&left, &self.settings_folder);
        self.pass_face_on();
        if let Some(language) = self.settings.language
            && Some(language) != language_before
        {
            self.speak(language);
        }
        // A scenario that the studio has been in wins, since a move may be being explained in it.
        if let Some(game) = workshop::game_of(&self.settings_folder, &self.settings)
            && !self.games_used.contains(&game)
        {
            self.games_used.insert(0, game);
        }
    }

    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        if let Err(problem) = self.settings.change(&self.files.folder, change) {
            self.tell(Mood::Warning, problem);
        }
    }
}
