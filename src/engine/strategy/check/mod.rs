//! The checker. It reports every problem at once, and turns a sound strategy into a [`Checked`] one.

mod checked;
mod graph;
mod lookup;
#[cfg(test)]
mod tests;
mod tosses;
mod undecided;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

pub use checked::{Checked, CheckedBlock, CheckedGraph};
pub use lookup::{Found, Lookup};

use super::declaration::BlockLibrary;
use super::flow::strong_components;
use super::{ANY_GAME, Detail, Document, Origin, Place, Source};
use crate::base::limits;
use crate::base::problem::{Problem, Result, Severity};
use crate::base::spelling::with_hint;
use crate::base::text::{Text, text};

/// Looking for the likeliest name costs time for every name, so only the first problems get one.
const MOST_HINTS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub problem: Problem,
    /// Where it is in the checked document. `None` if it lies in another file.
    pub place: Option<Place>,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// Present if there are no errors.
    pub checked: Option<Arc<Checked>>,
    /// The blocks that the strategy can use.
    pub library: Arc<BlockLibrary>,
}

impl Report {
    pub fn problems(&self) -> Vec<Problem> {
        self.findings.iter().map(|finding| finding.problem.clone()).collect()
    }

    pub fn into_checked(self) -> Result<Arc<Checked>> {
        self.checked.clone().ok_or_else(|| self.problems().into())
    }
}

/// Checks a strategy and all that it uses. `games` are the names of the games that exist.
pub fn check(source: Arc<Source>, games: &[&str]) -> Report {
    check_with(source, games, &mut Lookup::default())
}

/// The same for one of many strategies, whose folders `lookup` then reads only once.
pub fn check_with(source: Arc<Source>, games: &[&str], lookup: &mut Lookup) -> Report {
    let mut checker = Checker {
        games,
        shelves: Vec::new(),
        reported: HashSet::new(),
        lookup,
        sources: Vec::new(),
        first_unit_of: HashMap::new(),
        units: Vec::new(),
        graphs: Vec::new(),
        blocks_written: 0,
        findings: Vec::new(),
    };
    checker.admit(source);
    // A queue, since a chain of files may be longer than the stack is deep.
    while checker.graphs.len() < checker.units.len() && checker.blocks_written <= limits::BLOCKS {
        let graph = checker.check_graph(checker.graphs.len());
        checker.graphs.push(graph);
    }
    checker.finish()
}

/// One graph of one source: its main graph, or a part.
#[derive(Clone)]
struct Unit {
    source: usize,
    part: Option<String>,
    /// Each unit that it uses, with the node that does so, reachable or not.
    uses: Vec<(usize, String)>,
}

struct Checker<'a> {
    games: &'a [&'a str],
    /// One for each source.
    shelves: Vec<Arc<BlockLibrary>>,
    /// The broken files and blocks whose problems are among the findings already.
    reported: HashSet<Origin>,
    lookup: &'a mut Lookup,
    /// The strategy being checked comes first.
    sources: Vec<Arc<Source>>,
    first_unit_of: HashMap<Origin, usize>,
    units: Vec<Unit>,
    /// One for each unit checked so far.
    graphs: Vec<CheckedGraph>,
    blocks_written: usize,
    findings: Vec<Finding>,
}

impl Checker<'_> {
    /// Queues a source's graphs, and returns the unit of its main graph.
    fn admit(&mut self, source: Arc<Source>) -> usize {
        let (index, main) = (self.sources.len(), self.units.len());
        self.first_unit_of.insert(source.origin.identity(), main);
        self.sources.push(source.clone());
        self.shelves.push(self.lookup.library(&source));
        for (part, graph) in source.document.graphs() {
            self.units.push(Unit { source: index, part: part.map(str::to_owned), uses: Vec::new() });
            // A block counts once, whatever its body holds.
            self.blocks_written += if matches!(source.origin, Origin::Block(_)) { 0 } else { graph.nodes.len().max(1) };
        }
        self.findings.extend(source.problems.iter().map(|problem| Finding { problem: problem.clone(), place: None }));
        self.check_sizes(main, &source.document);
        let game = &source.document.game;
        if game != ANY_GAME && !self.games.contains(&game.as_str()) {
            let known = self.games.iter().copied().chain([ANY_GAME]);
            self.error(main, None, Detail::Game, with_hint(text!("unknown-game", name = game), game, known));
        }
        main
    }

    fn check_sizes(&mut self, unit: usize, document: &Document) {
        if document.name.chars().count() > limits::NAME {
            self.error(unit, None, Detail::Whole, text!("strategy-name-too-long", limit = limits::NAME));
        }
        if document.pins.len() > limits::PINS {
            self.error(unit, None, Detail::Pin(limits::PINS), text!("too-many-pins", limit = limits::PINS));
        }
        if document.blocks.len() > limits::HOME_MADE_BLOCKS {
            self.error(unit, None, Detail::Whole, text!("too-many-home-made", limit = limits::HOME_MADE_BLOCKS));
        }
    }

    fn has_errors(&self) -> bool {
        self.findings.iter().rev().any(|finding| finding.problem.is_error())
    }

    fn error(&mut self, unit: usize, node: Option<&str>, detail: Detail, message: Text) {
        if self.findings.len() < limits::PROBLEMS || !self.has_errors() {
            self.note(Severity::Error, unit, node, detail, message);
        }
    }

    fn note(&mut self, severity: Severity, unit: usize, node: Option<&str>, detail: Detail, message: Text) {
        let Unit { source: index, part, .. } = &self.units[unit];
        let (source, is_own) = (&self.sources[*index], *index == 0);
        let place = Place::new(part.as_deref(), node, detail);
        if is_own || severity == Severity::Error {
            let problem = Problem { severity, file: Some(source.label()), line: source.line(&place), message };
            self.findings.push(Finding { problem, place: is_own.then_some(place) });
        }
    }

    fn hinted<'a>(&self, complaint: Text, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Text {
        if self.findings.len() < MOST_HINTS { with_hint(complaint, typed, known) } else { complaint }
    }

    fn title(&self, unit: usize) -> String {
        let Unit { source, part, .. } = &self.units[unit];
        part.clone().unwrap_or_else(|| self.sources[*source].document.name.clone())
    }

    /// Reports self-use. If there is none, returns the units with each after those that it uses.
    fn order_of_use(&mut self) -> Option<Vec<usize>> {
        let edges =
            self.units.iter().enumerate().flat_map(|(user, unit)| unit.uses.iter().map(move |(used, _)| (user, *used)));
        let groups = strong_components(self.units.len(), edges);
        let mut is_sound = true;
        for group in &groups {
            let user = group[0];
            let circular = self.units[user].uses.iter().find(|(used, _)| group.binary_search(used).is_ok());
            if let Some((used, node)) = circular.cloned() {
                let message = match used == user {
                    true => text!("uses-itself", name = self.title(user)),
                    false => text!("uses-itself-through", name = self.title(user), other = self.title(used)),
                };
                self.error(user, Some(&node), Detail::Parameter("strategy".to_owned()), message);
                is_sound = false;
            }
        }
        is_sound.then(|| groups.concat())
    }

    fn check_nesting(&mut self, order: &[usize]) {
        let mut nesting = vec![0; self.units.len()];
        for &unit in order {
            let depth = |block: &CheckedBlock| {
                block.depth
                    + block.uses.map_or(usize::from(!block.declaration.passes.is_empty()), |used| 1 + nesting[used])
            };
            let Some(deepest) = self.graphs[unit].blocks.iter().max_by_key(|block| depth(block)) else { continue };
            let (node, deepest) = (deepest.id.clone(), depth(deepest));
            nesting[unit] = deepest;
            if unit == 0 && deepest > limits::NESTING {
                self.error(unit, Some(&node), Detail::Whole, text!("nested-too-deep", limit = limits::NESTING));
            }
        }
    }

    fn check_choosing(&mut self, order: &[usize]) {
        for open in undecided::open_exits(&self.graphs, order) {
            let block = &self.graphs[open.graph].blocks[open.block];
            let (node, exit) = (block.id.clone(), block.declaration.exits[open.exit].clone());
            let message = text!("chooses-at-random", node = &node, exit = block.declaration.word(&exit));
            self.note(Severity::Warning, open.graph, Some(&node), Detail::Exit(exit), message);
        }
    }

    fn finish(mut self) -> Report {
        let mut order = None;
        if self.blocks_written > limits::BLOCKS {
            self.error(0, None, Detail::Whole, text!("too-many-blocks", limit = limits::BLOCKS));
        } else {
            order = self.order_of_use();
        }
        if let Some(order) = &order {
            self.check_nesting(order);
            if !self.has_errors() {
                self.check_choosing(order);
            }
        }
        let own_file = Some(self.sources[0].label());
        let position =
            |Finding { problem, .. }: &Finding| (problem.file != own_file, problem.file.clone(), problem.line);
        self.findings.sort_by_cached_key(position);
        let is_sound = !self.has_errors();
        let checked = order.filter(|_| is_sound).map(|order| Arc::new(Checked::new(self.graphs, &order)));
        Report { findings: self.findings, checked, library: self.shelves[0].clone() }
    }
}
