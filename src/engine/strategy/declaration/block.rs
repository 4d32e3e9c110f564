//! All that is declared of one block.

use std::sync::Arc;

use indexmap::IndexMap;

use super::category::Category;
use super::parameter::{Kind, Parameter};
use crate::base::spelling::canonical;
use crate::base::text::{Text, text};
use crate::base::wording::Wording;
use crate::base::yaml;
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::script::Script;
use crate::engine::strategy::{Node, Source};

/// The most exits by which a block's own code can leave.
pub const MOST_ANSWERS: usize = 4;

#[derive(Debug)]
pub struct Declaration {
    pub name: String,
    pub category: Category,
    pub(super) order: u64,
    /// What a game must have for the block to run and to do anything.
    pub needs: Vec<Ability>,
    /// A home-made block may name its games. Empty for all.
    pub games: Vec<String>,
    /// In a game with one of these it works but is of little use, so the palette leaves it out.
    pub(super) hidden_with: Vec<Ability>,
    /// Where a game has several decisions: the one that it makes. It does nothing while another is due.
    pub decision: Option<String>,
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
    pub(super) wording: Wording,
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

/// Why a block is refused in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    /// It belongs to certain games, or to a certain kind of game.
    ForOtherGames,
    /// It imagines a move, in a game where the players choose at once.
    HiddenChoice,
    /// It could run, but would never do anything without this ability.
    NeverFires(Ability),
}

impl Misfit {
    pub fn in_words(self, block: &str, game: &str) -> Text {
        match self {
            Self::ForOtherGames => text!("block-without-code", name = block),
            Self::HiddenChoice => text!("block-needs-open-game", block = block, game = game),
            Self::NeverFires(ability) => {
                text!("block-never-fires", block = block, game = game, need = ability.meaning())
            }
        }
    }
}

impl Declaration {
    /// Why it is refused in the game, if it is.
    pub fn misfit(&self, game: &GameProfile) -> Option<Misfit> {
        let lacking: Vec<Ability> = self.needs.iter().copied().filter(|ability| !game.has(*ability)).collect();
        if !self.names_game(game.name) || lacking.iter().any(|ability| !ability.is_common()) {
            Some(Misfit::ForOtherGames)
        } else if lacking.contains(&Ability::Turns) {
            Some(Misfit::HiddenChoice)
        } else {
            lacking.first().copied().map(Misfit::NeverFires)
        }
    }

    fn names_game(&self, name: &str) -> bool {
        self.games.is_empty() || self.games.iter().any(|known| known == name)
    }

    pub fn works_in(&self, game: &GameProfile) -> bool {
        self.misfit(game).is_none()
    }

    pub fn is_useful_in(&self, game: &GameProfile) -> bool {
        self.works_in(game) && !self.hidden_with.iter().any(|ability| game.has(*ability))
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    /// Those that matter for this node.
    pub fn parameters_for<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Parameter> {
        let is_among = move |other: Option<&Parameter>, choices: &[String]| {
            other.and_then(|other| other.typed_in(node)).is_some_and(|typed| choices.contains(&canonical(typed)))
        };
        self.parameters.iter().filter(move |parameter| {
            (parameter.only_with.is_empty() || is_among(self.parameters.first(), &parameter.only_with))
                && !parameter.unless.iter().any(|(name, choices)| is_among(self.parameter(name), choices))
        })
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
