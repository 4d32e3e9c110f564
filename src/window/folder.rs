//! The folder that the window works in: moving to another, and keeping its settings.

use iced::Task;

use super::app::{App, Message};
use super::lab::Lab;
use super::play::Play;
use super::tournament::Tournament;
use super::widgets::Mood;
use super::wish::Wish;
use crate::arena::workshop::{self, Settings, Team};
use crate::base::storage::Location;

impl App {
    /// Leaves the window as if it had been started there, with any work still open.
    pub(super) fn enter_workshop(&mut self, folder: &Location) -> Task<Message> {
        if *folder != self.files.workshop() {
            self.files.enter_workshop(folder, &mut self.build);
        }
        self.settle_in();
        let game = workshop::game_of(folder, &Settings::load(folder)).unwrap_or(self.shown_game());
        self.tournament.start_over(&game);
        self.grant(Wish::Follow { game, keeps_scenario: false })
    }

    /// Takes in the folder's settings, if opening or saving has led to another one.
    pub(super) fn settle_in(&mut self) {
        if self.settled_in == self.files.folder {
            return;
        }
        let left = std::mem::replace(&mut self.settled_in, self.files.folder.clone());
        // A team's games and trials are not for the next one to see.
        if self.files.is_in_workshop && Team::of(&left).is_some() {
            (self.play, self.tournament) = (Play::new(&self.play.game), Tournament::new(&self.tournament.game()));
            // This also frees the team's work in the Lab for another computer.
            self.lab = Lab::default();
        }
        let spoken = self.settings.language;
        self.settings.move_to(&left, &self.settled_in);
        if let Some(language) = self.settings.language.filter(|language| Some(*language) != spoken) {
            language.make_current();
        }
        // A scenario that the window has been in wins, since a move may be being explained in it.
        if let Some(game) =
            workshop::game_of(&self.settled_in, &self.settings).filter(|game| !self.games_used.contains(game))
        {
            self.games_used.insert(0, game);
        }
    }

    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> Task<Message> {
        let failure = self.settings.change(&self.files.folder, change).err();
        failure.map_or_else(Task::none, |problem| self.grant(Wish::Tell(Mood::Warning, problem.to_string())))
    }
}
