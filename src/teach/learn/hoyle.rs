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
use crate::engine::strategy::{Document, Source};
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
        self.game.advisors.clone().ok_or_else(|| text!("hoyle-needs-cells", game = self.game.name))
    }

    pub fn next_seat(&self) -> Seat {
        Seat::BOTH[self.contests.len() % 2]
    }

    pub fn draws_in_a_row(&self) -> usize {
        self.contests.iter().rev().take_while(|contest| contest.outcome == Outcome::Drawn).count()
    }

    pub fn is_passed(&self) -> bool {
        self.draws_in_a_row() >= DRAWS_TO_PASS
    }

    pub fn in_words(&self) -> Text {
        match self.is_passed() {
            true => text!("test-passed", contests = self.contests.len()),
            false => text!("test-so-far", contests = self.contests.len(), draws = self.draws_in_a_row()),
        }
    }

    pub fn knowledge_in_words(&self) -> Text {
        let [states, openings, forks, patterns] =
            [Table::SignificantStates, Table::Openings, Table::Forks, Table::Patterns]
                .map(|table| self.knowledge.count(table));
        text!("test-knowledge", states = states, openings = openings, forks = forks, patterns = patterns)
    }

    /// Notes how well the Advisors foresaw the moves of `watched`, and then learns, if it may.
    pub fn enter(&mut self, contest: Contest, watched: Seat, learns: bool) -> Result<(), Text> {
        self.advisors()?.watch(&mut self.knowledge, &contest.moves, watched);
        if learns {
            self.advisors()?.reflect(&mut self.knowledge, &contest.moves, contest.seat, contest.outcome);
        }
        self.contests.push(contest);
        Ok(())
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
        let known = graph.document.main.knowledge.as_deref().filter(|_| graph.document.game_name() == game.name);
        Self { test: Test { knowledge: known.cloned().unwrap_or_default(), ..Test::new(game) }, learns, graph, seed }
    }

    /// After how many contests to give up. Against a solver that has to search, each takes seconds.
    pub fn usual_patience(game: &AnyGame) -> usize {
        if game.has(Ability::FewPositions) { 300 } else { 20 }
    }

    pub fn to_document(&self) -> Document {
        let mut document =
            Document { game: self.test.game.name.to_owned(), about: None, ..Document::clone(&self.graph.document) };
        document.main.knowledge = Some(Arc::new(self.test.knowledge.clone()));
        document
    }

    pub fn source(&self) -> Arc<Source> {
        Arc::new(Source::new(self.graph.origin.clone(), Arc::new(self.to_document())))
    }

    /// Plays one contest. False if the job was cancelled.
    pub fn contest(&mut self, job: &Job) -> Result<bool> {
        self.test.advisors()?;
        let (number, seat) = (self.test.contests.len() as u64, self.test.next_seat());
        let players = [PlayerSpec::Graph(catalog::check(self.source()).into_checked()?), PlayerSpec::Perfect];
        let field = self.test.game.players.field(&players, limits::STEPS)?;
        let Some(record) = field.referee().play(&Fixture::in_pairs([0, 1], 0, self.seed, number), job) else {
            return Ok(false);
        };
        self.test.enter(Contest { moves: record.moves, seat, outcome: record.outcome }, seat.other(), self.learns)?;
        Ok(true)
    }
}
