//! Points out wiring that is sound but seldom what a beginner means.

use crate::engine::strategy::declaration::{BlockLibrary, Category};
use crate::engine::strategy::{Graph, Node};

/// A question whose one answer leads on to a further rule, while its other ends the run.
#[derive(Clone, Debug, PartialEq)]
pub struct SkippedRule {
    pub node: String,
    /// The exit with no wire.
    pub exit: String,
    /// The first block of the rule that is skipped.
    pub rule: String,
}

pub fn skipped_rules(graph: &Graph, library: &BlockLibrary) -> Vec<SkippedRule> {
    graph.nodes.iter().filter_map(|(id, node)| skipped_at(id, node, graph, library)).collect()
}

fn skipped_at(id: &str, node: &Node, graph: &Graph, library: &BlockLibrary) -> Option<SkippedRule> {
    let block = library.get(&node.block)?;
    let exit = block.onward_exit()?;
    if node.is_off || !block.passes.is_empty() || exit == "next" || node.exits.contains_key(exit) {
        return None;
    }
    let rule = node.exits.values().find_map(|reward| next_rule(graph, library, reward))?;
    Some(SkippedRule { node: id.to_owned(), exit: exit.to_owned(), rule: rule.clone() })
}

/// What follows a reward, unless it looks further into the same idea by imagining a move.
fn next_rule<'a>(graph: &'a Graph, library: &BlockLibrary, reward: &str) -> Option<&'a String> {
    let is = |id: &str, blocks: &[&str]| graph.nodes.get(id).is_some_and(|node| blocks.contains(&node.block.as_str()));
    let after = |id: &str| graph.nodes.get(id)?.exits.get("next");
    if !is(reward, &["change-score", "prefer-center"]) {
        return None;
    }
    let next = std::iter::successors(after(reward), |id| after(id))
        .take(graph.nodes.len())
        .find(|id| !is(id, &["change-score"]))?;
    let block = library.get(&graph.nodes.get(next)?.block)?;
    (block.category != Category::Imagine || block.swaps_roles.is_empty()).then_some(next)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::strategy::bundled;
    use crate::testing::source;

    #[test]
    fn an_unwired_no_before_another_rule_is_pointed_out() {
        let chain = "start: a\nnodes:\n  b: {block: change-score, exits: {next: c}}\n  c: {block: prefer-center}\n  a: {block: would-win, exits: {yes: b";
        let tips = |end: &str| skipped_rules(&source(&format!("{chain}{end}")).document.main, BlockLibrary::bundled());
        assert_eq!(tips("}}"), [SkippedRule { node: "a".into(), exit: "no".into(), rule: "c".into() }]);
        assert_eq!(tips(", no: c}}"), []);
        assert_eq!(tips("2}}\n  b2: {block: prefer-center, exits: {next: b}}")[0].rule, "c");
    }

    #[test]
    fn the_bundled_strategies_need_no_tips() {
        assert!(
            bundled::all()
                .values()
                .all(|source| skipped_rules(&source.document.main, BlockLibrary::bundled()).is_empty())
        );
    }
}
