//! A strategy's graph in sentences. A question's answers stand below it, and the text goes on where they meet again.

use std::collections::{BTreeSet, HashSet};

use super::rule_terms::{RuleTerms, Term, terms_in};
use crate::base::text::say;
use crate::engine::strategy::check::{Checked, CheckedBlock, CheckedGraph};
use crate::engine::strategy::declaration::{Roles, Terms};

/// Nobody reads more. It also bounds the work where many ways lead through the same blocks.
const MOST_TOLD: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sentences {
    pub lines: Vec<Line>,
    /// The words in them that need explaining.
    pub used: BTreeSet<Term>,
    all_blocks: usize,
    is_whole: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// How far it is indented.
    pub depth: usize,
    pub words: String,
    /// The blocks that no line before it has told.
    new_blocks: usize,
}

impl Sentences {
    /// With `shows_parts`, each sub-strategy is told below the block that uses it. With a `market`, prices have their amounts.
    pub fn of(strategy: &Checked, shows_parts: bool, terms: &Terms, market: Option<&RuleTerms>) -> Self {
        let Some(main) = strategy.graphs.len().checked_sub(1) else { return Self::default() };
        let mut teller = Teller {
            strategy,
            shows_parts,
            terms,
            market,
            lines: Vec::new(),
            used: BTreeSet::new(),
            told: HashSet::new(),
            left: MOST_TOLD,
        };
        let all_blocks = teller.count_blocks(main);
        let is_whole = teller.tell_graph(main, 0).is_some();
        Self { lines: teller.lines, used: teller.used, all_blocks, is_whole }
    }

    /// At most so many lines. If any is missing, the last says how much.
    pub fn first(&self, most: usize) -> Vec<Line> {
        if self.is_whole && self.lines.len() <= most {
            return self.lines.clone();
        }
        let mut lines: Vec<Line> = self.lines.iter().take(most.saturating_sub(1)).cloned().collect();
        let untold = self.all_blocks.saturating_sub(lines.iter().map(|line| line.new_blocks).sum());
        lines.push(Line { depth: 0, words: say!("debrief-rule-goes-on", count = untold), new_blocks: 0 });
        lines
    }
}

struct Teller<'a> {
    strategy: &'a Checked,
    shows_parts: bool,
    terms: &'a Terms,
    market: Option<&'a RuleTerms>,
    lines: Vec<Line>,
    used: BTreeSet<Term>,
    /// Graphs and blocks.
    told: HashSet<(usize, usize)>,
    left: usize,
}

/// A graph, and for each of its blocks the first that all ways from there lead through. Past the last block is the end.
struct Route {
    graph: usize,
    meetings: Vec<usize>,
}

/// Each `tell` gives `None` once too much has been told.
impl Teller<'_> {
    /// A graph that is a block's own body is told by that block's sentence.
    fn part_of(&self, block: &CheckedBlock) -> Option<usize> {
        block.uses.filter(|_| self.shows_parts && block.declaration.strategy_parameter().is_some())
    }

    fn count_blocks(&self, main: usize) -> usize {
        let mut graphs = HashSet::from([main]);
        let mut count = 0;
        for (place, graph) in self.strategy.graphs.iter().enumerate().rev() {
            if graphs.contains(&place) {
                count += graph.blocks.len();
                graphs.extend(graph.blocks.iter().filter_map(|block| self.part_of(block)));
            }
        }
        count
    }

    fn tell_graph(&mut self, graph: usize, depth: usize) -> Option<()> {
        let meetings = meetings(&self.strategy.graphs[graph]);
        let end = meetings.len();
        self.tell_way(&Route { graph, meetings }, [0, end], depth, None)
    }

    /// From one block up to another. The first sentence follows the `answer` that leads here.
    fn tell_way(
        &mut self,
        route: &Route,
        [mut at, end]: [usize; 2],
        depth: usize,
        mut answer: Option<String>,
    ) -> Option<()> {
        let graph = &self.strategy.graphs[route.graph];
        let is_answer = answer.is_some();
        while at < end {
            self.left = self.left.checked_sub(1)?;
            let block = &graph.blocks[at];
            let mut words =
                block.declaration.sentence_in(&graph.node(at).unwrap_or_default(), Roles::Plain, self.terms);
            if let Some(market) = self.market {
                let is_alone = self.strategy.graphs.len() == 1 && graph.blocks.len() == 1;
                words = market.reword(block, words, is_alone);
                self.used.extend(terms_in(block, is_alone));
            }
            if !words.contains('?') && !words.ends_with(['.', '!', '…']) {
                words.push('.');
            }
            // What follows an answer's first sentence still belongs to that answer.
            let depth = depth + usize::from(is_answer && answer.is_none());
            if let Some(answer) = answer.take() {
                words = say!("debrief-rule-answer", answer = answer, sentence = words);
            }
            let new_blocks = usize::from(self.told.insert((route.graph, at)));
            self.lines.push(Line { depth, words, new_blocks });
            if let Some(part) = self.part_of(block) {
                self.tell_graph(part, depth + 1)?;
            }
            self.tell_exits(route, at, depth)?;
            at = route.meetings[at];
        }
        Some(())
    }

    fn tell_exits(&mut self, route: &Route, at: usize, depth: usize) -> Option<()> {
        let blocks = &self.strategy.graphs[route.graph].blocks;
        let declaration = &blocks[at].declaration;
        let meeting = route.meetings[at];
        let mut ways: Vec<(&str, usize)> = Vec::new();
        for (exit, to) in declaration.exits.iter().zip(&blocks[at].exits) {
            ways.extend(to.filter(|to| *to != meeting).map(|to| (exit.as_str(), to)));
        }
        for (place, &(exit, to)) in ways.iter().enumerate() {
            if declaration.begins_pass(exit) {
                self.tell_way(route, [to, blocks.len()], depth + 1, Some(declaration.word(exit)))?;
                continue;
            }
            // A row of questions, each asked if the one before fails, would otherwise run off to the right.
            let is_next_question = place == 1
                && declaration.exits.len() == 2
                && onward(&blocks[to]).count() > 1
                && route.meetings[to] == meeting;
            let (answer, depth) = match exit {
                _ if is_next_question => (say!("debrief-rule-otherwise"), depth),
                "yes" => (say!("debrief-rule-yes"), depth + 1),
                "no" => (say!("debrief-rule-no"), depth + 1),
                _ => (say!("debrief-rule-if", exit = declaration.word(exit)), depth + 1),
            };
            self.tell_way(route, [to, meeting], depth, Some(answer))?;
        }
        Some(())
    }
}

/// Where a run goes on after a block, by each exit. A pass comes back, and an error with no wire is not worth a word.
fn onward(block: &CheckedBlock) -> impl Iterator<Item = Option<usize>> {
    let exits = block.declaration.exits.iter().zip(&block.exits);
    exits
        .filter(|(exit, to)| !block.declaration.begins_pass(exit) && (to.is_some() || *exit != "error"))
        .map(|(_, to)| *to)
}

/// Each block's immediate post-dominator. Blocks come before those that they lead to, so one pass from the end will do.
fn meetings(graph: &CheckedGraph) -> Vec<usize> {
    let end = graph.blocks.len();
    let mut meetings = vec![end; end];
    for (at, block) in graph.blocks.iter().enumerate().rev() {
        let meet = |mut one: usize, mut other: usize| {
            while one != other {
                if one < other {
                    one = meetings[one];
                } else {
                    other = meetings[other];
                }
            }
            one
        };
        meetings[at] = onward(block).map(|to| to.unwrap_or(end)).reduce(meet).unwrap_or(end);
    }
    meetings
}
