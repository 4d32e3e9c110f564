//! What every edit is given, and what it may hand back.

use std::sync::Arc;

use indexmap::IndexSet;

use crate::base::text::{Text, text};
use crate::engine::strategy::declaration::{BlockLibrary, Declaration};
use crate::engine::strategy::{Document, Graph, Node, Source};
use crate::games::catalog::{self, AnyGame};

pub const USE_STRATEGY: &str = "use-strategy";

/// The keys of some nodes, in the order in which they were chosen.
pub type Ids = IndexSet<String>;

pub struct Context<'a> {
    /// The graph that is being edited.
    pub part: Option<&'a str>,
    pub library: &'a BlockLibrary,
    pub game: &'a AnyGame,
    /// The document before the edit.
    pub source: &'a Arc<Source>,
}

impl Context<'_> {
    pub fn graph<'d>(&self, document: &'d mut Document) -> Result<&'d mut Graph, Text> {
        document.graph_mut(self.part).ok_or_else(|| text!("read-only-graph"))
    }

    pub fn node<'d>(&self, document: &'d mut Document, id: &str) -> Result<&'d mut Node, Text> {
        self.graph(document)?.nodes.get_mut(id).ok_or_else(|| text!("unknown-node", name = id))
    }

    pub fn block(&self, name: &str) -> Result<&Declaration, Text> {
        self.library.get(name).map(|block| &**block).ok_or_else(|| text!("unknown-block", name = name))
    }
}

#[derive(Default)]
pub struct Outcome {
    pub selection: Option<Ids>,
    /// The old key, and the new one.
    pub renamed_part: Option<(String, String)>,
    pub notice: Option<Text>,
}

/// With its suggested parameters. "Use a strategy" begins with the first of the game's ladder, which surely plays it.
pub fn new_node(block: &Declaration, game: &AnyGame) -> Node {
    let mut node = block.node();
    if block.name == USE_STRATEGY
        && let Some(first) = catalog::ladder(game).next()
    {
        node.with.insert("strategy".to_owned(), first.label());
    }
    node
}

pub fn all_graphs(document: &mut Document) -> impl Iterator<Item = &mut Graph> {
    [&mut document.main].into_iter().chain(document.parts.values_mut())
}
