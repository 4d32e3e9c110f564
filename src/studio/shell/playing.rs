//! What a host may bring to Play, and read of it.

use super::message::Message;
use super::state::Studio;
use crate::games::catalog;
use crate::studio::play::{Entry, Play, SavedGame, SetGame};
use crate::studio::request::Screen;

impl Studio {
    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn shows_play(&self) -> bool {
        self.screen == Screen::Play
    }

    pub fn offer_entries(&mut self, entries: Vec<Entry>) {
        let reply = self.play.offer_entries(entries);
        self.follow(reply, Message::Play);
    }

    pub fn begin_set_game(&mut self, set: SetGame) {
        let reply = self.play.begin_set_game(set);
        self.follow(reply, Message::Play);
    }

    /// Play returns to the editor's game.
    pub fn end_set_game(&mut self) {
        let seed = self.next_seed();
        let reply = self.play.end_set_game(&self.build.editor.game, seed);
        self.follow(reply, Message::Play);
        self.go(self.screen);
    }

    pub fn saved_game(&self) -> SavedGame {
        self.play.saved()
    }

    /// A game that had begun brings its scenario back with it.
    pub fn resume_game(&mut self, saved: &SavedGame) {
        if let Ok(game) = catalog::game(&saved.game)
            && game.is_version_of(&self.play.game)
            && game != self.play.game
            && !saved.moves.is_empty()
            && saved.guest.is_none()
        {
            self.use_scenario(&game);
            self.refresh();
        }
        let reply = self.play.resume(saved);
        self.follow(reply, Message::Play);
        if self.play.has_guest() {
            // The players to choose from are those of its game.
            self.go(self.screen);
        }
    }
}
