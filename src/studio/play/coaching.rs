//! The coach beside a game: its advice, the line that it shows, and its tree.

use std::time::{Duration, Instant};

use iced::Task;

use crate::base::chance::Seed;
use crate::engine::coach::{self, Counsel};
use crate::engine::game::{Move, Outcome, Seat};
use crate::games::catalog::AnyGame;
use crate::studio::editor::Pointer;
use crate::studio::explorer::{Explorer, Limits, Query, Way};
use crate::window::old::background::{self, Running};

/// Between the moves of a line, and the steps of a slow search.
const BEAT: Duration = Duration::from_millis(900);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Game,
    Advice,
    Tree,
}

#[derive(Clone, Debug)]
pub enum Message {
    Show(Tab),
    /// Each answers the request with this number.
    Advised(u64, Counsel),
    Followed(u64, Vec<Move>),
    SeeWhy(Move),
    /// Stops the line after so many of its moves.
    Wind(usize),
    CloseLine,
    Beat,
    Pointer(Pointer),
    Fit,
    Limit(Limits),
    Aim(Outcome),
    Ask(Query),
    SlowMotion(bool),
    /// With a number: so many whole simulations.
    Step(Option<u32>),
    RunOrPause,
}

/// A line as far as it has been shown.
pub struct Film {
    pub line: Vec<Move>,
    pub shown: usize,
    pub moved_at: Option<Instant>,
}

#[derive(Default)]
pub struct Coaching {
    pub tab: Tab,
    /// The moves to the position that it is about.
    pub subject: Option<Vec<Move>>,
    work: Option<Running>,
    requests: u64,
    pub counsel: Option<Counsel>,
    pub film: Option<Film>,
    pub explorer: Option<Explorer>,
    pub limits: Limits,
    aim: Option<Outcome>,
    /// The latest query, and what it found.
    pub asked: Option<(Query, String)>,
    /// The line or the slow search goes on by itself.
    pub is_running: bool,
    ticker: background::Ticker,
}

impl Coaching {
    /// The outcome that queries are about.
    pub fn aim(&self) -> Outcome {
        self.aim.unwrap_or(Outcome::Won(Seat::First))
    }

    /// Forgets what it has found, and stops looking.
    pub fn reset(&mut self) {
        (self.subject, self.work, self.counsel, self.film, self.explorer, self.asked) = Default::default();
        self.is_running = false;
    }

    /// Call it after every change, with the position if that is one to advise on.
    pub fn follow(&mut self, game: &AnyGame, position: Option<&[Move]>) -> Task<Message> {
        if self.subject.as_deref() != position {
            self.reset();
        }
        let Some(moves) = position.filter(|_| self.tab != Tab::Game && self.subject.is_none()).map(<[Move]>::to_vec)
        else {
            return self.ticker.next(self.is_running, BEAT, Message::Beat);
        };
        self.subject = Some(moves.clone());
        let game = game.clone();
        self.request(move |job, request| {
            let counsel = game.coach.as_ref()?.counsel(&game.engine(coach::SIMULATIONS), &moves, Seed(0), job);
            Some(Message::Advised(request, counsel.ok()??))
        })
    }

    fn request(
        &mut self,
        work: impl FnOnce(&crate::base::job::Job, u64) -> Option<Message> + Send + 'static,
    ) -> Task<Message> {
        self.requests += 1;
        let (job, request) = (self.work.insert(Running::default()).0.clone(), self.requests);
        background::work(move || work(&job, request)).and_then(Task::done)
    }

    pub fn update(&mut self, message: Message, game: &AnyGame) -> Task<Message> {
        match message {
            Message::Show(tab) => (self.tab, self.film, self.is_running) = (tab, None, false),
            Message::Advised(request, _) | Message::Followed(request, _)
                if request != self.requests || self.work.is_none() => {}
            Message::Advised(_, counsel) => {
                self.explorer = Some(Explorer::of(game, &counsel, self.limits));
                (self.counsel, self.work) = (Some(counsel), None);
            }
            Message::SeeWhy(candidate) => {
                let Some(counsel) = self.counsel.clone() else { return Task::none() };
                let game = game.clone();
                return self.request(move |job, request| {
                    Some(Message::Followed(request, game.coach.as_ref()?.line(&counsel, candidate, job)?))
                });
            }
            Message::Followed(_, line) if self.tab == Tab::Advice => {
                (self.film, self.work, self.is_running) = (Some(Film { line, shown: 0, moved_at: None }), None, true);
                self.wind(1);
            }
            Message::Followed(..) => {}
            Message::Wind(shown) => {
                self.is_running = false;
                self.wind(shown);
            }
            Message::CloseLine => (self.film, self.is_running) = (None, false),
            Message::Beat => {
                self.ticker.has_come();
                match (&self.film, &mut self.explorer) {
                    (Some(film), _) if self.is_running => self.wind(film.shown + 1),
                    (None, Some(explorer)) if self.is_running => explorer.step(None),
                    _ => {}
                }
            }
            Message::RunOrPause => self.is_running = !self.is_running,
            Message::SlowMotion(is_slow) => self.set_slow_motion(game, is_slow),
            Message::Aim(outcome) => {
                self.aim = Some(outcome);
                let way = if let Some((Query::To(_, way), _)) = self.asked { way } else { Way::MostVisited };
                self.explore(Message::Ask(Query::To(outcome, way)));
            }
            other => self.explore(other),
        }
        Task::none()
    }

    fn explore(&mut self, message: Message) {
        let Some(explorer) = &mut self.explorer else { return };
        match message {
            Message::Pointer(pointer) => explorer.pointer(pointer),
            Message::Fit => explorer.camera.fit(),
            Message::Ask(query) => self.asked = Some((query, explorer.ask(query).to_string())),
            Message::Limit(limits) => {
                (self.limits, self.asked) = (limits, None);
                explorer.start_over(limits);
                explorer.camera.fit_from_corner();
            }
            Message::Step(skip) => {
                self.is_running = false;
                explorer.step(skip);
            }
            _ => {}
        }
    }

    fn set_slow_motion(&mut self, game: &AnyGame, is_slow: bool) {
        let Some(counsel) = &self.counsel else { return };
        self.requests += 1;
        let slow =
            is_slow.then(|| Explorer::in_slow_motion(game, &counsel.moves, Seed(self.requests), self.limits)).flatten();
        self.explorer = slow.or_else(|| Some(Explorer::of(game, counsel, self.limits)));
        (self.asked, self.is_running) = (None, false);
    }

    fn wind(&mut self, shown: usize) {
        let Some(film) = &mut self.film else { return };
        let shown = shown.min(film.line.len());
        (film.moved_at, film.shown) = ((shown == film.shown + 1).then(Instant::now), shown);
        self.is_running &= shown < film.line.len();
    }
}
