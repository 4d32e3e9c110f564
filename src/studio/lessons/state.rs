//! Which lessons are on offer.

use std::sync::Arc;

use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::games::catalog::{Ability, AnyGame};
use crate::studio::campaign::Campaign;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request};
use crate::teach::game_lessons::{self, GameLesson};
use crate::teach::lessons::{self, Lesson};

#[derive(Clone, Debug)]
pub enum Message {
    Open(Arc<Lesson>),
    OpenGameLesson(Arc<GameLesson>),
    /// By its place.
    ShowCampaign(usize),
    ShowSeries,
    ShowEverything(bool),
}

#[derive(Default)]
pub struct Lessons {
    pub(super) campaigns: Vec<Campaign>,
    pub(super) shown: usize,
    pub(super) series: Series,
    /// In place of a campaign.
    pub(super) shows_series: bool,
    /// Those that are no steps: a teacher's, and the managers'.
    pub(super) others: Vec<Result<Arc<Lesson>>>,
    /// The studio's.
    pub(super) game: Option<AnyGame>,
}

/// The lessons about inventing a game.
#[derive(Default)]
pub struct Series {
    /// The bundled ones, and then a teacher's.
    pub lessons: Vec<Result<Arc<GameLesson>>>,
    pub finale: Option<Arc<Lesson>>,
}

impl Lessons {
    /// Managers see no board games, and pupils no markets.
    pub fn enter(&mut self, folder: &Location, extra: &[Arc<Lesson>], game: &AnyGame) {
        let mut all = lessons::all(folder);
        all.extend(extra.iter().cloned().map(Ok));
        all.retain(|lesson| match lesson {
            Ok(lesson) => lesson.game.has(Ability::Market) == game.has(Ability::Market),
            Err(_) => true,
        });
        let finale = all.iter().position(|lesson| lesson.as_ref().is_ok_and(|it| it.key == game_lessons::FINALE));
        let finale = finale.and_then(|place| all.remove(place).ok());
        self.series = Series { lessons: game_lessons::all(folder), finale };
        self.campaigns = Campaign::all_among(all.iter().flatten());
        all.retain(|lesson| !lesson.as_ref().is_ok_and(|lesson| lesson.step.is_some()));
        self.others = all;
        if self.game.replace(game.clone()).as_ref() != Some(game) {
            self.shown = self.campaigns.iter().position(|campaign| campaign.game.name == game.name).unwrap_or(0);
        }
    }

    /// So that the way back from one of its lessons leads to it.
    pub fn show_series(&mut self) {
        self.shows_series = true;
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Open(lesson) => Request::Do(Intent::Lesson(lesson)).into(),
            Message::OpenGameLesson(lesson) => Request::GameLesson(lesson).into(),
            Message::ShowEverything(shows) => Request::ShowEverything(shows).into(),
            Message::ShowCampaign(place) => {
                (self.shown, self.shows_series) = (place, false);
                Reply::none()
            }
            Message::ShowSeries => {
                self.show_series();
                Reply::none()
            }
        }
    }
}
