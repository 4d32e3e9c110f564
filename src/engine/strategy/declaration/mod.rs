//! What blocks there are. Each is declared once, in `blocks/CATEGORY/NAME.yaml`; the palette,
//! the inspector, the checker and the block reference all read that declaration.

mod library;
mod parameter;
mod pattern;
mod read;
mod wording;

use std::sync::Arc;

use indexmap::IndexMap;

pub use library::BlockLibrary;
pub use parameter::{Argument, Arguments, Kind, Parameter};
pub use pattern::{Cell, Pattern};
pub use read::{EXAMPLE_KEYS, HOME_MADE_KEYS, PARAMETER_KEYS};
pub use wording::Roles;

use super::{Node, Source};
use crate::base::spelling::canonical;
use crate::base::text::Text;
use crate::base::wording::Wording;
use crate::base::yaml;
use crate::engine::script::Script;

/// The most exits by which a block's own code can leave.
pub const MOST_ANSWERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Decide,
    Market,
    Score,
    Board,
    Turn,
    Imagine,
    Flow,
    Memory,
    /// Hoyle's Advisors, and all else that reads what a strategy has learned.
    Learned,
    /// Scripts: the bundled ones, and all that are home-made.
    Extra,
}

impl Category {
    pub const ALL: [Self; 10] = [
        Self::Decide,
        Self::Market,
        Self::Score,
        Self::Board,
        Self::Turn,
        Self::Imagine,
        Self::Flow,
        Self::Memory,
        Self::Learned,
        Self::Extra,
    ];

    /// Also its folder under `blocks/`.
    pub fn name(self) -> &'static str {
        ["decide", "market", "score", "board", "turn", "imagine", "flow", "memory", "learned", "extra"][self as usize]
    }

    /// Its place in the palette's hues. The business games' two take those of categories that these games do without.
    pub fn hue(self) -> usize {
        [3, 1, 0, 1, 2, 3, 4, 5, 2, 6][self as usize]
    }

    pub fn title(self) -> Text {
        Text::new(format!("category-{}", self.name()))
    }
}

#[derive(Debug)]
pub struct Declaration {
    pub name: String,
    pub category: Category,
    order: u64,
    /// Empty if it works in every game.
    pub games: Vec<String>,
    /// Games in which it would look at a hidden choice.
    pub refused_in: Vec<String>,
    /// Games in which it runs but is of no use, so that the palette leaves it out.
    idle_in: Vec<String>,
    pub parameters: Vec<Parameter>,
    pub exits: Vec<String>,
    /// The exits that begin a pass, after which the run comes back to this block.
    pub passes: Vec<String>,
    /// The exits after which "me" is the other player.
    pub swaps_roles: Vec<String>,
    /// It is one of the blocks that `forbid: [search]` means.
    pub searches: bool,
    pub uses_chance: bool,
    /// It is only there to be read, and takes no wires.
    pub is_comment: bool,
    pub body: Body,
    pub example: Option<Example>,
    wording: Wording,
}

#[derive(Debug)]
pub enum Body {
    Native,
    /// Runs on a copy, from 0. Its score picks the exit: above 0 is `yes`, or it counts `none`, `one`, ….
    Graph(Arc<Source>),
    /// A home-made block keeps its whole file, to travel inside a strategy.
    Script {
        script: Arc<Script>,
        home_made: Option<yaml::Node>,
    },
}

/// What the block does alone, from a score of 0. No exit and no score stand for a veto.
#[derive(Clone, Debug)]
pub struct Example {
    pub moves: String,
    pub rated: String,
    pub with: IndexMap<String, String>,
    pub exit: Option<String>,
    pub score: Option<f64>,
}

impl Declaration {
    pub fn works_in(&self, game: &str) -> bool {
        (self.games.is_empty() || self.games.iter().any(|known| known == game)) && !self.is_refused_in(game)
    }

    pub fn is_refused_in(&self, game: &str) -> bool {
        self.refused_in.iter().any(|known| known == game)
    }

    pub fn is_useful_in(&self, game: &str) -> bool {
        self.works_in(game) && !self.idle_in.iter().any(|known| known == game)
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    /// Those that matter for this node.
    pub fn parameters_for(&self, node: &Node) -> impl Iterator<Item = &Parameter> {
        let chosen = self.parameters.first().and_then(|first| first.typed_in(node)).map(canonical).unwrap_or_default();
        self.parameters
            .iter()
            .filter(move |parameter| parameter.only_with.is_empty() || parameter.only_with.contains(&chosen))
    }

    /// Whether it can change the score or rule a move out.
    pub fn can_score(&self) -> bool {
        matches!(self.category, Category::Score | Category::Decide | Category::Learned)
            || matches!(self.body, Body::Script { .. })
            || ["points", "weight"].iter().any(|name| self.parameter(name).is_some())
    }

    pub fn reads_knowledge(&self) -> bool {
        self.category == Category::Learned
    }

    /// Whether it replaces the score so far with one of its own.
    pub fn decides(&self) -> bool {
        self.category == Category::Decide
    }

    pub fn exit_index(&self, exit: &str) -> Option<usize> {
        self.exits.iter().position(|known| known == exit)
    }

    pub fn begins_pass(&self, exit: &str) -> bool {
        self.passes.iter().any(|pass| pass == exit)
    }

    /// The exit that stands for "go on": where a run leaves if the block is switched off.
    pub fn onward_exit(&self) -> Option<&str> {
        let usual = ["next", "done", "no", "none", "nobody"].into_iter().find(|exit| self.exit_index(exit).is_some());
        usual.or(self.exits.last().map(String::as_str))
    }

    /// The parameter that names a sub-strategy.
    pub fn strategy_parameter(&self) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.kind == Kind::Strategy)
    }

    /// A new node, with every parameter filled in.
    pub fn node(&self) -> Node {
        let filled = |parameter: &Parameter| Some((parameter.name.clone(), parameter.suggestion()?.to_owned()));
        Node { block: self.name.clone(), with: self.parameters.iter().filter_map(filled).collect(), ..Node::default() }
    }
}
