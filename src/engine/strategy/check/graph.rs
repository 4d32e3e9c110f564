//! The checks on one graph: its blocks, their parameters, and its wires.

use super::checked::{CheckedBlock, CheckedGraph, Needs};
use super::checker::Checker;
use super::lookup::{Found, Lookup};
use super::report::{Complaint, Finding, FindingKind};
use super::running_order::in_running_order;
use super::tosses;
use crate::base::limits;
use crate::base::problem::{Problem, Severity};
use crate::base::text::{Text, text};
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::strategy::declaration::{Argument, Arguments, BlockLibrary, Body, Declaration, Misfit, Parameter};
use crate::engine::strategy::flow::Flow;
use crate::engine::strategy::{ANY_GAME, Detail, Graph, Origin, Source, bundled};

/// A node being checked, with its surroundings.
struct Subject<'a> {
    unit: usize,
    source: &'a Source,
    library: &'a BlockLibrary,
    graph: &'a Graph,
    flow: &'a Flow,
    index: usize,
    id: &'a str,
}

impl Checker<'_> {
    pub(super) fn check_graph(&mut self, unit: usize) -> CheckedGraph {
        let part = self.units[unit].part.clone();
        let source = self.sources[self.units[unit].source].clone();
        let library = self.libraries[self.units[unit].source].clone();
        let empty = Graph::default();
        let graph = source.document.graph(part.as_deref()).unwrap_or(&empty);
        let flow = Flow::of(graph, &library);
        self.check_wiring(unit, graph, &flow, &library);
        if part.is_none() {
            for name in source.document.blocks.keys().filter(|name| BlockLibrary::is_reserved(name)) {
                self.note(Severity::Warning, unit, None, Detail::Whole, text!("block-name-taken", name = name));
            }
        }
        let ids = graph.nodes.keys().enumerate();
        let blocks = ids
            .map(|(index, id)| {
                self.check_node(&Subject { unit, source: &source, library: &library, graph, flow: &flow, index, id })
            })
            .collect();
        let mut blocks = in_running_order(blocks, graph, &flow);
        tosses::mark(&mut blocks);
        CheckedGraph { blocks, source: source.clone(), part }
    }

    fn check_wiring(&mut self, unit: usize, graph: &Graph, flow: &Flow, library: &BlockLibrary) {
        let is_comment = |index: usize| library.get(&graph.nodes[index].block).is_some_and(|block| block.is_comment);
        let id = |index: usize| graph.nodes.get_index(index).map_or("", |(id, _)| id.as_str());
        match (&graph.start, flow.start) {
            (None, _) if (0..graph.nodes.len()).all(is_comment) => {
                self.error(unit, None, Detail::Start, FindingKind::NoBlocks.saying(text!("no-blocks")))
            }
            (None, _) => self.error(unit, None, Detail::Start, FindingKind::NoStart.saying(text!("no-start"))),
            (Some(start), None) => self.error(unit, None, Detail::Start, self.unknown_node(start, graph)),
            (Some(_), Some(_)) => {
                for loose in (0..graph.nodes.len()).filter(|index| !flow.reachable[*index] && !is_comment(*index)) {
                    self.note(
                        Severity::Warning,
                        unit,
                        Some(id(loose)),
                        Detail::Whole,
                        FindingKind::Unreachable.saying(text!("unreachable", node = id(loose))),
                    );
                }
            }
        }
        for note in (0..graph.nodes.len()).filter(|index| flow.reachable[*index] && is_comment(*index)) {
            self.error(unit, Some(id(note)), Detail::Whole, FindingKind::WireToNote.saying(text!("wire-to-note")));
        }
        for cycle in &flow.cycles {
            const MOST_NAMED: usize = 8;
            let names: Vec<&str> = cycle.iter().take(MOST_NAMED).map(|index| id(*index)).collect();
            let last = cycle[cycle.len() - 1];
            let leads_back =
                |target: &String| graph.nodes.get_index_of(target).is_some_and(|to| cycle.binary_search(&to).is_ok());
            let exit = graph.nodes[last].exits.iter().find(|(_, target)| leads_back(target));
            let detail = exit.map_or(Detail::Whole, |(exit, _)| Detail::Exit(exit.clone()));
            self.error(
                unit,
                Some(id(last)),
                detail,
                FindingKind::Cycle.saying(text!("cycle", nodes = names.join(", "))),
            );
        }
        // A wire from a pass back to its loop is a cycle, and has been reported as one.
        if flow.cycles.is_empty() {
            for &node in &flow.astride {
                self.error(
                    unit,
                    Some(id(node)),
                    Detail::Whole,
                    FindingKind::InsideAndOutside.saying(text!("inside-and-outside", node = id(node))),
                );
            }
        }
    }

    fn unknown_node(&self, name: &str, graph: &Graph) -> Text {
        self.hinted(text!("unknown-node", name = name), name, graph.nodes.keys().map(String::as_str))
    }

    fn fault(&mut self, subject: &Subject<'_>, detail: Detail, complaint: impl Into<Complaint>) {
        self.error(subject.unit, Some(subject.id), detail, complaint);
    }

    /// The result's exits and pass still go by the nodes' places in the document.
    fn check_node(&mut self, subject: &Subject<'_>) -> Option<CheckedBlock> {
        let node = &subject.graph.nodes[subject.index];
        for (exit, target) in node.exits.iter().filter(|(_, target)| !subject.graph.nodes.contains_key(*target)) {
            self.fault(subject, Detail::Exit(exit.clone()), self.unknown_node(target, subject.graph));
        }
        let Some(declaration) = subject.library.get(&node.block).cloned() else {
            let message = match node.block.as_str() {
                "" => text!("missing-key", key = "block"),
                name if let Some(fault) = subject.library.fault(name) => {
                    self.report_once(Origin::Block(name.to_owned()), &fault.problems);
                    text!("broken-block", name = name)
                }
                name => self.hinted(text!("unknown-block", name = name), name, subject.library.names()),
            };
            self.fault(subject, Detail::Block, message);
            return None;
        };
        self.check_game(subject, &declaration);
        for exit in node.exits.keys().filter(|exit| declaration.exit_index(exit).is_none()) {
            let complaint = text!("unknown-exit", block = &node.block, name = exit);
            self.fault(
                subject,
                Detail::Exit(exit.clone()),
                self.hinted(complaint, exit, declaration.exits.iter().map(String::as_str)),
            );
        }
        let arguments = self.check_arguments(subject, &declaration);
        let uses = match &declaration.body {
            Body::Graph(body) => {
                Some(self.first_unit_of.get(&body.origin).copied().unwrap_or_else(|| self.admit(body.clone())))
            }
            _ => declaration
                .strategy_parameter()
                .and_then(|parameter| self.find_used(subject, &parameter.name, parameter.typed_in(node)?)),
        };
        self.units[subject.unit].uses.extend(uses.map(|used| (used, subject.id.to_owned())));
        let target = |exit| subject.graph.nodes.get_index_of(node.exits.get(exit)?);
        Some(CheckedBlock {
            id: subject.id.to_owned(),
            exits: declaration.exits.iter().map(target).collect(),
            within: subject.flow.within[subject.index],
            depth: subject.flow.depth[subject.index],
            declaration,
            arguments,
            uses,
            is_tossed_once: false,
        })
    }

    fn check_game(&mut self, subject: &Subject<'_>, declaration: &Declaration) {
        // An unknown game has been reported already.
        let Some(game) = self.profile_of(subject.unit) else { return };
        let block = &declaration.name;
        match declaration.misfit(&game) {
            Some(Misfit::ForOtherGames) => {
                let games = self.games.games_of(declaration).join(", ");
                let message = text!("wrong-game-block", block = block, games = games, game = &game.label);
                self.fault(subject, Detail::Block, FindingKind::WrongGame.saying(message));
            }
            Some(misfit) if self.needs == Needs::Enforced => {
                self.fault(subject, Detail::Block, misfit.in_words(block, &game.label));
            }
            _ => {}
        }
    }

    fn check_arguments(&mut self, subject: &Subject<'_>, declaration: &Declaration) -> Arguments {
        let node = &subject.graph.nodes[subject.index];
        for name in node.with.keys().filter(|name| declaration.parameter(name).is_none()) {
            let known = declaration.parameters.iter().map(|parameter| parameter.name.as_str());
            let complaint = text!("unknown-parameter", block = &node.block, name = name);
            self.fault(subject, Detail::Parameter(name.clone()), self.hinted(complaint, name, known));
        }
        let mut arguments = Arguments::default();
        if declaration.reads_knowledge() {
            let knowledge = subject.source.document.knowledge_of(subject.graph);
            arguments.0.insert(Arguments::KNOWLEDGE.to_owned(), Argument::Knowledge(knowledge));
        }
        for parameter in &declaration.parameters {
            let detail = || Detail::Parameter(parameter.name.clone());
            match parameter.typed_in(node).map(|typed| parameter.read(typed, &subject.source.document.knobs)) {
                None => self.fault(
                    subject,
                    detail(),
                    text!("missing-parameter", block = &node.block, name = &parameter.name),
                ),
                Some(Err(cause)) => {
                    self.fault(subject, detail(), text!("bad-parameter", name = &parameter.name, cause = cause))
                }
                Some(Ok(argument)) => {
                    if let Argument::Word(choice) = &argument {
                        self.check_choice(subject, parameter, choice);
                    }
                    arguments.0.insert(parameter.name.clone(), argument);
                }
            }
        }
        arguments
    }

    fn check_choice(&mut self, subject: &Subject<'_>, parameter: &Parameter, choice: &str) {
        let detail = || Detail::Parameter(parameter.name.clone());
        if let Some(looper) = parameter.only_inside.get(choice)
            && subject.flow.reachable[subject.index]
            && !is_inside(subject, looper)
        {
            let message = text!("needs-loop", name = &parameter.name, value = choice, block = looper);
            self.fault(subject, detail(), FindingKind::NeedsLoop.saying(message));
        }
        // Where choices are made at once, the whole block is refused.
        if let Some(needs) = parameter.needs.get(choice)
            && let Some(game) = self.profile_of(subject.unit)
            && game.has(Ability::Turns)
            && !needs.iter().all(|ability| game.has(*ability))
        {
            self.note(Severity::Warning, subject.unit, Some(subject.id), detail(), text!("never-their-move"));
        }
    }

    /// The unit that a node uses, queued for checking if it is new.
    fn find_used(&mut self, subject: &Subject<'_>, parameter: &str, name: &str) -> Option<usize> {
        let user = subject.source;
        let detail = || Detail::Parameter(parameter.to_owned());
        let used = match self.lookup.find(user, name) {
            Some(Found::Part(index)) => return Some(self.first_unit_of.get(&user.origin.identity())? + 1 + index),
            Some(Found::Other(origin)) => self.unit_of(origin),
            None => {
                let neighbours = self.lookup.neighbours(user, name);
                let known = user.document.parts.keys().chain(&neighbours).map(String::as_str).chain(bundled::stems());
                self.fault(subject, detail(), self.hinted(text!("missing-strategy", name = name), name, known));
                return None;
            }
        };
        let Some(used) = used else {
            self.fault(subject, detail(), text!("broken-strategy", name = name));
            return None;
        };
        if let (Some(other), Some(own)) = (self.profile_of(used), self.profile_of(subject.unit))
            && ![ANY_GAME, own.name].contains(&other.name)
        {
            let message = text!("wrong-game-strategy", name = name, own = &other.label, game = &own.label);
            self.fault(subject, detail(), FindingKind::WrongGame.saying(message));
        }
        Some(used)
    }

    fn profile_of(&self, unit: usize) -> Option<GameProfile> {
        self.profiles[self.units[unit].source].clone()
    }

    fn unit_of(&mut self, origin: Origin) -> Option<usize> {
        if let Some(unit) = self.first_unit_of.get(&origin.identity()) {
            return Some(*unit);
        }
        // The check is about to fail on this limit, so any unit will do and no more is read.
        if self.blocks_written > limits::BLOCKS {
            return Some(0);
        }
        if self.reported.contains(&origin) {
            return None;
        }
        Lookup::load(&origin)
            .map_err(|problem| self.report_once(origin, &[problem]))
            .ok()
            .map(|source| self.admit(source))
    }

    fn report_once(&mut self, broken: Origin, problems: &[Problem]) {
        if self.reported.insert(broken) {
            self.findings.extend(problems.iter().map(Finding::elsewhere));
        }
    }
}

fn is_inside(subject: &Subject<'_>, looper: &str) -> bool {
    // Deeper nesting is an error of its own, and following it would take quadratic time.
    subject.flow.depth[subject.index] > limits::NESTING
        || subject.flow.passes_around(subject.index).any(|pass| subject.graph.nodes[pass.looper].block == looper)
}
