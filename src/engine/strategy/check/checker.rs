//! Goes through a strategy and all that it uses, and makes the checks that span graphs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::checked::{Checked, CheckedBlock, CheckedGraph, Needs};
use super::known_games::KnownGames;
use super::lookup::Lookup;
use super::report::{Complaint, Finding, FindingKind, Report};
use super::undecided;
use crate::base::limits;
use crate::base::problem::{Problem, Severity};
use crate::base::spelling::with_hint;
use crate::base::text::{Text, text};
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::flow::strong_components;
use crate::engine::strategy::{Detail, Document, Origin, Place, Source};

/// Looking for the likeliest name costs time for every name, so only the first problems get one.
const MOST_HINTS: usize = 50;

/// Checks a strategy and all that it uses.
pub fn check(source: Arc<Source>, games: &KnownGames) -> Report {
    check_with(source, games, &mut Lookup::default())
}

/// The same for one of many strategies, whose folders `lookup` then reads only once.
pub fn check_with(source: Arc<Source>, games: &KnownGames, lookup: &mut Lookup) -> Report {
    run(source, games, lookup, Needs::Enforced)
}

/// The same for a strategy in saved results. It keeps the blocks that it played with, also those that never fire.
pub fn check_saved(source: Arc<Source>, games: &KnownGames) -> Report {
    run(source, games, &mut Lookup::default(), Needs::Waived)
}

fn run(source: Arc<Source>, games: &KnownGames, lookup: &mut Lookup, needs: Needs) -> Report {
    let mut checker = Checker {
        games,
        needs,
        libraries: Vec::new(),
        profiles: Vec::new(),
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
pub(super) struct Unit {
    pub source: usize,
    pub part: Option<String>,
    /// Each unit that it uses, with the node that does so, reachable or not.
    pub uses: Vec<(usize, String)>,
}

pub(super) struct Checker<'a> {
    pub games: &'a KnownGames,
    pub needs: Needs,
    /// One for each source.
    pub libraries: Vec<Arc<BlockLibrary>>,
    /// That of each source's game. An unknown game has been reported.
    pub profiles: Vec<Option<GameProfile>>,
    /// The broken files and blocks whose problems are among the findings already.
    pub reported: HashSet<Origin>,
    pub lookup: &'a mut Lookup,
    /// The strategy being checked comes first.
    pub sources: Vec<Arc<Source>>,
    pub first_unit_of: HashMap<Origin, usize>,
    pub units: Vec<Unit>,
    /// One for each unit checked so far.
    pub graphs: Vec<CheckedGraph>,
    pub blocks_written: usize,
    pub findings: Vec<Finding>,
}

impl Checker<'_> {
    /// Queues a source's graphs, and returns the unit of its main graph.
    pub(super) fn admit(&mut self, source: Arc<Source>) -> usize {
        let index = self.sources.len();
        let main = self.units.len();
        self.first_unit_of.insert(source.origin.identity(), main);
        self.sources.push(source.clone());
        self.libraries.push(self.lookup.library(&source));
        for (part, graph) in source.document.graphs() {
            self.units.push(Unit { source: index, part: part.map(str::to_owned), uses: Vec::new() });
            // A block counts once, whatever its body holds.
            self.blocks_written += if matches!(source.origin, Origin::Block(_)) { 0 } else { graph.nodes.len().max(1) };
        }
        self.findings.extend(source.problems.iter().map(Finding::elsewhere));
        self.check_sizes(main, &source.document);
        // Saved results carry their rules, and no line in them opens a file.
        let folder = source.origin.folder().filter(|_| self.needs == Needs::Enforced);
        let game = self.lookup.game(&source.document, folder, self.games);
        self.profiles.push(game.clone().ok());
        if let Err(cause) = game {
            self.error(main, None, Detail::Game, cause);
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

    pub(super) fn error(&mut self, unit: usize, node: Option<&str>, detail: Detail, complaint: impl Into<Complaint>) {
        if self.findings.len() < limits::PROBLEMS || !self.has_errors() {
            self.note(Severity::Error, unit, node, detail, complaint);
        }
    }

    pub(super) fn note(
        &mut self,
        severity: Severity,
        unit: usize,
        node: Option<&str>,
        detail: Detail,
        complaint: impl Into<Complaint>,
    ) {
        let Unit { source: index, part, .. } = &self.units[unit];
        let source = &self.sources[*index];
        let is_own = *index == 0;
        let Complaint { kind, message } = complaint.into();
        let place = Place::new(part.as_deref(), node, detail);
        if is_own || severity == Severity::Error {
            let problem = Problem { severity, file: Some(source.label()), line: source.line(&place), message };
            self.findings.push(Finding { problem, place: is_own.then_some(place), kind });
        }
    }

    pub(super) fn hinted<'a>(&self, complaint: Text, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Text {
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
                let message = if used == user {
                    text!("uses-itself", name = self.title(user))
                } else {
                    text!("uses-itself-through", name = self.title(user), other = self.title(used))
                };
                let detail = Detail::Parameter("strategy".to_owned());
                self.error(user, Some(&node), detail, FindingKind::UsesItself.saying(message));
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
            let node = deepest.id.clone();
            let deepest = depth(deepest);
            nesting[unit] = deepest;
            if unit == 0 && deepest > limits::NESTING {
                self.error(
                    unit,
                    Some(&node),
                    Detail::Whole,
                    FindingKind::NestedTooDeep.saying(text!("nested-too-deep", limit = limits::NESTING)),
                );
            }
        }
    }

    fn check_choosing(&mut self, order: &[usize]) {
        // A venture has a fallback for every decision.
        if self.profiles[0].as_ref().is_some_and(|game| game.has(Ability::Ventures)) {
            return;
        }
        for open in undecided::open_exits(&self.graphs, order) {
            let block = &self.graphs[open.graph].blocks[open.block];
            let node = block.id.clone();
            let exit = block.declaration.exits[open.exit].clone();
            let message = text!("chooses-at-random", node = &node, exit = block.declaration.word(&exit));
            self.note(Severity::Warning, open.graph, Some(&node), Detail::Exit(exit), message);
        }
    }

    /// A used strategy for `any` game has passed its own check, but its blocks must also fit its user's game.
    fn check_borrowed_blocks(&mut self) {
        let Some(game) = self.profiles[0].clone() else { return };
        if self.needs == Needs::Waived {
            return;
        }
        let mut seen = HashSet::new();
        let mut refusals = Vec::new();
        let own_units = self.units.iter().enumerate().filter(|(_, unit)| unit.source == 0);
        for (unit, _) in own_units {
            for user in &self.graphs[unit].blocks {
                let mut waiting = Vec::from_iter(user.uses);
                while let Some(used) = waiting.pop() {
                    if self.units[used].source == 0 || !seen.insert(used) {
                        continue;
                    }
                    let blocks = &self.graphs[used].blocks;
                    if let Some(refusal) = blocks.iter().find_map(|block| block.refusal_in(&game)) {
                        refusals.push((unit, user.id.clone(), refusal));
                        break;
                    }
                    waiting.extend(blocks.iter().filter_map(|block| block.uses));
                }
            }
        }
        for (unit, node, refusal) in refusals {
            self.error(unit, Some(&node), Detail::Parameter("strategy".to_owned()), refusal);
        }
    }

    fn finish(mut self) -> Report {
        let mut order = None;
        if self.blocks_written > limits::BLOCKS {
            self.error(
                0,
                None,
                Detail::Whole,
                FindingKind::TooManyBlocks.saying(text!("too-many-blocks", limit = limits::BLOCKS)),
            );
        } else {
            order = self.order_of_use();
        }
        if let Some(order) = &order {
            self.check_nesting(order);
            if !self.has_errors() {
                self.check_choosing(order);
                self.check_borrowed_blocks();
            }
        }
        let own_file = Some(self.sources[0].label());
        let position =
            |Finding { problem, .. }: &Finding| (problem.file != own_file, problem.file.clone(), problem.line);
        self.findings.sort_by_cached_key(position);
        let checked = match (order, self.profiles[0].take()) {
            (Some(order), Some(game)) if !self.has_errors() => {
                Some(Arc::new(Checked::new(self.graphs, &order, game, self.needs)))
            }
            _ => None,
        };
        Report { findings: self.findings, checked, library: self.libraries[0].clone() }
    }
}
