//! Hoyle and its Advisors: watch it take its test, or take the same test.

mod view;

use std::sync::Arc;

use super::fresh_seed;
use super::parts::keep;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::catalog::{self, Entry, TicTacToe};
use crate::game::Move;
use crate::gui::background::{self, Running};
use crate::gui::widgets::{BoardEvent, Mood};
use crate::gui::wish::{Reply, Screen};
use crate::learn::entry_of;
use crate::learn::hoyle::{CONTESTS_FOR_PEOPLE, Contest, Hoyle, Test};
use crate::player::Recipe;

#[derive(Clone, Debug)]
pub enum Message {
    /// With learning, or without.
    Restart(&'static Entry, bool),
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
    hoyle: Hoyle,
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
        let hoyle = Hoyle::new(entry_of(TicTacToe::Usual), catalog::hoyle().clone(), true, fresh_seed());
        Self { hoyle, person: None, shown: (0, 0), work: None, goes_on: false, requests: 0 }
    }
}

impl Advised {
    fn test(&self) -> &Test {
        self.person.as_ref().map_or(&self.hoyle.test, |(test, _)| test)
    }

    fn is_test_over(&self) -> bool {
        self.test().is_passed() || self.person.is_some() && self.test().contests.len() >= CONTESTS_FOR_PEOPLE
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Restart(game, learns) => {
                (self.hoyle, self.work) = (Hoyle::new(game, catalog::hoyle().clone(), learns, fresh_seed()), None);
                return self.take_test(self.person.is_some() && game.is_small);
            }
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
                let is_patient = !self.test().contests.len().is_multiple_of(Hoyle::usual_patience(self.test().game));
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
            Message::Keep(then) => return keep(self.hoyle.to_document(), then),
        }
        Reply::none()
    }

    fn take_test(&mut self, is_person: bool) -> Reply<Message> {
        (self.person, self.work) = (is_person.then(|| (Test::new(self.hoyle.test.game), Some(Vec::new()))), None);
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
        let (game, seat) = (test.game, test.next_seat());
        moves.extend(played);
        if game.rules.position(moves).mover != seat {
            moves.extend(
                game.players
                    .think(&Recipe::Perfect, moves, fresh_seed(), &Job::default())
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
