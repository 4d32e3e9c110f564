//! What the site asks of the shell, for a class with no server.

use super::message::{Message, ShellDialog};
use super::state::Studio;
use crate::games::catalog::{AnyGame, HouseRules};
use crate::studio::request::Screen;
use crate::studio::tournament::{self, CollectMessage};

impl Studio {
    pub fn width(&self) -> f32 {
        self.width
    }

    pub fn tournament_game_and_rules(&self) -> (AnyGame, HouseRules) {
        (self.tournament.game(), self.tournament.all_rules())
    }

    pub fn show_games(&mut self) {
        self.send(Message::Show(Some(ShellDialog::Games)));
    }

    pub fn show_sizes(&mut self) {
        self.send(Message::Show(Some(ShellDialog::Sizes)));
    }

    /// In Build, whatever game the user has gone into since the class had this one.
    pub fn start_in_game(&mut self, game: &AnyGame) {
        self.clear_the_way();
        self.enter_class_game(game);
        self.go(Screen::Build);
    }

    /// The folder has its own house rules again.
    pub fn leave_class(&mut self) {
        self.class_game = None;
        self.class_rules = None;
        self.tournament.obeys_class = false;
        self.refresh();
    }

    /// On the Tournament screen, whatever the user is doing.
    pub fn collect(&mut self, message: CollectMessage) {
        self.clear_the_way();
        self.go(Screen::Tournament);
        self.send(Message::Tournament(tournament::Message::Collect(message)));
    }
}
