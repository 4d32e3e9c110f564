//! A home-made block's file.

use serde_json::{Value, json};

use super::shapes::{closed, format, list_of, map_of, merged, record, whole, words};
use crate::base::text::Language;
use crate::engine::strategy::ANY_GAME;
use crate::engine::strategy::declaration::{EXAMPLE_KEYS, HOME_MADE_KEYS, MOST_ANSWERS, PARAMETER_KEYS};
use crate::games::catalog::{self, Ability};

pub fn file() -> Value {
    let games: Vec<&str> = catalog::usual_games().iter().map(|game| game.name).chain([ANY_GAME]).collect();
    let needs = Ability::ALL.map(Ability::name);
    let exits = merged(list_of(words()), json!({"maxItems": MOST_ANSWERS, "uniqueItems": true}));
    let wording = closed(Language::ALL.map(|language| (language.code().to_owned(), json!({"type": "string"}))));
    record(
        HOME_MADE_KEYS,
        &["script"],
        [
            format(),
            ("needs", "What a game must have for the block to work in it.", list_of(json!({"enum": needs}))),
            ("games", "The games in which it works. The default is all.", list_of(json!({"enum": games}))),
            ("parameters", "Its parameters, by name.", map_of(parameter())),
            ("exits", "Its exits. The default is one, called next.", exits),
            ("script", "Rhai. Its last value picks the exit.", words()),
            ("example", "What it does in one position.", example()),
            ("wording", "For each language, its name, sentence and help in Fluent.", wording),
        ],
    )
}

fn parameter() -> Value {
    let bound = || whole(0, u32::MAX.into());
    record(
        PARAMETER_KEYS,
        &[],
        [
            ("kind", "What it takes, unless it has choices.", json!({"enum": ["number", "whole", "text"]})),
            ("choices", "The words that it takes.", list_of(words())),
            ("min", "The least whole number.", bound()),
            ("max", "The greatest whole number.", bound()),
            ("default", "Its value where a strategy gives none.", words()),
        ],
    )
}

fn example() -> Value {
    record(
        EXAMPLE_KEYS,
        &["move"],
        [
            ("moves", "The moves that lead to the position.", words()),
            ("move", "The move that is rated.", words()),
            ("with", "The parameters.", map_of(words())),
            ("exit", "The exit that it takes.", words()),
            ("score", "The score that it gives.", json!({"type": "number"})),
        ],
    )
}
