//! From a block's file to its declaration.

use indexmap::IndexMap;

use super::{Category, Declaration, Example, Kind, Parameter};
use crate::base::problem::Result;
use crate::base::spelling::canonical;
use crate::base::text::{Language, Phrases, text};
use crate::base::yaml::{self, Entry, Node, Reader};

const KEYS: [&str; 8] = ["format", "order", "games", "parameters", "exits", "passes", "example", "wording"];

pub fn read(file: &str, name: &str, category: Category, content: &str) -> Result<Declaration> {
    let root = yaml::parse(file, content)?;
    let mut reader = Reader::new(file);
    reader.check_format(&root)?;
    let fields = reader.fields(&root, &KEYS);
    let wording =
        reader.required(&fields, "wording").map(|node| reader.fields(node, &Language::ALL.map(Language::code)));
    let declaration = Declaration {
        name: name.to_owned(),
        category,
        order: reader.whole(fields.get("order"), 0, u64::MAX).unwrap_or(u64::MAX),
        games: words(&mut reader, fields.get("games")),
        parameters: reader
            .entries(fields.get("parameters"))
            .iter()
            .map(|entry| parameter(&mut reader, entry))
            .collect(),
        exits: words(&mut reader, fields.get("exits")),
        passes: words(&mut reader, fields.get("passes")),
        example: fields.get("example").map(|node| example(&mut reader, node)),
        wording: Language::ALL.map(|language| {
            let parse = |source: &str| {
                Phrases::parse(language, source).map_err(|detail| text!("wording-syntax", detail = detail))
            };
            reader.parsed(wording.as_ref()?.get(language.code())?, parse)
        }),
    };
    if reader.problems.is_empty() { Ok(declaration) } else { Err(reader.problems.into()) }
}

fn words(reader: &mut Reader, list: Option<&Node>) -> Vec<String> {
    reader.list(list).iter().filter_map(|word| reader.text(Some(word))).map(|word| canonical(&word)).collect()
}

fn pairs(reader: &mut Reader, map: Option<&Node>) -> IndexMap<String, String> {
    reader
        .entries(map)
        .iter()
        .filter_map(|entry| Some((canonical(&entry.key), reader.text(Some(&entry.node))?)))
        .collect()
}

fn parameter(reader: &mut Reader, entry: &Entry) -> Parameter {
    let fields = reader.fields(&entry.node, &["kind", "choices", "min", "max", "default", "suggest", "only-inside"]);
    let choices = words(reader, fields.get("choices"));
    let mut bound = |key, otherwise| reader.whole(fields.get(key), 0, u32::MAX.into()).unwrap_or(otherwise);
    let whole = Kind::Whole { min: bound("min", 0), max: bound("max", u32::MAX.into()) };
    let kinds = [("number", &Kind::Number), ("whole", &whole), ("strategy", &Kind::Strategy)];
    let kind = reader.choice(fields.get("kind"), &kinds).unwrap_or(&Kind::Number).clone();
    Parameter {
        name: canonical(&entry.key),
        default: reader.text(fields.get("default")).or_else(|| choices.first().cloned()),
        kind: if choices.is_empty() { kind } else { Kind::Choice(choices) },
        suggest: reader.text(fields.get("suggest")),
        only_inside: pairs(reader, fields.get("only-inside")),
    }
}

fn example(reader: &mut Reader, node: &Node) -> Example {
    let fields = reader.fields(node, &["moves", "move", "with", "exit", "score"]);
    let rated = reader.required(&fields, "move");
    Example {
        moves: reader.text(fields.get("moves")).unwrap_or_default(),
        rated: reader.text(rated).unwrap_or_default(),
        with: pairs(reader, fields.get("with")),
        exit: reader.text(fields.get("exit")),
        score: reader.number(fields.get("score")),
    }
}
