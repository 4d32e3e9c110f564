//! Whom the welcome is shown to, and where each answer leads.

use std::sync::Arc;
use std::time::Duration;

use super::message::Message;
use super::state::Studio;
use crate::arena::workshop::Settings;
use crate::games::catalog::{self, AnyGame, HouseRules};
use crate::studio::campaign::Campaign;
use crate::studio::reply::Effect;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::tournament;
use crate::studio::welcome::Answer;
use crate::teach::lessons::Lesson;

const TRAINERS_GAME: &str = "price-war";

impl Studio {
    /// Nothing that they have made or chosen is stored. The game and the house rules may be a class's.
    pub(super) fn is_new_user(&self) -> bool {
        let folder = &self.files.folder;
        let has_work = folder.visible_entries().unwrap_or_default().iter().any(|file| !HouseRules::is_file(file));
        let mut settings = Settings::load(folder);
        settings.game.take_if(|_| self.is_in_class);
        let has_settings = settings != Settings::default();
        !has_work && !has_settings && !self.files.has_dialog() && !self.files.keeper.is_recovering
    }

    pub(super) fn answer_welcome(&mut self, answer: Answer) {
        self.set_beginner(answer == Answer::Pupil);
        match answer {
            Answer::Pupil => {
                let first =
                    self.first_step(&self.build.editor.game).or_else(|| self.first_step(&catalog::default_game()));
                self.grant(first.map_or(Request::Go(Screen::Build), |first| Request::Do(Intent::Lesson(first))));
            }
            Answer::Leader => {
                self.go(Screen::Tournament);
                if self.files.is_in_browser {
                    // The site takes it on its way back to the studio.
                    let invite = Message::Tournament(tournament::Message::InviteClass);
                    self.effects.push(Effect::After(Duration::ZERO, invite));
                } else {
                    self.grant(Request::NewWorkshop);
                }
            }
            Answer::Trainer => {
                if let Ok(market) = catalog::game(TRAINERS_GAME) {
                    self.choose_game(&market);
                }
                self.go(Screen::Play);
            }
            Answer::ShowEverything => self.go(Screen::Build),
        }
    }

    /// The welcome would lead the team out of its class's game.
    pub(super) fn skip_welcome_without_campaign(&mut self, game: &AnyGame) {
        if self.screen == Screen::Welcome && self.first_step(game).is_none() {
            self.go(Screen::Build);
        }
    }

    fn first_step(&self, game: &AnyGame) -> Option<Arc<Lesson>> {
        Campaign::of(game, &self.files.folder)?.steps.into_iter().next()
    }
}
