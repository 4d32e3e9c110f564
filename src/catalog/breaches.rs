//! Finds where a strategy breaks the house rules.

use super::{Entry, HouseRules, SCRIPTS, SEARCH};
use crate::base::chance::Seed;
use crate::base::limits;
use crate::base::problem::{Error, Problem, Result};
use crate::base::text::{Text, text};
use crate::strategy::check::{Checked, CheckedBlock, Finding, Report};
use crate::strategy::declaration::{Body, Declaration, Shelf};
use crate::strategy::{Detail, Origin, Place, bundled};

const MOST_TRIALS: u64 = 40;

impl HouseRules {
    /// The rule that a block breaks, by what it is or by what its body uses.
    pub fn against(&self, block: &Declaration) -> Option<&String> {
        let in_body = || {
            let Body::Graph(body) = &block.body else { return None };
            body.document.main.nodes.values().find_map(|node| self.against(Shelf::bundled().get(&node.block)?))
        };
        let breaks = |name: &&String| match name.as_str() {
            SEARCH => block.searches,
            SCRIPTS => matches!(block.body, Body::Script { .. }),
            name => block.name == name,
        };
        self.forbid.iter().find(breaks).or_else(in_body)
    }

    /// An error for each block of the strategy's own file that breaks a rule, itself or through what it uses.
    pub fn breaches(&self, strategy: &Checked) -> Vec<Finding> {
        if self.forbid.is_empty() {
            return Vec::new();
        }
        let (source, champions, prints) = (&strategy.source, self.champions(), strategy.graph_fingerprints());
        // By how they play, so that a copy under another name counts too.
        let copied = |graph: usize| champions.iter().find(|(_, print)| *print == prints[graph]).map(|(name, _)| *name);
        let mut findings = Vec::new();
        let mut found = |place: Place, message: Text| {
            findings.push(Finding {
                problem: Problem::error(&source.label(), source.line(&place), message),
                place: Some(place),
            });
        };
        // For each graph from elsewhere, a rule that it breaks. The strategy's own are reported where they break it.
        let mut inherited: Vec<Option<&String>> = Vec::new();
        for graph in &strategy.graphs {
            let broken = |block: &CheckedBlock| {
                self.against(&block.declaration)
                    .or_else(|| block.uses.and_then(|used| copied(used).or(inherited[used])))
            };
            let breaches: Vec<_> = graph.blocks.iter().filter_map(|block| Some((block, broken(block)?))).collect();
            let is_own = graph.source.origin == source.origin;
            for (block, name) in breaches.iter().filter(|_| is_own) {
                found(
                    Place::new(graph.part.as_deref(), Some(&block.id), Detail::Whole),
                    text!("forbidden", name = *name),
                );
            }
            inherited.push(breaches.first().map(|(_, name)| *name).filter(|_| !is_own));
        }
        if let Some(name) = copied(prints.len() - 1).filter(|_| !matches!(source.origin, Origin::Bundled(_))) {
            found(Place::new(None, None, Detail::Whole), text!("forbidden-copy", name = name));
        }
        findings
    }

    /// Adds the breaches to a report. The strategy can still be tried out.
    pub fn apply_to(&self, mut report: Report) -> Report {
        report.findings.extend(report.checked.iter().flat_map(|strategy| self.breaches(strategy)));
        report
    }

    pub fn admit(&self, strategy: &Checked) -> Result<()> {
        let problems: Vec<Problem> = self.breaches(strategy).into_iter().map(|finding| finding.problem).collect();
        Error::unless_none(problems)
    }

    /// Steps and a script's mistakes show only in play, so this tries some positions, and names one that fails.
    pub fn failure_in_trial(&self, strategy: &Checked) -> Option<Text> {
        self.failure_among(MOST_TRIALS, super::game_of(strategy.document()).ok()?, strategy)
    }

    /// The same in a given game, and in fewer positions if need be.
    pub fn failure_among(&self, positions: u64, game: &Entry, strategy: &Checked) -> Option<Text> {
        let has_script = strategy.blocks().any(|block| matches!(block.declaration.body, Body::Script { .. }));
        let positions = if has_script || self.max_steps < limits::STEPS { positions.min(MOST_TRIALS) } else { 0 };
        (0..positions).map(|seed| game.rules.random_position(&mut Seed(seed).chance())).find_map(|moves| {
            let failure = game.players.rate_within(strategy, &moves, Seed(0), self.max_steps).err()?;
            Some(text!("would-forfeit", moves = game.rules.names(&moves).join(" "), cause = failure))
        })
    }

    /// The forbidden bundled strategies, with the fingerprints of their main graphs.
    fn champions(&self) -> Vec<(&String, Seed)> {
        let print = |name: &String| super::check(bundled::all().get(name)?.clone()).checked?.graph_fingerprints().pop();
        self.forbid.iter().filter_map(|name| Some((name, print(name)?))).collect()
    }
}
