//! What a strategy file holds. It may be unfinished or wrong; the checker says which.

use indexmap::IndexMap;

/// The `game` of a strategy that plays every game.
pub const ANY_GAME: &str = "any";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Document {
    pub name: String,
    pub game: String,
    pub about: Option<String>,
    pub author: Option<String>,
    pub no_move: NoMove,
    pub knobs: IndexMap<String, Knob>,
    pub main: Graph,
    pub parts: IndexMap<String, Graph>,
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
}

impl Document {
    pub fn new(name: &str, game: &str) -> Self {
        Self { name: name.to_owned(), game: game.to_owned(), ..Self::default() }
    }

    /// The main graph, under `None`, and then the parts.
    pub fn graphs(&self) -> impl Iterator<Item = (Option<&str>, &Graph)> {
        [(None, &self.main)].into_iter().chain(self.parts.iter().map(|(key, part)| (Some(key.as_str()), part)))
    }

    pub fn graph(&self, part: Option<&str>) -> Option<&Graph> {
        part.map_or(Some(&self.main), |key| self.parts.get(key))
    }

    pub fn plays(&self, game: &str) -> bool {
        self.game == ANY_GAME || self.game == game
    }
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
}

impl Place {
    pub fn new(part: Option<&str>, node: Option<&str>, detail: Detail) -> Self {
        Self { part: part.map(str::to_owned), node: node.map(str::to_owned), detail }
    }
}
