//! The coach beside a game: its advice, the line that it shows, and its tree.

use std::time::Duration;

use super::work;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::scene::Point;
use crate::engine::coach::{self, Counsel};
use crate::engine::game::{Move, Outcome, Seat};
use crate::games::catalog::AnyGame;
use crate::studio::board::BoardState;
use crate::studio::explorer::{Explorer, Limits, Query, Way};
use crate::studio::reply::Reply;
use crate::studio::running::{Running, Ticker};
use crate::studio::view::Pointer;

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
    /// The answer to the request with this number.
    Advised(u64, Counsel),
    SeeWhy(Move),
    /// The line that the request with this number asked for.
    FoundLine(u64, Vec<Move>),
    /// Stops the line after so many of its moves.
    Wind(usize),
    CloseLine,
    Beat,
    SlowMotion(bool),
    RunOrPause,
    Tree(TreeMessage),
}

#[derive(Clone, Copy, Debug)]
pub enum TreeMessage {
    Pointer(Pointer),
    /// Opens or closes the card at this place.
    Toggle(Point),
    Fit,
    Limit(Limits),
    Aim(Outcome),
    Ask(Query),
    Step,
    /// So many whole simulations.
    Skip(u32),
}

/// A line as far as it has been shown.
pub struct Film {
    pub line: Vec<Move>,
    pub shown: usize,
    pub board: BoardState,
}

#[derive(Default)]
pub struct Coaching {
    pub tab: Tab,
    /// The moves to the position that it is about.
    pub subject: Option<Vec<Move>>,
    work: Option<Running>,
    /// The host has dropped its work.
    pub is_stalled: bool,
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
    ticker: Ticker,
}

impl Coaching {
    /// The outcome that queries are about.
    pub fn aim(&self) -> Outcome {
        self.aim.unwrap_or(Outcome::Won(Seat::First))
    }

    /// Forgets what it has found, and stops looking.
    pub fn reset(&mut self) {
        self.subject = None;
        self.work = None;
        self.is_stalled = false;
        self.counsel = None;
        self.explorer = None;
        self.asked = None;
        self.close_line();
    }

    pub fn is_working(&self) -> bool {
        self.work.is_some()
    }

    pub fn notice_lost_work(&mut self) {
        if self.work.take_if(|work| work.job.is_cancelled()).is_some() {
            self.is_stalled = true;
        }
    }

    fn close_line(&mut self) {
        self.film = None;
        self.is_running = false;
    }

    /// Call it after every change, with the position if that is one to advise on.
    pub fn follow(&mut self, game: &AnyGame, position: Option<Vec<Move>>) -> Reply<Message> {
        if self.subject != position {
            self.reset();
        }
        match position {
            Some(moves) if self.tab != Tab::Game && self.subject.is_none() => self.ask_for_advice(game.clone(), moves),
            _ => self.ticker.next(self.is_running, BEAT, Message::Beat),
        }
    }

    fn ask_for_advice(&mut self, game: AnyGame, moves: Vec<Move>) -> Reply<Message> {
        self.subject = Some(moves.clone());
        self.request(move |job, request| async move {
            let engine = game.engine(coach::SIMULATIONS);
            let counsel = game.coach.as_ref()?.advise(&engine, &moves, Seed(0), &job).await.ok()??;
            Some(Message::Advised(request, counsel))
        })
    }

    fn ask_for_line(&mut self, game: AnyGame, candidate: Move) -> Reply<Message> {
        let Some(counsel) = self.counsel.clone() else { return Reply::none() };
        self.request(move |job, request| async move {
            let line = game.coach.as_ref()?.expected_line(&counsel, candidate, &job).await?;
            Some(Message::FoundLine(request, line))
        })
    }

    /// Cancels any earlier request. `work` gets the number of this one.
    fn request<F>(&mut self, work: impl FnOnce(Job, u64) -> F + Send + 'static) -> Reply<Message>
    where
        F: Future<Output = Option<Message>> + 'static,
    {
        self.requests += 1;
        let request = self.requests;
        self.is_stalled = false;
        let running = self.work.insert(Running::default());
        work::start(running, move |job| work(job, request))
    }

    fn awaits(&self, request: u64) -> bool {
        request == self.requests && self.work.is_some()
    }

    pub fn update(&mut self, message: Message, game: &AnyGame) -> Reply<Message> {
        match message {
            Message::Show(tab) => {
                self.tab = tab;
                self.close_line();
            }
            Message::Advised(request, counsel) if self.awaits(request) => {
                self.work = None;
                self.explorer = Some(Explorer::of(game, &counsel, self.limits));
                self.counsel = Some(counsel);
            }
            Message::SeeWhy(candidate) => return self.ask_for_line(game.clone(), candidate),
            Message::FoundLine(request, line) if self.awaits(request) && self.tab == Tab::Advice => {
                self.work = None;
                self.film = Some(Film { line, shown: 0, board: BoardState::default() });
                self.is_running = true;
                self.wind(1);
            }
            Message::FoundLine(request, _) if self.awaits(request) => self.work = None,
            Message::Advised(..) | Message::FoundLine(..) => {}
            Message::Wind(shown) => {
                self.is_running = false;
                self.wind(shown);
            }
            Message::CloseLine => self.close_line(),
            Message::Beat => self.beat(),
            Message::RunOrPause => self.is_running = !self.is_running,
            Message::SlowMotion(is_slow) => self.set_slow_motion(game, is_slow),
            Message::Tree(message) => self.explore(message),
        }
        Reply::none()
    }

    fn beat(&mut self) {
        self.ticker.has_come();
        if !self.is_running {
            return;
        }
        if let Some(film) = &self.film {
            self.wind(film.shown + 1);
        } else if let Some(explorer) = &mut self.explorer {
            explorer.step();
        }
    }

    fn explore(&mut self, message: TreeMessage) {
        let Some(explorer) = &mut self.explorer else { return };
        match message {
            TreeMessage::Pointer(pointer) => explorer.pointer(pointer),
            TreeMessage::Toggle(at) => explorer.toggle(at),
            TreeMessage::Fit => explorer.camera.fit(),
            TreeMessage::Ask(query) => self.asked = Some((query, explorer.ask(query).to_string())),
            TreeMessage::Aim(outcome) => {
                self.aim = Some(outcome);
                let way = if let Some((Query::To(_, way), _)) = self.asked { way } else { Way::MostVisited };
                self.explore(TreeMessage::Ask(Query::To(outcome, way)));
            }
            TreeMessage::Limit(limits) => {
                self.limits = limits;
                self.asked = None;
                explorer.start_over(limits);
                explorer.camera.fit_from_corner();
            }
            TreeMessage::Step => {
                self.is_running = false;
                explorer.step();
            }
            TreeMessage::Skip(simulations) => {
                self.is_running = false;
                explorer.skip(simulations);
            }
        }
    }

    fn set_slow_motion(&mut self, game: &AnyGame, is_slow: bool) {
        let Some(counsel) = &self.counsel else { return };
        // Each slow search gets another seed.
        self.requests += 1;
        let seed = Seed(self.requests);
        let slow = if is_slow { Explorer::in_slow_motion(game, &counsel.moves, seed, self.limits) } else { None };
        self.explorer = Some(slow.unwrap_or_else(|| Explorer::of(game, counsel, self.limits)));
        self.asked = None;
        self.is_running = false;
    }

    fn wind(&mut self, shown: usize) {
        let Some(film) = &mut self.film else { return };
        let shown = shown.min(film.line.len());
        film.board = if shown == film.shown + 1 { BoardState::arriving() } else { BoardState::default() };
        film.shown = shown;
        if shown == film.line.len() {
            self.is_running = false;
        }
    }
}
