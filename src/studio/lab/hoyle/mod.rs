//! Hoyle and its Advisors: watch it take its test, or take the same test.

mod view;

use std::sync::Arc;

use super::fresh_seed;
use super::parts::keep;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::say;
use crate::engine::blocks::advisors;
use crate::engine::game::{Move, Seat};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::{Document, Source};
use crate::games::catalog::{self, Ability, AnyGame, TicTacToe};
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::teach::learn::entry_of;
use crate::teach::learn::hoyle::{CONTESTS_FOR_PEOPLE, Contest, Hoyle, Test};
use crate::window::old::background::{self, Running};
use crate::window::old::{BoardEvent, Mood};

#[derive(Clone, Debug)]
pub enum Message {
    /// With learning, or without.
    Choose(AnyGame, bool),
    /// Of the test that is shown.
    Restart,
    TakeEdited,
    TakeTest(bool),
    /// One contest, or as many as it takes.
    Run {
        goes_on: bool,
    },
    Pause,
    /// For the request with this number.
    Played(u64, Result<Arc<Hoyle>>),
    /// A contest by its place, after so many moves.
    Look(usize, usize),
    Board(BoardEvent),
    NextContest,
    Keep(Screen),
}

pub struct Advised {
    pub hoyle: Hoyle,
    /// The editor's strategy, if that has Advisors.
    edited: Option<Arc<Source>>,
    /// A person's test and their contest under way, in place of Hoyle's.
    person: Option<(Test, Option<Vec<Move>>)>,
    /// The contest that is shown, and how many of its moves.
    shown: (usize, usize),
    work: Option<Running>,
    goes_on: bool,
    requests: u64,
}

impl Default for Advised {
    fn default() -> Self {
        Self::with(Hoyle::new(&entry_of(TicTacToe::Usual), catalog::hoyle().clone(), true, fresh_seed()), None)
    }
}

impl Advised {
    pub fn with(hoyle: Hoyle, own_test: Option<Test>) -> Self {
        let person = own_test.map(|test| (test, None));
        let mut bench = Self { hoyle, edited: None, person, shown: (0, 0), work: None, goes_on: false, requests: 0 };
        bench.show_latest();
        bench
    }

    pub fn own_test(&self) -> Option<&Test> {
        self.person.as_ref().map(|(test, _)| test)
    }

    fn test(&self) -> &Test {
        self.person.as_ref().map_or(&self.hoyle.test, |(test, _)| test)
    }

    fn is_test_over(&self) -> bool {
        self.test().is_passed() || self.person.is_some() && self.test().contests.len() >= CONTESTS_FOR_PEOPLE
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Choose(game, learns)
                if (game.clone(), learns) == (self.hoyle.test.game.clone(), self.hoyle.learns) => {}
            Message::Choose(game, learns) => return self.begin(&game, learns),
            Message::Restart if self.person.is_some() => return self.take_test(true),
            Message::Restart => return self.begin(&self.hoyle.test.game.clone(), self.hoyle.learns),
            Message::TakeEdited => {
                self.hoyle.graph = self.edited.clone().unwrap_or_else(|| catalog::hoyle().clone());
                return self.begin(&self.hoyle.test.game.clone(), self.hoyle.learns);
            }
            Message::TakeTest(is_person) if is_person == self.person.is_some() => {}
            Message::TakeTest(is_person) => return self.take_test(is_person),
            Message::Run { goes_on } => {
                self.goes_on = goes_on;
                return self.run();
            }
            Message::Pause => self.work = None,
            Message::Played(request, _) if request != self.requests || self.work.is_none() => {}
            Message::Played(_, Err(error)) => {
                self.work = None;
                return Reply::tell(Mood::Bad, error);
            }
            Message::Played(_, Ok(hoyle)) => {
                (self.hoyle, self.work) = (Arc::unwrap_or_clone(hoyle), None);
                self.show_latest();
                let is_patient = !self.test().contests.len().is_multiple_of(Hoyle::usual_patience(&self.test().game));
                if self.goes_on && is_patient && !self.is_test_over() {
                    return self.run();
                }
            }
            Message::Look(contest, plies) => self.shown = (contest, plies),
            Message::Board(BoardEvent::Play(played)) => return self.answer(Some(played)),
            Message::Board(_) => {}
            Message::NextContest => {
                self.person.iter_mut().for_each(|(_, moves)| *moves = Some(Vec::new()));
                return self.answer(None);
            }
            Message::Keep(then) => {
                let name = say!("my-version", name = "Hoyle");
                return keep(Document { name, ..self.hoyle.to_document() }, then, Seat::Second);
            }
        }
        Reply::none()
    }

    pub fn follow(&mut self, edited: Arc<Source>) {
        let is_advisor =
            |block: &str| advisors::ALL.iter().any(|(_, name)| block.strip_prefix("advisor-") == Some(name));
        self.edited = edited.document.main.nodes.values().any(|node| is_advisor(&node.block)).then_some(edited);
    }

    fn begin(&mut self, game: &AnyGame, learns: bool) -> Reply<Message> {
        self.hoyle = Hoyle::new(game, self.hoyle.graph.clone(), learns, fresh_seed());
        self.take_test(self.person.is_some() && game.has(Ability::FewPositions))
    }

    fn take_test(&mut self, is_person: bool) -> Reply<Message> {
        (self.person, self.work) = (is_person.then(|| (Test::new(&self.hoyle.test.game), Some(Vec::new()))), None);
        self.show_latest();
        Reply::none()
    }

    fn show_latest(&mut self) {
        let contests = &self.test().contests;
        self.shown = (contests.len().saturating_sub(1), contests.last().map_or(0, |contest| contest.moves.len()));
    }

    fn run(&mut self) -> Reply<Message> {
        self.requests += 1;
        let (mut hoyle, request, job) =
            (self.hoyle.clone(), self.requests, self.work.insert(Running::default()).0.clone());
        let contest = move || {
            // So that each result can be seen to arrive.
            std::thread::sleep(background::TICK / 2);
            Message::Played(request, hoyle.contest(&job).map(|_| Arc::new(hoyle)))
        };
        background::work(contest).into()
    }

    /// Makes the person's move and the expert's reply, which in a small game takes no time.
    fn answer(&mut self, played: Option<Move>) -> Reply<Message> {
        let Some((test, Some(moves))) = &mut self.person else { return Reply::none() };
        let (game, seat) = (test.game.clone(), test.next_seat());
        moves.extend(played);
        if game.rules.position(moves).mover != seat {
            moves.extend(
                game.players
                    .think(&PlayerSpec::Perfect, moves, fresh_seed(), &Job::default())
                    .ok()
                    .and_then(|thought| thought.choice.ok()),
            );
        }
        let Some(outcome) = game.rules.position(moves).outcome else { return Reply::none() };
        let entered = test.enter(Contest { moves: moves.clone(), seat, outcome }, seat, true);
        self.person.iter_mut().for_each(|(_, moves)| *moves = None);
        self.show_latest();
        entered.map_or_else(|cause| Reply::tell(Mood::Bad, cause), |()| Reply::none())
    }
}
