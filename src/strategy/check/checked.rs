//! A strategy that is known to be sound, with every name resolved.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::strategy::declaration::{Arguments, Declaration};
use crate::strategy::flow::Pass;
use crate::strategy::{Document, NoMove, Node, Source};

#[derive(Debug)]
pub struct Checked {
    /// Each comes after those that it uses, so the strategy's own main graph is the last.
    pub graphs: Vec<CheckedGraph>,
    pub source: Arc<Source>,
}

#[derive(Debug)]
pub struct CheckedGraph {
    pub source: Arc<Source>,
    pub part: Option<String>,
    /// The reachable blocks, each before those that it leads to. The first is the start.
    pub blocks: Vec<CheckedBlock>,
}

#[derive(Debug)]
pub struct CheckedBlock {
    pub id: String,
    pub declaration: Arc<Declaration>,
    pub arguments: Arguments,
    /// For each declared exit, the block that its wire leads to.
    pub exits: Vec<Option<usize>>,
    pub within: Option<Pass>,
    /// How many passes are around it.
    pub depth: usize,
    /// The graph that it runs.
    pub uses: Option<usize>,
}

impl Checked {
    /// Keeps the graphs that the first can reach. `order` has each after those that it uses.
    pub(super) fn new(graphs: Vec<CheckedGraph>, order: &[usize]) -> Self {
        let source = graphs[0].source.clone();
        let mut needed = vec![false; graphs.len()];
        needed[0] = true;
        for &user in order.iter().rev() {
            if needed[user] {
                graphs[user].blocks.iter().filter_map(|block| block.uses).for_each(|used| needed[used] = true);
            }
        }
        let mut graphs: Vec<Option<CheckedGraph>> = graphs.into_iter().map(Some).collect();
        let mut places = vec![0; graphs.len()];
        let mut kept = Vec::new();
        for &index in order.iter().filter(|index| needed[**index]) {
            let Some(mut graph) = graphs[index].take() else { continue };
            graph.blocks.iter_mut().for_each(|block| block.uses = block.uses.map(|used| places[used]));
            places[index] = kept.len();
            kept.push(graph);
        }
        Self { graphs: kept, source }
    }

    pub fn document(&self) -> &Document {
        &self.source.document
    }

    /// A hash of how it plays. Names, positions on the canvas and loose blocks do not count.
    pub fn fingerprint(&self) -> Seed {
        let mut prints: Vec<Vec<Seed>> = Vec::new();
        for graph in &self.graphs {
            let mut own = vec![Seed(0); graph.blocks.len()];
            for (index, block) in graph.blocks.iter().enumerate().rev() {
                let mut print = Seed(0).with_text(&block.declaration.name);
                for (name, argument) in &block.arguments.0 {
                    print = match block.uses.filter(|_| name == "strategy") {
                        Some(used) => print.with(prints[used][0].0),
                        None => print.with_text(&format!("{argument:?}")),
                    };
                }
                own[index] = block
                    .exits
                    .iter()
                    .fold(print, |print, target| print.with(target.map_or(0, |target| own[target].0)));
            }
            prints.push(own);
        }
        let main = prints.last().and_then(|own| own.first()).copied().unwrap_or(Seed(0));
        main.with(u64::from(self.document().no_move == NoMove::Forfeit))
    }
}

impl CheckedGraph {
    /// A block as its file has it.
    pub fn node(&self, block: usize) -> Option<&Node> {
        self.source.document.graph(self.part.as_deref())?.nodes.get(&self.blocks.get(block)?.id)
    }

    pub fn title(&self) -> &str {
        self.part.as_deref().unwrap_or(&self.source.document.name)
    }
}
