//! Finds where a strategy breaks the house rules.

use super::checking::checked_bundled;
use super::house_rules::{HouseRules, SCRIPTS, SEARCH};
use crate::base::chance::Seed;
use crate::base::problem::{Error, Problem, Result};
use crate::base::text::{Text, text};
use crate::engine::strategy::check::{Checked, CheckedBlock, Finding, FindingKind, Report};
use crate::engine::strategy::declaration::{BlockLibrary, Body, Declaration};
use crate::engine::strategy::{Detail, Origin, Place};

impl HouseRules {
    /// The rule that a block breaks, by what it is or by what its body uses.
    pub fn against(&self, block: &Declaration) -> Option<&String> {
        let in_body = || {
            let Body::Graph(body) = &block.body else { return None };
            body.document.main.nodes.values().find_map(|node| self.against(BlockLibrary::bundled().get(&node.block)?))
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
        let source = &strategy.source;
        let champions = self.champions();
        let prints = strategy.graph_fingerprints();
        // By how they play, so that a copy under another name counts too.
        let copied = |graph: usize| champions.iter().find(|(_, print)| *print == prints[graph]).map(|(name, _)| *name);
        let mut findings = Vec::new();
        let mut found = |place: Place, message: Text| {
            findings.push(Finding {
                problem: Problem::error(&source.label(), source.line(&place), message),
                place: Some(place),
                kind: FindingKind::Other,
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
            if graph.source.origin == source.origin {
                for (block, name) in breaches {
                    let place = Place::new(graph.part.as_deref(), Some(&block.id), Detail::Whole);
                    found(place, text!("forbidden", name = name));
                }
                inherited.push(None);
            } else {
                inherited.push(breaches.first().map(|(_, name)| *name));
            }
        }
        if !matches!(source.origin, Origin::Bundled(_))
            && let Some(name) = copied(prints.len() - 1)
        {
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

    /// The forbidden bundled strategies, with the fingerprints of their main graphs.
    fn champions(&self) -> Vec<(&String, Seed)> {
        let print = |name: &String| checked_bundled(name)?.graph_fingerprints().pop();
        self.forbid.iter().filter_map(|name| Some((name, print(name)?))).collect()
    }
}
