//! Hoyle's test: contests against a perfect player, the first move alternating, until seven in a row are drawn.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::blocks::advisors::{Advisor, Advisors};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Fixture, PlayerSpec};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::knowledge::{Knowledge, Table};
use crate::engine::strategy::{ANY_GAME, Document, NoMove, Source};
use crate::games::catalog::{self, Ability, AnyGame};

pub const DRAWS_TO_PASS: usize = 7;
pub const CONTESTS_FOR_PEOPLE: usize = 25;

pub fn title_of(advisor: Advisor) -> String {
    BlockLibrary::bundled().get(&advisor.block()).map(|block| block.title()).unwrap_or_default()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub moves: Vec<Move>,
    /// The learner's.
    pub seat: Seat,
    pub outcome: Outcome,
}

/// The contests of Hoyle or of a person, and what the Advisors know after them.
#[derive(Clone, Debug)]
pub struct Test {
    pub game: AnyGame,
    pub contests: Vec<Contest>,
    pub knowledge: Knowledge,
}

impl Test {
    pub fn new(game: &AnyGame) -> Self {
        Self { game: game.clone(), contests: Vec::new(), knowledge: Knowledge::default() }
    }

    pub fn advisors(&self) -> Result<Arc<dyn Advisors>, Text> {
        self.game.advisors.clone().ok_or_else(|| text!("hoyle-needs-cells", game = self.game.label()))
    }

    pub fn next_seat(&self) -> Seat {
        if self.contests.len().is_multiple_of(2) { Seat::First } else { Seat::Second }
    }

    pub fn draws_in_a_row(&self) -> usize {
        self.contests.iter().rev().take_while(|contest| contest.outcome == Outcome::Drawn).count()
    }

    pub fn is_passed(&self) -> bool {
        self.draws_in_a_row() >= DRAWS_TO_PASS
    }

    pub fn in_words(&self) -> Text {
        if self.is_passed() {
            text!("test-passed", contests = self.contests.len())
        } else {
            text!("test-so-far", contests = self.contests.len(), draws = self.draws_in_a_row())
        }
    }

    pub fn knowledge_in_words(&self) -> Text {
        text!(
            "test-knowledge",
            states = self.knowledge.count(Table::SignificantStates),
            openings = self.knowledge.count(Table::Openings),
            forks = self.knowledge.count(Table::Forks),
            patterns = self.knowledge.count(Table::Patterns)
        )
    }

    /// Notes how well the Advisors foresaw the moves of `watched`, and then learns, if it may. A job that is cancelled
    /// leaves the test as it was.
    async fn add(&mut self, contest: Contest, watched: Seat, learns: bool, job: &Job) -> Result<(), Text> {
        let advisors = self.advisors()?;
        let mut knowledge = self.knowledge.clone();
        advisors.note_agreement(&mut knowledge, &contest.moves, watched, job).await;
        if learns && !job.is_cancelled() {
            advisors.learn(&mut knowledge, &contest.moves, contest.seat, contest.outcome, job).await;
        }
        if !job.is_cancelled() {
            self.knowledge = knowledge;
            self.contests.push(contest);
        }
        Ok(())
    }
}

/// The test as a person takes it, one move at a time.
#[derive(Clone, Debug)]
pub struct OwnTest {
    pub test: Test,
    /// The moves of the contest that is being played.
    pub under_way: Option<Vec<Move>>,
}

impl OwnTest {
    pub fn new(game: &AnyGame) -> Self {
        Self { test: Test::new(game), under_way: Some(Vec::new()) }
    }

    /// Makes the person's move. False if it is not their turn, or the move is not legal.
    pub fn play(&mut self, next: Move) -> bool {
        let Some(moves) = &mut self.under_way else { return false };
        let position = self.test.game.rules.position(moves);
        let is_allowed = position.mover == self.test.next_seat() && position.legal.contains(&next);
        if is_allowed {
            moves.push(next);
        }
        is_allowed
    }

    /// Makes the perfect player's move if it is its turn, and adds the contest to the test once it is over.
    pub async fn let_expert_answer(&mut self, seed: Seed, job: &Job) -> Result<(), Text> {
        let Some(moves) = &mut self.under_way else { return Ok(()) };
        let game = &self.test.game;
        let seat = self.test.next_seat();
        let position = game.rules.position(moves);
        if position.outcome.is_none() && position.mover != seat {
            let decision = game.players.decide(&PlayerSpec::Perfect, moves, seed, limits::STEPS, job).await?;
            moves.extend(decision.choice.ok());
        }
        let Some(outcome) = game.rules.position(moves).outcome else { return Ok(()) };
        let contest = Contest { moves: moves.clone(), seat, outcome };
        self.under_way = None;
        self.test.add(contest, seat, true, job).await
    }
}

/// A graph of Advisors that takes the test.
#[derive(Clone, Debug)]
pub struct Hoyle {
    pub test: Test,
    pub learns: bool,
    /// What it began as: the bundled graph, or a pupil's.
    pub graph: Arc<Source>,
    seed: Seed,
}

impl Hoyle {
    /// It goes on from what the graph knows already, if that is about this game.
    pub fn new(game: &AnyGame, graph: Arc<Source>, learns: bool, seed: Seed) -> Self {
        let mut test = Test::new(game);
        if graph.document.game != ANY_GAME && catalog::game_of(&graph).is_ok_and(|own| own == *game) {
            test.knowledge = graph.document.main.knowledge.as_deref().cloned().unwrap_or_default();
        }
        Self { test, learns, graph, seed }
    }

    /// After how many contests to give up. Against a solver that has to search, each takes seconds.
    pub fn usual_patience(game: &AnyGame) -> usize {
        if game.has(Ability::FewPositions) { 300 } else { 20 }
    }

    pub fn to_document(&self) -> Document {
        let mut document = Document { about: None, ..Document::clone(&self.graph.document) };
        catalog::set_game(&mut document, &self.test.game, None);
        document.main.knowledge = Some(Arc::new(self.test.knowledge.clone()));
        document
    }

    pub fn source(&self) -> Arc<Source> {
        Arc::new(Source::new(self.graph.origin.clone(), Arc::new(self.to_document())))
    }

    /// Plays one contest. False if the job was cancelled.
    pub async fn contest(&mut self, job: &Job) -> Result<bool> {
        self.test.advisors()?;
        let seat = self.test.next_seat();
        // The expert never lets a lost game slip, so here Hoyle resigns it, as in the paper.
        let resigning = Document { no_move: NoMove::Forfeit, ..self.to_document() };
        let source = Arc::new(Source::new(self.graph.origin.clone(), Arc::new(resigning)));
        let specs = [PlayerSpec::Graph(catalog::check(source).into_checked()?), PlayerSpec::Perfect];
        let players = self.test.game.players.prepare(&specs, limits::STEPS)?;
        let fixture = Fixture::in_rotation(&[0, 1], 0, self.seed, self.test.contests.len() as u64);
        let Some(record) = players.referee().play_in_slices(&fixture, job).await else { return Ok(false) };
        let contest = Contest { moves: record.moves, seat, outcome: record.outcome };
        self.test.add(contest, seat.other(), self.learns, job).await?;
        Ok(!job.is_cancelled())
    }
}
