//! Random sound strategies and positions, for property tests.

use std::sync::Arc;

use super::check::Checked;
use super::declaration::{BlockLibrary, Category, Declaration, Kind};
use super::{Document, Graph, Knob, Node, Origin, Source};
use crate::base::chance::Chance;
use crate::engine::game::{Move, Rules};
use crate::games::catalog::{self, AnyGame};

#[derive(Clone, Copy, PartialEq)]
pub enum Blocks {
    Tame,
    /// With numbers that overflow.
    Wild,
}

pub fn random_strategy(chance: &mut Chance, game: &str, blocks: Blocks) -> Arc<Checked> {
    let source = Source::new(Origin::Bundled("random".to_owned()), Arc::new(random_document(chance, game, blocks)));
    catalog::check(Arc::new(source)).into_checked().unwrap_or_else(|error| panic!("{error}"))
}

pub fn random_document(chance: &mut Chance, game: &str, blocks: Blocks) -> Document {
    let mut document = Document::new("Random", game);
    document.knobs.insert("care".to_owned(), Knob { value: 0.3, min: Some(0.0), max: None });
    let game = &catalog::game(game).unwrap();
    let weakest = catalog::ladder(game).next().unwrap().label();
    let mut usable = vec![if game.name == "connect-four" { "chaos-ai".to_owned() } else { weakest }];
    let is_rich = chance.below(3) == 0;
    let mut graph = |chance: &mut Chance, key: &str| {
        let mut builder = Builder { chance, game, blocks, is_rich, usable: &usable, graph: Graph::default() };
        builder.graph.start = Some(builder.region(&[]));
        let graph = builder.graph;
        usable.push(key.to_owned());
        graph
    };
    for key in ["first-part", "second-part"].into_iter().take(chance.below(3)) {
        document.parts.insert(key.to_owned(), graph(chance, key));
    }
    document.main = graph(chance, "");
    document
}

/// Moves to a position in which the game goes on.
pub fn random_moves(chance: &mut Chance, rules: &dyn Rules) -> Vec<Move> {
    let mut moves = Vec::new();
    for _ in 0..chance.below(3 * rules.most_plies() as usize / 2) {
        moves.extend(chance.pick(&rules.position(&moves).legal));
        if rules.position(&moves).outcome.is_some() {
            moves.pop();
        }
    }
    moves
}

fn is_rich(block: &Declaration) -> bool {
    block.searches || block.name == "chance" || [Category::Memory, Category::Extra].contains(&block.category)
}

struct Builder<'a> {
    chance: &'a mut Chance,
    game: &'a AnyGame,
    blocks: Blocks,
    /// Whether it may use the blocks that the sweeper leaves to the walker.
    is_rich: bool,
    usable: &'a [String],
    graph: Graph,
}

impl Builder<'_> {
    /// Adds the nodes of one pass, last first, so that wires branch and join but only lead onwards.
    fn region(&mut self, loops: &[&str]) -> String {
        let mut later: Vec<String> = Vec::new();
        for _ in 0..=self.chance.below(7 - 2 * loops.len()) {
            let block = self.block(loops.len());
            let mut node = self.node(block, loops);
            for exit in &block.exits {
                if block.begins_pass(exit) && self.chance.below(4 * block.passes.len()) < 3 {
                    node.exits.insert(exit.clone(), self.region(&[loops, &[block.name.as_str()]].concat()));
                } else if !block.begins_pass(exit) && !later.is_empty() && self.chance.below(5) > 0 {
                    let nearest = &later[later.len().saturating_sub(2)..];
                    node.exits.insert(exit.clone(), nearest[self.chance.below(nearest.len())].clone());
                }
                // Points on many wires make it show in the score which way a run took.
                if !block.begins_pass(exit) && self.chance.below(3) == 0 {
                    let mut points = Node { block: "change-score".to_owned(), ..Node::default() };
                    points.with.insert("value".to_owned(), format!("{}.7", self.graph.nodes.len()));
                    let id = format!("n{}", self.graph.nodes.len());
                    points.exits.extend(
                        node.exits.insert(exit.clone(), id.clone()).map(|onwards| ("next".to_owned(), onwards)),
                    );
                    self.graph.nodes.insert(id, points);
                }
            }
            later.push(format!("n{}", self.graph.nodes.len()));
            self.graph.nodes.insert(later[later.len() - 1].clone(), node);
        }
        later.pop().unwrap()
    }

    fn block(&mut self, depth: usize) -> &'static Declaration {
        let fits = |block: &&Arc<Declaration>| {
            self.game.allows(block)
                && !block.is_comment
                && !block.reads_knowledge()
                && (depth < 2 || block.passes.is_empty())
                && (self.is_rich || !is_rich(block))
        };
        let often = |block: &'static Arc<Declaration>| vec![&**block; if block.name == "change-score" { 2 } else { 1 }];
        let blocks: Vec<&Declaration> = BlockLibrary::bundled().iter().filter(fits).flat_map(often).collect();
        self.chance.pick(&blocks).unwrap()
    }

    fn node(&mut self, block: &Declaration, loops: &[&str]) -> Node {
        let mut node = block.node();
        for parameter in &block.parameters {
            let options: Vec<String> = match &parameter.kind {
                Kind::Choice(choices) => {
                    let fits = |choice: &&String| {
                        parameter.only_inside.get(*choice).is_none_or(|looper| loops.contains(&looper.as_str()))
                    };
                    choices.iter().filter(fits).cloned().collect()
                }
                Kind::Number => {
                    let numbers = ["0", "1", "-3", "0.1", "250", "$care", "1e308", "-1e308"];
                    // A script fails where a built-in block would leave the score as it is.
                    let may_overflow = self.blocks == Blocks::Wild && block.category != Category::Extra;
                    numbers[..if may_overflow { 8 } else { 6 }].iter().map(ToString::to_string).collect()
                }
                Kind::Pattern => {
                    ["mx", "x/t", "e./xp", "t.x", "m../.../..x", "e/e/e/x", "x..p"].map(String::from).to_vec()
                }
                Kind::Text => vec!["Text".to_owned()],
                Kind::Whole { .. } if block.name == "chance" => vec!["0".to_owned(), "50".to_owned()],
                Kind::Whole { min, max } => {
                    (*min..=*max).take(if block.searches { 3 } else { 10 }).map(|whole| whole.to_string()).collect()
                }
                Kind::Strategy => self.usable.to_vec(),
            };
            node.with.insert(parameter.name.clone(), options[self.chance.below(options.len())].clone());
        }
        node.is_off = self.chance.below(15) == 0;
        node.at =
            (self.chance.below(2) == 0).then(|| [self.chance.below(900) as i32 - 300, self.chance.below(900) as i32]);
        node
    }
}
