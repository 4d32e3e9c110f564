//! From a block's file to its declaration.

use std::sync::Arc;

use indexmap::IndexMap;

use super::block::{Body, Declaration, Example, MOST_ANSWERS};
use super::category::Category;
use super::parameter::{Kind, Parameter};
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::spelling::canonical;
use crate::base::text::text;
use crate::base::yaml::{Entry, Fields, Node, Reader};
use crate::engine::ability::Ability;
use crate::engine::script::{Script, VARIABLES};
use crate::engine::strategy::{ANY_GAME, Origin, Source};

pub const HOME_MADE_KEYS: [&str; 8] =
    ["format", "needs", "games", "parameters", "exits", "script", "example", "wording"];
const BUNDLED_KEYS: [&str; 9] =
    ["order", "decision", "hidden-with", "passes", "swaps-roles", "search", "chance", "comment", "graph"];
pub const PARAMETER_KEYS: [&str; 5] = ["kind", "choices", "min", "max", "default"];
const BUNDLED_PARAMETER_KEYS: [&str; 5] = ["suggest", "only-inside", "only-with", "unless", "needs"];
pub const EXAMPLE_KEYS: [&str; 5] = ["moves", "move", "with", "exit", "score"];

pub fn bundled(name: &str, category: Category, root: &Node) -> Result<Declaration> {
    let mut reader = Reader::new(name);
    let fields = reader.fields(root, &[&HOME_MADE_KEYS[..], &BUNDLED_KEYS].concat());
    let mut declaration = declaration(&mut reader, name, category, &fields);
    if let Some(graph) = fields.get("graph") {
        let mut source = Source::from_tree(Origin::Block(name.to_owned()), graph)?;
        ANY_GAME.clone_into(&mut Arc::make_mut(&mut source.document).game);
        declaration.body = Body::Graph(Arc::new(source));
    }
    reader.finish(declaration)
}

pub fn home_made(file: &str, name: &str, root: &Node) -> Result<Declaration> {
    let mut reader = Reader::new(file);
    reader.check_format(root)?;
    let fields = reader.fields(root, &HOME_MADE_KEYS);
    reader.required(&fields, "script");
    let mut declaration = declaration(&mut reader, name, Category::Extra, &fields);
    if let Body::Script { home_made, .. } = &mut declaration.body {
        *home_made = Some(root.clone());
    }
    if declaration.exits.is_empty() {
        declaration.exits.push("next".to_owned());
    }
    let exits = &declaration.exits;
    if exits.len() > MOST_ANSWERS || (1..exits.len()).any(|at| exits[..at].contains(&exits[at])) {
        reader.complain(fields.get("exits").unwrap_or(root).line, text!("too-many-exits", limit = MOST_ANSWERS));
    }
    let line = fields.get("parameters").unwrap_or(root).line;
    if declaration.parameters.len() > limits::PARAMETERS || declaration.parameters.iter().any(is_oversized) {
        reader.complain(line, text!("too-many-parameters", limit = limits::PARAMETERS, size = limits::SCRIPT_VALUE));
    }
    for parameter in &declaration.parameters {
        if VARIABLES.contains(&parameter.name.replace('-', "_").as_str())
            || matches!(parameter.kind, Kind::Strategy | Kind::Pattern)
        {
            reader.complain(line, text!("parameter-not-for-scripts", name = &parameter.name));
        } else if let Some(Err(cause)) = parameter.suggestion().map(|typed| parameter.read(typed, &IndexMap::new())) {
            reader.complain(line, text!("bad-parameter", name = &parameter.name, cause = cause));
        }
    }
    reader.finish(declaration)
}

/// Every node of a block gets its own copy of the defaults.
fn is_oversized(parameter: &Parameter) -> bool {
    parameter.default.as_ref().is_some_and(|default| default.len() > limits::SCRIPT_VALUE)
        || matches!(&parameter.kind, Kind::Choice(choices) if choices.len() > limits::SCRIPT_VALUE)
}

fn declaration(reader: &mut Reader, name: &str, category: Category, fields: &Fields<'_>) -> Declaration {
    let parameters: Vec<Parameter> =
        reader.entries(fields.get("parameters")).iter().map(|entry| parameter(reader, entry, category)).collect();
    let compile = |source: &str| Script::compile(source, parameters.iter().map(|parameter| parameter.name.as_str()));
    let script = fields.get("script").and_then(|node| reader.parsed(node, compile));
    Declaration {
        name: name.to_owned(),
        category,
        order: reader.whole(fields.get("order"), 0, u64::MAX).unwrap_or(u64::MAX),
        games: words(reader, fields.get("games")).into_iter().filter(|game| game != ANY_GAME).collect(),
        needs: abilities(reader, fields.get("needs")),
        hidden_with: abilities(reader, fields.get("hidden-with")),
        decision: reader.text(fields.get("decision")),
        parameters,
        exits: words(reader, fields.get("exits")),
        passes: words(reader, fields.get("passes")),
        swaps_roles: words(reader, fields.get("swaps-roles")),
        searches: reader.flag(fields.get("search")),
        uses_chance: reader.flag(fields.get("chance")),
        is_comment: reader.flag(fields.get("comment")),
        body: script.map_or(Body::Native, |script| Body::Script { script: Arc::new(script), home_made: None }),
        example: fields.get("example").map(|node| example(reader, node)),
        wording: reader.wording(fields.get("wording")),
    }
}

fn words(reader: &mut Reader, list: Option<&Node>) -> Vec<String> {
    reader.list(list).iter().filter_map(|word| reader.text(Some(word))).map(|word| canonical(&word)).collect()
}

fn abilities(reader: &mut Reader, list: Option<&Node>) -> Vec<Ability> {
    reader.list(list).iter().filter_map(|word| reader.parsed(word, Ability::parse)).collect()
}

fn pairs(reader: &mut Reader, map: Option<&Node>) -> IndexMap<String, String> {
    reader
        .entries(map)
        .iter()
        .filter_map(|entry| Some((canonical(&entry.key), reader.text(Some(&entry.node))?)))
        .collect()
}

fn parameter(reader: &mut Reader, entry: &Entry, category: Category) -> Parameter {
    let more_keys: &[&str] = if category == Category::Extra { &[] } else { &BUNDLED_PARAMETER_KEYS };
    let fields = reader.fields(&entry.node, &[&PARAMETER_KEYS, more_keys].concat());
    let mut needs = IndexMap::new();
    for choice in reader.entries(fields.get("needs")) {
        needs.insert(choice.key.clone(), abilities(reader, Some(&choice.node)));
    }
    let mut unless = IndexMap::new();
    for other in reader.entries(fields.get("unless")) {
        unless.insert(other.key.clone(), words(reader, Some(&other.node)));
    }
    let choices = words(reader, fields.get("choices"));
    let mut bound = |key, otherwise| reader.whole(fields.get(key), 0, u32::MAX.into()).unwrap_or(otherwise);
    let whole = Kind::Whole { min: bound("min", 0), max: bound("max", u32::MAX.into()) };
    let kinds = [
        ("number", &Kind::Number),
        ("whole", &whole),
        ("strategy", &Kind::Strategy),
        ("pattern", &Kind::Pattern),
        ("text", &Kind::Text),
    ];
    let kind = reader.choice(fields.get("kind"), &kinds).unwrap_or(&Kind::Number).clone();
    Parameter {
        name: canonical(&entry.key),
        default: reader.text(fields.get("default")).or_else(|| choices.first().cloned()),
        kind: if choices.is_empty() { kind } else { Kind::Choice(choices) },
        suggest: reader.text(fields.get("suggest")),
        only_inside: pairs(reader, fields.get("only-inside")),
        needs,
        only_with: words(reader, fields.get("only-with")),
        unless,
    }
}

fn example(reader: &mut Reader, node: &Node) -> Example {
    let fields = reader.fields(node, &EXAMPLE_KEYS);
    let rated = reader.required(&fields, "move");
    Example {
        moves: reader.text(fields.get("moves")).unwrap_or_default(),
        rated: reader.text(rated).unwrap_or_default(),
        with: pairs(reader, fields.get("with")),
        exit: reader.text(fields.get("exit")),
        score: reader.number(fields.get("score")),
    }
}
