//! A strategy that is known to be sound, with every name resolved.

use std::collections::HashMap;
use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::text::{Text, text};
use crate::base::yaml;
use crate::engine::ability::GameProfile;
use crate::engine::strategy::declaration::{Argument, Arguments, Body, Declaration};
use crate::engine::strategy::flow::Pass;
use crate::engine::strategy::{ANY_GAME, Document, NoMove, Node, Source};

#[derive(Debug)]
pub struct Checked {
    /// Each comes after those that it uses, so the strategy's own main graph is the last.
    pub graphs: Vec<CheckedGraph>,
    pub source: Arc<Source>,
    /// The game that it names.
    game: GameProfile,
    needs: Needs,
}

/// Whether a block is refused in a game that lacks a common ability that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Needs {
    Enforced,
    Waived,
}

#[derive(Debug)]
pub struct CheckedGraph {
    pub source: Arc<Source>,
    pub part: Option<String>,
    /// The blocks that can run, each before those that it leads to. The first is the start.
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
    /// It is a `chance` block whose one toss holds for all moves of a turn.
    pub is_tossed_once: bool,
}

impl Checked {
    /// Keeps the graphs that the first can reach. `order` has each after those that it uses.
    pub(super) fn new(graphs: Vec<CheckedGraph>, order: &[usize], game: GameProfile, needs: Needs) -> Self {
        let source = graphs[0].source.clone();
        let mut needed = vec![false; graphs.len()];
        needed[0] = true;
        for &user in order.iter().rev() {
            if needed[user] {
                for used in graphs[user].blocks.iter().filter_map(|block| block.uses) {
                    needed[used] = true;
                }
            }
        }
        let mut graphs: Vec<Option<CheckedGraph>> = graphs.into_iter().map(Some).collect();
        let mut places = vec![0; graphs.len()];
        let mut kept = Vec::new();
        for &index in order.iter().filter(|index| needed[**index]) {
            let Some(mut graph) = graphs[index].take() else { continue };
            for block in &mut graph.blocks {
                block.uses = block.uses.map(|used| places[used]);
            }
            places[index] = kept.len();
            kept.push(graph);
        }
        Self { graphs: kept, source, game, needs }
    }

    pub fn document(&self) -> &Document {
        &self.source.document
    }

    /// Whether it is for any game, or for one of this game's family.
    pub fn plays(&self, game: &GameProfile) -> bool {
        [ANY_GAME, game.name].contains(&self.game.name)
    }

    /// Says why the strategy cannot play the game, if it cannot.
    pub fn check_game(&self, game: &GameProfile) -> Result<(), Text> {
        if !self.plays(game) {
            let name = &self.document().name;
            return Err(text!("wrong-game-strategy", name = name, own = &self.game.label, game = &game.label));
        }
        if self.needs == Needs::Waived {
            return Ok(());
        }
        // From the last graph, so that the message names the block as written and not one inside its body.
        let mut blocks = self.graphs.iter().rev().flat_map(|graph| &graph.blocks);
        blocks.find_map(|block| block.refusal_in(game)).map_or(Ok(()), Err)
    }

    /// Every block that can run, in all its graphs.
    pub fn blocks(&self) -> impl Iterator<Item = &CheckedBlock> {
        self.graphs.iter().flat_map(|graph| &graph.blocks)
    }

    /// The most loops over all moves that lie inside one another. With a few, a graph is a search of its own.
    pub fn move_loops(&self) -> usize {
        let mut deepest: Vec<usize> = Vec::new();
        for graph in &self.graphs {
            let depth = |block: &CheckedBlock| {
                let around = std::iter::successors(Some(block), |inner| Some(&graph.blocks[inner.within?.looper]));
                around.filter(|outer| outer.declaration.name == "for-each-move").count()
                    + block.uses.map_or(0, |used| deepest[used])
            };
            deepest.push(graph.blocks.iter().map(depth).max().unwrap_or(0));
        }
        deepest.pop().unwrap_or(0)
    }

    /// A hash of how it plays. Names, positions on the canvas and loose blocks do not count.
    pub fn fingerprint(&self) -> Seed {
        let main = self.graph_fingerprints().pop().unwrap_or(Seed(0));
        main.with(u64::from(self.document().no_move == NoMove::Forfeit))
    }

    /// The same for each of its graphs.
    pub fn graph_fingerprints(&self) -> Vec<Seed> {
        let mut graphs = Vec::<Seed>::new();
        let mut scripts = HashMap::new();
        for graph in &self.graphs {
            let mut blocks = vec![Seed(0); graph.blocks.len()];
            let mut known = None;
            for (index, block) in graph.blocks.iter().enumerate().rev() {
                let mut print = match &block.declaration.body {
                    Body::Script { home_made: Some(file), .. } => *scripts
                        .entry(Arc::as_ptr(&block.declaration))
                        .or_insert_with(|| Seed(0).with_text(&yaml::write::to_string(file))),
                    _ => Seed(0).with_text(&block.declaration.name),
                };
                for (name, argument) in &block.arguments.0 {
                    print = match argument {
                        _ if name == "strategy"
                            && let Some(used) = block.uses =>
                        {
                            print.with(graphs[used].0)
                        }
                        Argument::Word(word) => print.with_text(word),
                        Argument::Knowledge(knowledge) => {
                            print.with(known.get_or_insert_with(|| knowledge.fingerprint()).0)
                        }
                        Argument::Number(number) => print.with(number.to_bits()),
                    };
                }
                blocks[index] = block
                    .exits
                    .iter()
                    .fold(print, |print, target| print.with(target.map_or(0, |target| blocks[target].0)));
            }
            graphs.push(blocks.first().copied().unwrap_or(Seed(0)));
        }
        graphs
    }
}

impl CheckedBlock {
    pub(super) fn refusal_in(&self, game: &GameProfile) -> Option<Text> {
        Some(self.declaration.misfit(game)?.in_words(&self.declaration.name, &game.label))
    }
}

impl CheckedGraph {
    /// A block as its file has it, but with the knobs' values.
    pub fn node(&self, block: usize) -> Option<Node> {
        let document = &self.source.document;
        Some(document.graph(self.part.as_deref())?.nodes.get(&self.blocks.get(block)?.id)?.with_values(&document.knobs))
    }

    pub fn title(&self) -> &str {
        self.part.as_deref().unwrap_or(&self.source.document.name)
    }
}
