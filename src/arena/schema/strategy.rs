//! A strategy file, with each bundled block's parameters and exits.

use serde_json::{Value, json};

use super::block;
use super::shapes::{closed, described, format, list_of, map_of, merged, record, suggesting, whole, words};
use crate::base::face::{FaceColor, Mascot};
use crate::base::limits;
use crate::engine::strategy::declaration::{BlockLibrary, Declaration, Kind, Parameter};
use crate::engine::strategy::knowledge::TABLES;
use crate::engine::strategy::{ANY_GAME, FILE_KEYS, KNOB_KEYS, NODE_KEYS, PART_KEYS, PIN_KEYS, bundled};
use crate::games::catalog;

pub fn file() -> Value {
    let [start, nodes, knowledge_of_graph] = graph();
    let file = record(
        FILE_KEYS,
        &["start", "nodes"],
        [
            format(),
            ("name", "Its name in lists and results. The default is the file's.", words()),
            (
                "game",
                "A bundled game, or a game's file by its stem or path.",
                suggesting(catalog::game_names().into_iter().chain([ANY_GAME])),
            ),
            ("about", "One line for lists.", words()),
            ("author", "Who made it.", words()),
            (
                "mascot",
                "Its face. The default comes from its name.",
                json!({"enum": Mascot::ALL.map(|(word, _)| word)}),
            ),
            ("colour", "The colour of its face.", json!({"enum": FaceColor::ALL.map(|(word, _)| word)})),
            ("no-move", "What happens if every move is vetoed.", json!({"enum": ["random", "forfeit"]})),
            ("knobs", "Named numbers, used as $name in a parameter.", map_of(knob())),
            start,
            nodes,
            ("parts", "Sub-strategies, by key.", map_of(record(PART_KEYS, &["start", "nodes"], graph()))),
            ("pins", "Positions in which it should, or should not, make a move.", list_of(pin())),
            ("blocks", "Home-made blocks that travel with it, by name.", map_of(block::file())),
            knowledge_of_graph,
            ("game-rules", "The game's file, if it travels with this one.", json!({"type": "object"})),
        ],
    );
    let knob_name = json!({"type": "string", "pattern": "^\\$"});
    merged(file, json!({"definitions": {"node": node(), "knowledge": knowledge(), "knob": knob_name}}))
}

fn defined(name: &str) -> Value {
    json!({"$ref": format!("#/definitions/{name}")})
}

fn graph() -> [(&'static str, &'static str, Value); 3] {
    [
        ("start", "The key of the first block.", words()),
        ("nodes", "The blocks, by key.", merged(map_of(defined("node")), json!({"maxProperties": limits::BLOCKS}))),
        ("knowledge", "What it has learned.", json!({"allOf": [defined("knowledge")]})),
    ]
}

fn knob() -> Value {
    let number = || json!({"type": "number"});
    record(
        KNOB_KEYS,
        &["value"],
        [
            ("value", "Its value now.", number()),
            ("min", "The least value to try.", number()),
            ("max", "The greatest value to try.", number()),
        ],
    )
}

fn pin() -> Value {
    let pin = record(
        PIN_KEYS,
        &[],
        [
            ("game", "Where it is not the strategy's own.", words()),
            ("moves", "The moves that lead to the position.", words()),
            ("play", "The move to make.", words()),
            ("avoid", "The move not to make.", words()),
        ],
    );
    merged(pin, json!({"oneOf": [{"required": ["play"]}, {"required": ["avoid"]}]}))
}

fn knowledge() -> Value {
    let tables = TABLES.map(|(name, table)| {
        let length = json!({"minItems": table.width(), "maxItems": table.width()});
        (name.to_owned(), map_of(merged(list_of(whole(0, u32::MAX.into())), length)))
    });
    closed([("format".to_owned(), format().2)].into_iter().chain(tables))
}

fn node() -> Value {
    let position = merged(list_of(json!({"type": "number"})), json!({"minItems": 2, "maxItems": 2}));
    let node = record(
        NODE_KEYS,
        &["block"],
        [
            ("block", "A bundled or a home-made block.", suggesting(BlockLibrary::bundled().names())),
            ("with", "Its parameters.", map_of(words())),
            ("exits", "For each wired exit, the key of the next block.", map_of(words())),
            ("at", "Its place on the canvas.", position),
            ("label", "The author's own words for it.", words()),
            ("off", "Whether runs pass it by.", json!({"type": "boolean"})),
        ],
    );
    merged(node, json!({"allOf": BlockLibrary::bundled().iter().map(|block| when_it_is(block)).collect::<Vec<_>>()}))
}

fn when_it_is(block: &Declaration) -> Value {
    let with = closed(block.parameters.iter().map(|parameter| (parameter.name.clone(), value_of(parameter))));
    let exits = closed(block.exits.iter().map(|exit| (exit.clone(), json!({}))));
    json!({
        "if": {"properties": {"block": {"const": block.name}}, "required": ["block"]},
        "then": {"properties": {"block": described(&block.help(), json!({})), "with": with, "exits": exits}},
    })
}

fn value_of(parameter: &Parameter) -> Value {
    match &parameter.kind {
        Kind::Choice(choices) => json!({"enum": choices}),
        Kind::Number => json!({"anyOf": [{"type": "number"}, defined("knob")]}),
        Kind::Whole { min, max } => json!({"anyOf": [whole(*min, *max), defined("knob")]}),
        Kind::Strategy => suggesting(bundled::stems()),
        Kind::Pattern | Kind::Text => words(),
    }
}
