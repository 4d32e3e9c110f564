//! JSON Schemas of the files that people write, for text editors.
//!
//! They come from the readers' own lists of keys, and from the blocks and games that there are. They describe each file
//! in its usual spelling; the readers forgive more.

mod block;
mod game;
mod market;
mod shapes;
mod strategy;
mod tournament;

use serde_json::{Value, json};

use shapes::merged;

#[derive(Clone, Copy, Debug)]
pub enum FileKind {
    Strategy,
    Tournament,
    Block,
    Market,
    Game,
}

impl FileKind {
    pub fn schema(self) -> Value {
        let (title, body) = match self {
            Self::Strategy => ("playgraph strategy", strategy::file()),
            Self::Tournament => ("playgraph tournament", tournament::file()),
            Self::Block => ("playgraph block", block::file()),
            Self::Market => ("playgraph market", market::file()),
            Self::Game => ("playgraph game", game::file()),
        };
        merged(json!({"$schema": "http://json-schema.org/draft-07/schema#", "title": title}), body)
    }
}
