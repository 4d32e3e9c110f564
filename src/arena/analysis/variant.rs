//! Copies of a strategy with one thing changed.

use std::sync::Arc;

use crate::base::problem::Result;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Source};
use crate::games::catalog;

/// The strategy with a change, as if it were in the same file.
pub fn altered(strategy: &Checked, change: impl FnOnce(&mut Document)) -> Result<PlayerSpec> {
    let mut document = strategy.document().clone();
    change(&mut document);
    let source = Source::new(strategy.source.origin.clone(), Arc::new(document));
    Ok(PlayerSpec::Graph(catalog::check(Arc::new(source)).into_checked()?))
}

/// The strategy with one block switched off. It fails if the rest is no strategy, as when that was the only block.
pub fn without_block(strategy: &Checked, part: Option<&str>, id: &str) -> Result<PlayerSpec> {
    altered(strategy, |document| {
        if let Some(graph) = document.graph_mut(part)
            && let Some(node) = graph.nodes.get_mut(id)
        {
            node.is_off = true;
        }
    })
}
