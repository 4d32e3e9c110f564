//! What blocks there are. Each is declared once, in `blocks/CATEGORY/NAME.yaml`; the palette,
//! the inspector, the checker and the block reference all read that declaration.

mod parameter;
mod read;
mod wording;

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use indexmap::IndexMap;

pub use parameter::{Argument, Arguments, Kind, Parameter};
pub use wording::Roles;

use super::{ANY_GAME, Node};
use crate::base::store;
use crate::base::text::{Phrases, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Score,
    Board,
    Turn,
    Imagine,
    Flow,
}

impl Category {
    pub const ALL: [Self; 5] = [Self::Score, Self::Board, Self::Turn, Self::Imagine, Self::Flow];

    /// Also its folder under `blocks/`.
    pub fn name(self) -> &'static str {
        ["score", "board", "turn", "imagine", "flow"][self as usize]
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
    pub parameters: Vec<Parameter>,
    pub exits: Vec<String>,
    /// The exits that begin a pass, after which the run comes back to this block.
    pub passes: Vec<String>,
    pub example: Option<Example>,
    /// In the order of `Language::ALL`.
    wording: [Option<Phrases>; 2],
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
        self.games.is_empty() || (game != ANY_GAME && self.games.iter().any(|known| known == game))
    }

    pub fn parameter(&self, name: &str) -> Option<&Parameter> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }

    pub fn exit_index(&self, exit: &str) -> Option<usize> {
        self.exits.iter().position(|known| known == exit)
    }

    pub fn begins_pass(&self, exit: &str) -> bool {
        self.passes.iter().any(|pass| pass == exit)
    }

    /// A new node, with every parameter filled in.
    pub fn node(&self) -> Node {
        let filled = |parameter: &Parameter| Some((parameter.name.clone(), parameter.suggestion()?.to_owned()));
        Node { block: self.name.clone(), with: self.parameters.iter().filter_map(filled).collect(), ..Node::default() }
    }
}

/// Declarations by name, in the palette's order.
#[derive(Clone, Debug)]
pub struct Shelf(IndexMap<String, Arc<Declaration>>);

impl Shelf {
    pub fn bundled() -> &'static Self {
        static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/blocks");
        static SHELF: LazyLock<Shelf> = LazyLock::new(|| {
            let mut declarations = Vec::new();
            for category in Category::ALL {
                for file in FILES.get_dir(category.name()).into_iter().flat_map(Dir::files) {
                    let content = file.contents_utf8().unwrap_or_default();
                    let declaration =
                        read::read(&file.path().to_string_lossy(), &store::stem(file.path()), category, content);
                    declarations.push(declaration.expect("a bundled block is valid"));
                }
            }
            declarations.sort_by_key(|declaration| (declaration.category, declaration.order));
            Shelf(
                declarations.into_iter().map(|declaration| (declaration.name.clone(), Arc::new(declaration))).collect(),
            )
        });
        &SHELF
    }

    pub fn get(&self, name: &str) -> Option<&Arc<Declaration>> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Arc<Declaration>> {
        self.0.values()
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}
