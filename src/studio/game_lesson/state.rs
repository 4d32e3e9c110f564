//! A lesson under way: its hints, and the test of its goal.

use std::sync::Arc;

use crate::base::storage::Location;
use crate::games::catalog::{AnyGame, OwnGames};
use crate::games::defined::definition::Rulebook;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::running::{Running, TICK, Ticker};
use crate::teach::game_lessons::{self, GameLesson, Judgement};
use crate::teach::lessons;

#[derive(Clone, Debug)]
pub enum Message {
    Hint,
    CloseHint,
    Test,
    Stop,
    Tick,
    Judged(AnyGame, Judgement),
    Next,
    /// The shell sees to this one, and to the next.
    StartOver,
    Leave,
}

pub struct GameExercise {
    pub lesson: Arc<GameLesson>,
    /// In the series. A teacher's lesson has none.
    pub(super) place: Option<usize>,
    /// The place of the one on show.
    pub(super) hint: Option<usize>,
    pub(super) testing: Option<Running>,
    /// With the game that it is about.
    judgement: Option<(AnyGame, Judgement)>,
    ticker: Ticker,
}

impl GameExercise {
    pub fn new(lesson: Arc<GameLesson>) -> Self {
        let place = game_lessons::bundled().iter().position(|step| Arc::ptr_eq(step, &lesson));
        Self { lesson, place, hint: None, testing: None, judgement: None, ticker: Ticker::default() }
    }

    /// Whether a game of this name began as the lesson's. The designer numbers a name that is taken.
    pub fn has_begun(&self, name: &str) -> bool {
        let Some(begun) = self.lesson.begin.definition() else { return false };
        let is_number = |rest: &str| rest.strip_prefix(' ').is_some_and(|number| number.parse::<u32>().is_ok());
        begun.name.0.iter().filter_map(|own| name.strip_prefix(own)).any(|rest| rest.is_empty() || is_number(rest))
    }

    /// The user's latest work on the lesson, or else the game that it begins with.
    pub fn game_to_open(&self, folder: &Location) -> AnyGame {
        let games = OwnGames::of(folder).sound.into_iter();
        let own = games.filter(|(file, game)| file.starts_with(folder) && self.has_begun(&game.title().to_string()));
        own.max_by_key(|(file, _)| file.modified()).map_or_else(|| self.lesson.begin.clone(), |(_, game)| game)
    }

    /// It holds until a rule changes. A new name changes nothing.
    pub(super) fn judgement_on(&self, game: Option<&AnyGame>) -> Option<&Judgement> {
        let (judged, judgement) = self.judgement.as_ref()?;
        (rules_of(judged) == rules_of(game?)).then_some(judgement)
    }

    /// `game` is the designer's, if that can be played.
    pub fn update(&mut self, message: Message, game: Option<&AnyGame>, folder: &Location) -> Reply<Message> {
        match message {
            // After the last comes the first again.
            Message::Hint => self.hint = self.hint.map_or(0, |place| place + 1).checked_rem(self.lesson.hints().len()),
            Message::CloseHint => self.hint = None,
            Message::Test => return game.map_or_else(Reply::none, |game| self.test(game.clone())),
            Message::Stop => self.testing = None,
            Message::Tick => {
                self.ticker.has_come();
                return self.ticker.next(self.testing.is_some(), TICK, Message::Tick);
            }
            Message::Judged(game, judgement) => return self.take_judgement(game, judgement),
            Message::Next => return self.onward(folder).into(),
            Message::StartOver | Message::Leave => {}
        }
        Reply::none()
    }

    fn test(&mut self, game: AnyGame) -> Reply<Message> {
        let lesson = self.lesson.clone();
        self.hint = None;
        let running = self.testing.insert(Running::default());
        let work = Reply::work(&running.job, move |job| async move {
            let judgement = lesson.judge(&game, &job).await?;
            (!job.is_cancelled()).then_some(Message::Judged(game, judgement))
        });
        work.and(self.ticker.next(true, TICK, Message::Tick))
    }

    fn take_judgement(&mut self, game: AnyGame, judgement: Judgement) -> Reply<Message> {
        // The work of a lesson that has been left may end just then.
        if self.testing.take().is_none() {
            return Reply::none();
        }
        let is_solved = judgement.is_solved();
        self.judgement = Some((game, judgement));
        if is_solved { Request::SolvedWithGame(self.lesson.key.clone()).into() } else { Reply::none() }
    }

    fn onward(&self, folder: &Location) -> Request {
        let Some(place) = self.place else { return Request::Go(Screen::Lessons) };
        if let Some(following) = game_lessons::bundled().get(place + 1) {
            return Request::GameLesson(following.clone());
        }
        let finale = lessons::bundled_for(folder).into_iter().flatten().find(|it| it.key == game_lessons::FINALE);
        finale.map_or(Request::Go(Screen::Lessons), |finale| Request::Do(Intent::Lesson(finale)))
    }
}

fn rules_of(game: &AnyGame) -> Option<&Rulebook> {
    game.definition().map(|definition| &definition.rules)
}
