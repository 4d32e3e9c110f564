//! What Hoyle's bench holds and does.

use std::sync::Arc;
use std::time::Duration;

use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::text::{Text, say};
use crate::engine::blocks::advisors;
use crate::engine::game::{Move, Seat};
use crate::engine::strategy::{Document, Source};
use crate::games::catalog::{self, Ability, AnyGame};
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::board::{BoardEvent, BoardState};
use crate::studio::lab::parts::open_learned;
use crate::studio::lab::seeds::Seeds;
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::studio::running::Running;
use crate::studio::view::Mood;
use crate::teach::learn::any_game;
use crate::teach::learn::hoyle::{CONTESTS_FOR_PEOPLE, Hoyle, OwnTest, Test};

/// So that each result can be seen to arrive.
const BETWEEN_CONTESTS: Duration = Duration::from_millis(60);

#[derive(Clone, Debug)]
pub enum Message {
    Choose {
        game: AnyGame,
        learns: bool,
    },
    /// Of the test that is shown.
    Restart,
    TakeEdited,
    TakeTest {
        is_person: bool,
    },
    /// One contest, or as many as it takes.
    Run {
        goes_on: bool,
    },
    Pause,
    Look {
        contest: usize,
        plies: usize,
    },
    Board(BoardEvent),
    NextContest,
    OpenIn(Screen),
    /// For the request with this number.
    Done(u64, Step),
}

/// What the bench can wait for.
#[derive(Clone, Debug)]
pub enum Step {
    HoylePlayed(Result<Arc<Hoyle>>),
    Waited,
    ExpertAnswered(Result<Arc<OwnTest>, Text>),
}

pub struct HoyleBench {
    pub hoyle: Hoyle,
    /// The editor's strategy, if that has Advisors.
    pub(super) edited: Option<Arc<Source>>,
    /// Shown in place of Hoyle's.
    pub(super) person: Option<OwnTest>,
    pub(super) shown_contest: usize,
    pub(super) shown_plies: usize,
    pub(super) board: BoardState,
    pub(super) running: Option<Running>,
    goes_on: bool,
    requests: u64,
    seeds: Seeds,
}

impl HoyleBench {
    pub fn new(seed: Seed) -> Self {
        let mut seeds = Seeds::new(seed);
        Self {
            hoyle: Hoyle::new(&any_game(TicTacToe::Usual), catalog::hoyle().clone(), true, seeds.fresh()),
            edited: None,
            person: None,
            shown_contest: 0,
            shown_plies: 0,
            board: BoardState::default(),
            running: None,
            goes_on: false,
            requests: 0,
            seeds,
        }
    }

    pub fn restore(&mut self, hoyle: Hoyle, own_test: Option<Test>) {
        self.hoyle = hoyle;
        self.person = own_test.map(|test| OwnTest { test, under_way: None });
        self.show_latest();
    }

    pub fn follow(&mut self, edited: Arc<Source>) {
        let is_advisor = |block: &str| advisors::ALL.iter().any(|(advisor, _)| advisor.block() == block);
        let has_advisors = edited.document.main.nodes.values().any(|node| is_advisor(&node.block));
        self.edited = has_advisors.then_some(edited);
    }

    pub fn own_test(&self) -> Option<&Test> {
        self.person.as_ref().map(|person| &person.test)
    }

    pub(super) fn test(&self) -> &Test {
        self.own_test().unwrap_or(&self.hoyle.test)
    }

    pub(super) fn is_test_over(&self) -> bool {
        self.test().is_passed() || self.own_test().is_some_and(|test| test.contests.len() >= CONTESTS_FOR_PEOPLE)
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Choose { game, learns } if game == self.hoyle.test.game && learns == self.hoyle.learns => {}
            Message::Choose { game, learns } => self.begin(game, learns),
            Message::Restart if self.person.is_some() => self.take_test(true),
            Message::Restart => self.begin(self.hoyle.test.game.clone(), self.hoyle.learns),
            Message::TakeEdited => {
                self.hoyle.graph = self.edited.clone().unwrap_or_else(|| catalog::hoyle().clone());
                self.begin(self.hoyle.test.game.clone(), self.hoyle.learns);
            }
            Message::TakeTest { is_person } if is_person == self.person.is_some() => {}
            Message::TakeTest { is_person } => self.take_test(is_person),
            Message::Run { goes_on } => {
                self.goes_on = goes_on;
                return self.play_contest();
            }
            Message::Pause => self.running = None,
            Message::Look { contest, plies } => {
                self.shown_contest = contest;
                self.shown_plies = plies;
            }
            Message::Board(event) => {
                self.board.follow(event);
                if let BoardEvent::Play(played) = event {
                    return self.play_own_move(played);
                }
            }
            Message::NextContest => {
                if let Some(person) = &mut self.person {
                    person.under_way = Some(Vec::new());
                }
                return self.ask_expert();
            }
            Message::OpenIn(screen) => {
                let name = say!("my-version", name = "Hoyle");
                return open_learned(Document { name, ..self.hoyle.to_document() }, screen, Seat::Second);
            }
            Message::Done(request, step) if request == self.requests && self.running.is_some() => {
                return self.go_on_after(step);
            }
            Message::Done(..) => {}
        }
        Reply::none()
    }

    fn go_on_after(&mut self, step: Step) -> Reply<Message> {
        self.running = None;
        match step {
            Step::HoylePlayed(Ok(hoyle)) => {
                self.hoyle = Arc::unwrap_or_clone(hoyle);
                self.show_latest();
                let test = self.test();
                let gives_up = test.contests.len().is_multiple_of(Hoyle::usual_patience(&test.game));
                if !self.goes_on || gives_up || self.is_test_over() {
                    return Reply::none();
                }
                self.running = Some(Running::default());
                Reply::after(BETWEEN_CONTESTS, Message::Done(self.requests, Step::Waited))
            }
            Step::Waited => self.play_contest(),
            Step::ExpertAnswered(Ok(person)) => {
                self.person = Some(Arc::unwrap_or_clone(person));
                self.show_latest();
                Reply::none()
            }
            Step::HoylePlayed(Err(error)) => Reply::tell(Mood::Bad, error),
            Step::ExpertAnswered(Err(cause)) => Reply::tell(Mood::Bad, cause),
        }
    }

    fn begin(&mut self, game: AnyGame, learns: bool) {
        self.hoyle = Hoyle::new(&game, self.hoyle.graph.clone(), learns, self.seeds.fresh());
        self.take_test(self.person.is_some() && game.has(Ability::FewPositions));
    }

    fn take_test(&mut self, is_person: bool) {
        self.person = is_person.then(|| OwnTest::new(&self.hoyle.test.game));
        self.running = None;
        self.show_latest();
    }

    fn show_latest(&mut self) {
        self.shown_contest = self.test().contests.len().saturating_sub(1);
        self.shown_plies = self.test().contests.last().map_or(0, |contest| contest.moves.len());
        self.board = BoardState::default();
    }

    fn next_request(&mut self) -> u64 {
        self.requests += 1;
        self.requests
    }

    fn play_contest(&mut self) -> Reply<Message> {
        let request = self.next_request();
        let mut hoyle = self.hoyle.clone();
        Reply::work(&self.running.insert(Running::default()).job, move |job| async move {
            let played = hoyle.contest(&job).await.map(|_| Arc::new(hoyle));
            (!job.is_cancelled()).then_some(Message::Done(request, Step::HoylePlayed(played)))
        })
    }

    fn play_own_move(&mut self, played: Move) -> Reply<Message> {
        if self.person.as_mut().is_some_and(|person| person.play(played)) { self.ask_expert() } else { Reply::none() }
    }

    fn ask_expert(&mut self) -> Reply<Message> {
        let Some(mut person) = self.person.clone() else { return Reply::none() };
        let request = self.next_request();
        let seed = self.seeds.fresh();
        Reply::work(&self.running.insert(Running::default()).job, move |job| async move {
            let answered = person.let_expert_answer(seed, &job).await.map(|()| Arc::new(person));
            (!job.is_cancelled()).then_some(Message::Done(request, Step::ExpertAnswered(answered)))
        })
    }
}
