//! Play: a person, a strategy or an engine in either seat.

mod advice;
mod coaching;
mod history;
mod tree;
mod view;

use std::time::{Duration, Instant};

use crate::arena::analysis::review::{Review, review};
use crate::arena::workshop::{Group, Listed};
use crate::base::chance::Seed;
use crate::base::text::Text;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Halt, Opinion, PlayerSpec, Thought};
use crate::games::catalog::{Ability, AnyGame};
use crate::studio::editor::Command;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::shortcut::Shortcut;
use crate::window::old::background::{self, Running};
use crate::window::old::{Board, BoardEvent, Mood};
use coaching::Coaching;

/// A machine waits this long after the last token has landed, so that its move can be followed.
const PAUSE: Duration = Duration::from_millis(250);
/// In a market nothing drops, and there are many rounds.
const ROUND_PAUSE: Duration = Duration::from_millis(80);

#[derive(Clone, Debug)]
pub enum Message {
    Board(BoardEvent),
    /// A machine's answer to the request with this number.
    Thought(u64, Result<Thought, Text>),
    Choosing(Option<Seat>),
    Seat(Seat, Occupant),
    SwapSeats,
    NewGame,
    TakeBack,
    Resume,
    Inspect,
    Tick,
    StopReview,
    /// Of the game with these moves.
    Reviewed(Vec<Move>, Review),
    /// Back to the position before the move with this ply.
    Retry(usize),
    Explain(usize),
    /// Shows the position after so many moves.
    View(usize),
    /// Seats the engine of this name against a person.
    Level(String),
    Rules,
    Coach(coaching::Message),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Occupant {
    Person,
    /// Whatever is in the editor.
    Edited,
    /// By its `file` in the roster.
    Listed(String),
}

pub struct Play {
    pub game: AnyGame,
    pub choosing: Option<Seat>,
    roster: Vec<Listed>,
    seats: [Occupant; 2],
    moves: Vec<Move>,
    /// For each move, who made it and what they thought of the position, if it was a machine.
    opinions: Vec<Option<(PlayerSpec, Opinion)>>,
    forfeit: Option<(Seat, Text)>,
    thinking: Option<Running>,
    requests: u64,
    /// Two machines wait after a move is taken back, or they would make it again at once.
    is_paused: bool,
    seed: Seed,
    moved_at: Option<Instant>,
    /// Of a finished game: the search for its turning point, and what that found.
    reviewing: Option<Running>,
    review: Option<Review>,
    ticker: background::Ticker,
    /// While an earlier position is shown: how many moves led to it.
    viewed: Option<usize>,
    coaching: Coaching,
}

impl Play {
    pub fn new(game: &AnyGame, seed: Seed) -> Self {
        Self {
            game: game.clone(),
            choosing: None,
            roster: Vec::new(),
            seats: [Occupant::Person, Occupant::Edited],
            moves: Vec::new(),
            opinions: Vec::new(),
            forfeit: None,
            thinking: None,
            requests: 0,
            is_paused: false,
            seed,
            moved_at: None,
            reviewing: None,
            review: None,
            ticker: background::Ticker::default(),
            viewed: None,
            coaching: Coaching::default(),
        }
    }

    pub fn enter(&mut self, roster: Vec<Listed>) -> Reply<Message> {
        // A game goes on against the same opponent when another strategy is opened in the editor.
        let before = self.roster.iter().find(|listed| listed.is_edited).filter(|_| !self.moves.is_empty());
        if let Some(before) =
            before.filter(|before| roster.iter().any(|now| now.is_edited && now.title != before.title))
            && roster.iter().any(|now| now.candidate.file == before.candidate.file && !now.is_edited)
        {
            for seat in self.seats.iter_mut().filter(|seat| **seat == Occupant::Edited) {
                *seat = Occupant::Listed(before.candidate.file.clone());
            }
        }
        self.roster = roster;
        if self.thinking.is_some() { Reply::none() } else { self.think() }.and(self.consult())
    }

    pub fn challenge(&mut self, seat: Seat) {
        self.go_back_to(0);
        self.coaching.reset();
        self.seats = Seat::BOTH.map(|each| if each == seat { Occupant::Edited } else { Occupant::Person });
        (self.thinking, self.is_paused) = (None, false);
    }

    pub fn change_scenario(&mut self, game: &AnyGame) {
        if std::mem::replace(&mut self.game, game.clone()) != *game {
            self.go_back_to(0);
            self.coaching.reset();
            self.thinking = None;
        }
    }

    /// The moves that are shown, as far as everyone may know them.
    fn open_moves(&self) -> &[Move] {
        let shown = &self.moves[..self.viewed.unwrap_or(self.moves.len())];
        &shown[..shown.len() - usize::from(self.game.rules.position(shown).is_sealed)]
    }

    /// Lets the coach follow the position that is shown, unless a machine is about to change it.
    fn consult(&mut self) -> iced::Task<Message> {
        let is_still = self.viewed.is_some() || (self.thinking.is_none() && self.outcome().is_none());
        let position = is_still.then(|| self.open_moves().to_vec());
        self.coaching.follow(&self.game, position.as_deref()).map(Message::Coach)
    }

    /// `None` for a person. If a seat's strategy is gone, the weakest bundled one steps in.
    fn listed(&self, seat: Seat) -> Option<&Listed> {
        let found = match &self.seats[seat.index()] {
            Occupant::Person => return None,
            Occupant::Edited => self.roster.iter().find(|listed| listed.is_edited),
            Occupant::Listed(file) => self.roster.iter().find(|listed| listed.candidate.file == *file),
        };
        found.or_else(|| self.roster.iter().find(|listed| listed.group == Group::Bundled))
    }

    fn outcome(&self) -> Option<Outcome> {
        self.forfeit.as_ref().map(|(loser, _)| Outcome::Won(loser.other())).or(self
            .game
            .rules
            .position(&self.moves)
            .outcome)
    }

    fn mover(&self) -> Seat {
        self.game.rules.position(&self.moves).mover
    }

    fn awaits_person(&self) -> bool {
        let is_elsewhere = self.viewed.is_some() || self.coaching.film.is_some();
        !is_elsewhere && self.outcome().is_none() && self.listed(self.mover()).is_none()
    }

    /// The latest open move by a machine: its ply, the machine, and its opinion.
    fn last_opinion(&self) -> Option<(usize, &PlayerSpec, &Opinion)> {
        self.opinions[..self.open_moves().len()]
            .iter()
            .enumerate()
            .rev()
            .find_map(|(ply, opinion)| opinion.as_ref().map(|(spec, opinion)| (ply, spec, opinion)))
    }

    pub fn key(&mut self, shortcut: Shortcut) -> Reply<Message> {
        let legal = self.game.rules.position(&self.moves).legal;
        match shortcut {
            Shortcut::Digit(digit) => {
                match legal.into_iter().find(|legal| self.game.rules.name(*legal) == digit.to_string()) {
                    Some(played) => self.update(Message::Board(BoardEvent::Play(played))),
                    None => Reply::none(),
                }
            }
            Shortcut::Edit(Command::Undo | Command::Delete) => self.update(Message::TakeBack),
            Shortcut::Edit(Command::Escape) => self.update(Message::Coach(coaching::Message::CloseLine)),
            Shortcut::Edit(Command::Walk { heading, .. }) if self.game.coach.is_some() => {
                let step = |shown: usize| if heading.is_backwards() { shown.saturating_sub(1) } else { shown + 1 };
                self.update(match &self.coaching.film {
                    Some(film) => Message::Coach(coaching::Message::Wind(step(film.shown))),
                    None => Message::View(step(self.open_moves().len())),
                })
            }
            _ => Reply::none(),
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        self.handle(message).and(self.consult())
    }

    fn handle(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Coach(message) => return self.coaching.update(message, &self.game).map(Message::Coach).into(),
            Message::Rules => return Request::Go(Screen::HowToPlay).into(),
            Message::View(plies) => {
                self.moved_at = (plies == self.open_moves().len() + 1 && plies <= self.moves.len()).then(Instant::now);
                self.viewed = Some(plies).filter(|plies| *plies < self.moves.len());
                return Reply::none();
            }
            Message::Level(engine) => {
                let seat = if self.listed(Seat::First).is_some() && self.listed(Seat::Second).is_none() {
                    Seat::First
                } else {
                    Seat::Second
                };
                self.seats[seat.other().index()] = Occupant::Person;
                return self.handle(Message::Seat(seat, Occupant::Listed(engine)));
            }
            Message::Board(BoardEvent::Play(played)) if self.awaits_person() => self.make(played, None),
            Message::Board(BoardEvent::Play(_)) => return Reply::none(),
            Message::Board(BoardEvent::Explain { rated, .. }) => {
                return self.last_opinion().map_or_else(Reply::none, |(ply, ..)| self.explain(ply, rated));
            }
            Message::Explain(ply) => {
                return self.moves.get(ply).map_or_else(Reply::none, |rated| self.explain(ply, *rated));
            }
            Message::Retry(ply) => {
                self.go_back_to(ply);
                self.is_paused = !self.seats.contains(&Occupant::Person);
            }
            Message::StopReview => {
                self.reviewing = None;
                return Reply::none();
            }
            Message::Tick => {
                self.ticker.has_come();
                return self.tick();
            }
            Message::Reviewed(moves, review) => {
                if moves == self.moves {
                    (self.reviewing, self.review) = (None, Some(review));
                }
                return Reply::none();
            }
            Message::Inspect => {
                return Request::Do(Intent::Inspect {
                    source: None,
                    game: self.game.clone(),
                    moves: self.open_moves().to_vec(),
                    explain: None,
                    seed: None,
                })
                .into();
            }
            Message::Thought(request, _) if request != self.requests || self.thinking.is_none() => {
                return Reply::none();
            }
            Message::Thought(_, thought) => {
                let spec = self.listed(self.mover()).and_then(|listed| listed.candidate.spec.clone().ok());
                match thought {
                    Ok(Thought { choice: Ok(played), opinion }) => self.make(played, spec.map(|spec| (spec, opinion))),
                    Ok(Thought { choice: Err(Halt::Forfeit(reason)), .. }) | Err(reason) => {
                        self.forfeit = Some((self.mover(), reason))
                    }
                    Ok(Thought { choice: Err(Halt::Cancelled), .. }) => {}
                }
            }
            Message::Choosing(seat) => {
                self.choosing = seat;
                return Reply::none();
            }
            Message::Seat(seat, occupant) => {
                (self.seats[seat.index()], self.choosing, self.forfeit, self.is_paused) = (occupant, None, None, false)
            }
            Message::SwapSeats => {
                self.seats.swap(0, 1);
                return self.update(Message::NewGame);
            }
            Message::NewGame => {
                self.go_back_to(0);
                (self.seed, self.is_paused) = (self.seed.with(self.requests), false);
            }
            Message::TakeBack => {
                let has_person = self.seats.contains(&Occupant::Person);
                let is_persons = |plies: &usize| {
                    !has_person || self.listed(self.game.rules.position(&self.moves[..*plies]).mover).is_none()
                };
                self.go_back_to((0..self.moves.len()).rev().find(is_persons).unwrap_or(0));
                self.is_paused = !has_person;
            }
            Message::Resume => self.is_paused = !self.is_paused,
        }
        self.think()
    }

    fn explain(&self, ply: usize, rated: Move) -> Reply<Message> {
        let Some(Some((PlayerSpec::Graph(strategy), _))) = self.opinions.get(ply) else { return Reply::none() };
        let (source, moves, seed) =
            (Some(strategy.clone()), self.moves[..ply].to_vec(), Some(self.seed.with(ply as u64)));
        Request::Do(Intent::Inspect { source, game: self.game.clone(), moves, explain: Some(rated), seed }).into()
    }

    /// Keeps the count of searched positions moving.
    fn tick(&mut self) -> Reply<Message> {
        let is_busy = self.thinking.is_some() || self.reviewing.is_some();
        self.ticker.next(is_busy, 2 * background::TICK, Message::Tick).into()
    }

    fn start_review(&mut self) -> Reply<Message> {
        let is_due = self.game.rules.position(&self.moves).outcome.is_some() && self.game.oracle.is_some();
        if !is_due || self.reviewing.is_some() || self.review.is_some() {
            return Reply::none();
        }
        let (game, moves, job) =
            (self.game.clone(), self.moves.clone(), self.reviewing.insert(Running::default()).0.clone());
        let reviewed = background::work(move || {
            crate::base::job::finish(review(&game, &moves, &job)).ok()?.map(|found| Message::Reviewed(moves, found))
        });
        Reply::from(reviewed.and_then(iced::Task::done)).and(self.tick())
    }

    fn make(&mut self, played: Move, opinion: Option<(PlayerSpec, Opinion)>) {
        // Drawn anew each time, or taking a move back would show the future.
        let luck = self.seed.with_text("luck").with(self.requests);
        self.moves.push(self.game.rules.with_luck(&self.moves, played, luck));
        self.opinions.push(opinion);
        self.moved_at = self.viewed.is_none().then(Instant::now);
    }

    fn go_back_to(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.opinions.truncate(plies);
        self.viewed = None;
        (self.forfeit, self.moved_at, self.reviewing, self.review) = (None, None, None, None);
    }

    /// Asks the machine whose turn it is, if it is one's.
    fn think(&mut self) -> Reply<Message> {
        (self.thinking, self.requests) = (None, self.requests + 1);
        let Some(listed) = self.listed(self.mover()).filter(|_| self.outcome().is_none() && !self.is_paused) else {
            return self.start_review();
        };
        let spec = match listed.candidate.spec.clone() {
            Ok(spec) => spec,
            Err(_) => {
                return Reply::tell(Mood::Warning, crate::base::text::text!("player-has-errors", name = &listed.title));
            }
        };
        let (game, moves, request, seed) =
            (self.game.clone(), self.moves.clone(), self.requests, self.seed.with(self.moves.len() as u64));
        let pause = if game.has(Ability::Market) { ROUND_PAUSE } else { Board::DROP + PAUSE };
        let (job, earliest) = (self.thinking.insert(Running::default()).0.clone(), Instant::now() + pause);
        let thought = background::work(move || {
            let thought = game.players.think(&spec, &moves, seed, &job);
            std::thread::sleep(earliest.saturating_duration_since(Instant::now()));
            Message::Thought(request, thought)
        });
        Reply::from(thought).and(self.tick())
    }
}
