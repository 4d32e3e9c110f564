//! What a strategy file holds. It may be unfinished or wrong; the checker says which.

use std::sync::Arc;

use indexmap::IndexMap;

use super::knowledge::Knowledge;

use crate::base::face::{Face, FaceColor, Mascot};
use crate::base::{number, yaml};

/// The `game` of a strategy that plays every game.
pub const ANY_GAME: &str = "any";
/// The key under which a file carries the rules of its game.
pub const GAME_RULES: &str = "game-rules";
/// The largest coordinate: far enough for any graph, and near enough to be exact as a 32-bit float.
pub const FARTHEST: i32 = 4_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    pub name: String,
    /// As it was typed: a name with any parameters, or a game's file.
    pub game: String,
    /// The game's file, where it travels with the strategy. `game` then only says what it is called.
    pub game_rules: Option<yaml::Node>,
    pub about: Option<String>,
    pub author: Option<String>,
    /// How its team likes to be shown. No game depends on these two.
    pub mascot: Option<Mascot>,
    pub color: Option<FaceColor>,
    pub no_move: NoMove,
    pub knobs: IndexMap<String, Knob>,
    pub main: Graph,
    pub parts: IndexMap<String, Graph>,
    pub pins: Vec<Pin>,
    /// The files of home-made blocks that travel with it, by name.
    pub blocks: IndexMap<String, yaml::Node>,
}

/// A position in which the strategy should, or should not, make a certain move.
#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    /// Where it is not the strategy's own.
    pub game: Option<String>,
    pub moves: String,
    pub candidate: String,
    pub should_play: bool,
}

/// What happens when every move is vetoed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NoMove {
    #[default]
    Random,
    Forfeit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Knob {
    pub value: f64,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Graph {
    pub start: Option<String>,
    pub nodes: IndexMap<String, Node>,
    /// A part that has none reads the main graph's.
    pub knowledge: Option<Arc<Knowledge>>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub block: String,
    /// Parameters as typed. The block's declaration says what they mean.
    pub with: IndexMap<String, String>,
    /// From an exit's name to the node that its wire leads to.
    pub exits: IndexMap<String, String>,
    /// The top left corner on the canvas.
    pub at: Option<[i32; 2]>,
    /// The author's own name for it.
    pub label: Option<String>,
    /// A run passes a block that is switched off without entering it.
    pub is_off: bool,
}

impl Document {
    pub fn new(name: &str, game: &str) -> Self {
        Self { name: name.to_owned(), game: game.to_owned(), ..Self::default() }
    }

    /// What has not been chosen comes from its name.
    pub fn face(&self) -> Face {
        let usual = Face::of_name(&self.name);
        Face::new(self.mascot.unwrap_or(usual.mascot), self.color.unwrap_or(usual.color))
    }

    pub fn has_face(&self) -> bool {
        self.mascot.is_some() || self.color.is_some()
    }

    pub fn set_face(&mut self, face: Face) {
        (self.mascot, self.color) = (Some(face.mascot), Some(face.color));
    }

    /// The main graph, under `None`, and then the parts.
    pub fn graphs(&self) -> impl Iterator<Item = (Option<&str>, &Graph)> {
        [(None, &self.main)].into_iter().chain(self.parts.iter().map(|(key, part)| (Some(key.as_str()), part)))
    }

    pub fn graph(&self, part: Option<&str>) -> Option<&Graph> {
        part.map_or(Some(&self.main), |key| self.parts.get(key))
    }

    pub fn graph_mut(&mut self, part: Option<&str>) -> Option<&mut Graph> {
        match part {
            Some(key) => self.parts.get_mut(key),
            None => Some(&mut self.main),
        }
    }

    /// What the blocks of one of its graphs know.
    pub fn knowledge_of(&self, graph: &Graph) -> Arc<Knowledge> {
        graph.knowledge.as_ref().or(self.main.knowledge.as_ref()).cloned().unwrap_or_default()
    }
}

impl Graph {
    /// For reading, as [`Node::with_values`].
    pub fn with_values(&self, knobs: &IndexMap<String, Knob>) -> Self {
        Self {
            start: self.start.clone(),
            knowledge: None,
            nodes: self.nodes.iter().map(|(id, node)| (id.clone(), node.with_values(knobs))).collect(),
        }
    }
}

impl Node {
    /// For reading: each knob's name gives way to its value.
    pub fn with_values(&self, knobs: &IndexMap<String, Knob>) -> Self {
        let mut node = self.clone();
        for typed in node.with.values_mut() {
            if let Some(knob) = typed.trim().strip_prefix('$').and_then(|name| knobs.get(name)) {
                *typed = number::exact(knob.value);
            }
        }
        node
    }
}

/// `wanted`, or else the first of `wanted-2`, `wanted-3`, … that is not taken.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2..).map(|number| format!("{wanted}-{number}"));
    [wanted.to_owned()].into_iter().chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// A spot in a document that a problem can point at.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub part: Option<String>,
    pub node: Option<String>,
    pub detail: Detail,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    Whole,
    Game,
    Start,
    Block,
    Parameter(String),
    Exit(String),
    Pin(usize),
}

impl Place {
    pub fn new(part: Option<&str>, node: Option<&str>, detail: Detail) -> Self {
        Self { part: part.map(str::to_owned), node: node.map(str::to_owned), detail }
    }
}
