//! Reads the sections of one lesson's file.

use std::sync::Arc;

use super::goal::{Goal, Mark, Success};
use super::lesson::{Lesson, Step, Word};
use crate::base::chance::Seed;
use crate::base::problem::{Error, Problem};
use crate::base::spelling::{canonical, with_hint};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::yaml::{Fields, Node, Reader, Value};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Origin, Source};
use crate::games::catalog::{self, AnyGame, Resolved};

const WORDS: [(&str, Word); 2] = [("breakpoint", Word::Breakpoint), ("seed", Word::Seed)];
const GOAL_KEYS: [&str; 8] = ["against", "games", "opening", "win", "unbeaten", "survive", "profit", "like"];
const MARKS: [&str; 4] = ["win", "unbeaten", "survive", "profit"];
const MOST_GAMES: u64 = 10_000;

pub struct Sections<'a> {
    pub reader: Reader,
    pub file: &'a str,
    pub folder: &'a Location,
    pub game: AnyGame,
    pub name: &'a str,
}

impl Sections<'_> {
    /// A lesson is a step if it follows one, or unlocks blocks.
    pub fn step(&mut self, fields: &Fields<'_>, previous: Option<&Arc<Lesson>>) -> Option<Step> {
        let before = previous.and_then(|previous| previous.step.as_ref());
        let mut words = before.map(|before| before.words.clone()).unwrap_or_default();
        for node in self.reader.list(fields.get("words")) {
            words.extend(self.reader.choice(Some(node), &WORDS));
        }
        let unlocks = self.block_names(fields.get("unlocks"));
        (before.is_some() || !unlocks.is_empty()).then(|| Step {
            number: before.map_or(1, |before| before.number + 1),
            previous: previous.map(|previous| previous.key.clone()),
            unlocks,
            words,
        })
    }

    /// If nothing says otherwise, every block is on offer.
    pub fn palette(&mut self, list: Option<&Node>, step: Option<&Step>, previous: Option<&Arc<Lesson>>) -> Vec<String> {
        if list.is_none() && step.is_none() {
            return BlockLibrary::of_folder(self.folder).names().map(str::to_owned).collect();
        }
        let mut palette = match previous {
            Some(previous) if list.is_none() => previous.palette.clone(),
            _ => self.block_names(list),
        };
        for name in step.iter().flat_map(|step| &step.unlocks) {
            if !palette.contains(name) {
                palette.push(name.clone());
            }
        }
        palette
    }

    fn block_names(&mut self, list: Option<&Node>) -> Vec<String> {
        let library = BlockLibrary::of_folder(self.folder);
        let known = |typed: &str| match canonical(typed) {
            name if library.get(&name).is_some() => Ok(name),
            _ => Err(with_hint(text!("unknown-block", name = typed), typed, library.names())),
        };
        self.reader.list(list).iter().filter_map(|node| self.reader.parsed(node, known)).collect()
    }

    /// An empty one, if it is missing or cannot be read.
    pub fn strategy(&mut self, node: Option<&Node>) -> Source {
        let origin = Origin::Draft(self.folder.to_owned());
        let mut source = Source::new(origin.clone(), Arc::default());
        if let Some(node) = node {
            match Source::from_tree(origin, node) {
                Ok(read) => source = read,
                Err(problem) => self.note(problem.into()),
            }
        }
        self.note(std::mem::take(&mut source.problems).into());
        let document = Arc::make_mut(&mut source.document);
        document.name = self.name.to_owned();
        catalog::set_game(document, &self.game, Some(self.folder));
        source
    }

    pub fn goal(&mut self, node: &Node, opponent_name: Option<String>) -> Goal {
        let fields = self.reader.fields(node, &GOAL_KEYS);
        match MARKS.iter().filter(|key| fields.get(key).is_some()).count() {
            0 if fields.get("like").is_none() => self.reader.complain(node.line, text!("goal-needs-test")),
            0 | 1 => {}
            _ => self.reader.complain(node.line, text!("goal-has-two-marks")),
        }
        let longest_opening = self.game.rules.most_opening_plies();
        let games = self.reader.whole(fields.get("games"), 2, MOST_GAMES).unwrap_or(100);
        let seats = self.game.rules.seats() as u64;
        Goal {
            against: self.opponents(fields.get("against"), opponent_name),
            // At a table, the pupil has every seat equally often.
            games: if seats > 2 { games.next_multiple_of(seats) } else { games },
            opening: self.reader.whole(fields.get("opening"), 0, longest_opening.into()).unwrap_or(0) as u32,
            mark: self.mark(&fields),
            model: fields.get("like").and_then(|node| self.checked(node, None)),
            series: Seed(0),
        }
    }

    fn mark(&mut self, fields: &Fields<'_>) -> Option<Mark> {
        if let Some(node) = fields.get("profit").or(fields.get("survive"))
            && self.game.market().is_none()
        {
            self.reader.complain(node.line, text!("goal-needs-market", game = self.game.label()));
        }
        for (key, success) in [("win", Success::Won), ("unbeaten", Success::Unbeaten), ("survive", Success::Survived)] {
            if let Some(percent) = self.reader.whole(fields.get(key), 1, 100) {
                return Some(Mark::Share(percent, success));
            }
        }
        self.reader.number(fields.get("profit")).map(Mark::Profit)
    }

    /// One, or a list of them for a table. With none, it is `random`.
    fn opponents(&mut self, node: Option<&Node>, name: Option<String>) -> Vec<PlayerSpec> {
        let nodes = match node {
            Some(Node { value: Value::List(_), .. }) => self.reader.list(node),
            _ => node.map(std::slice::from_ref).unwrap_or_default(),
        };
        let rivals = self.game.rules.seats() - 1;
        if let Some(spare) = nodes.get(rivals) {
            self.reader.complain(spare.line, text!("goal-too-many-rivals", most = rivals));
        }
        let specs: Vec<PlayerSpec> = nodes.iter().filter_map(|node| self.opponent(node, name.clone())).collect();
        if specs.is_empty() { vec![PlayerSpec::Random] } else { specs }
    }

    /// A player's name, or a whole strategy.
    fn opponent(&mut self, node: &Node, name: Option<String>) -> Option<PlayerSpec> {
        let spec = match node.value {
            Value::Map(_) => PlayerSpec::Graph(self.checked(node, name)?),
            _ => self.reader.parsed(node, |name| named_player(name, self.folder))?,
        };
        self.reader.accept(node.line, self.game.players.admit(&spec))?;
        Some(spec)
    }

    fn checked(&mut self, node: &Node, name: Option<String>) -> Option<Arc<Checked>> {
        let mut source = self.strategy(Some(node));
        if let Some(name) = name {
            Arc::make_mut(&mut source.document).name = name;
        }
        catalog::check(Arc::new(source)).into_checked().map_err(|error| self.note(error)).ok()
    }

    fn note(&mut self, error: Error) {
        for problem in error.problems {
            self.reader.problems.push(Problem { file: Some(self.file.to_owned()), ..problem });
        }
    }
}

fn named_player(name: &str, folder: &Location) -> Result<PlayerSpec, Text> {
    let Resolved::Player(named) = catalog::resolve(name, folder)? else { return Err(text!("io-is-folder")) };
    named.spec().map_err(|error| error.problems[0].message.clone())
}
