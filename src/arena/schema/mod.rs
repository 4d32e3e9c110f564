//! JSON Schemas of the files that people write, for text editors.
//!
//! They come from the readers' own lists of keys, and from the blocks and games that there are. They describe each file
//! in its usual spelling; the readers forgive more.

mod block;
mod strategy;
mod tournament;

use serde_json::{Map, Value, json};

use crate::base::format::FORMAT;

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub enum FileKind {
    Strategy,
    Tournament,
    Block,
}

impl FileKind {
    pub fn schema(self) -> Value {
        let (title, body) = match self {
            Self::Strategy => ("playgraph strategy", strategy::file()),
            Self::Tournament => ("playgraph tournament", tournament::file()),
            Self::Block => ("playgraph block", block::file()),
        };
        merged(json!({"$schema": "http://json-schema.org/draft-07/schema#", "title": title}), body)
    }
}

fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

fn described(description: &str, schema: Value) -> Value {
    merged(json!({"description": description}), schema)
}

/// A map with these keys and no others.
fn closed(properties: impl IntoIterator<Item = (String, Value)>) -> Value {
    json!({"type": "object", "properties": properties.into_iter().collect::<Map<_, _>>(), "additionalProperties": false})
}

/// `keys` is a reader's list, so that a key that is added there and not here fails the tests.
fn record<const N: usize>(keys: [&str; N], required: &[&str], fields: [(&str, &str, Value); N]) -> Value {
    debug_assert!(fields.iter().map(|(key, ..)| *key).eq(keys), "the schema and the reader differ in {keys:?}");
    let record = closed(fields.map(|(key, description, schema)| (key.to_owned(), described(description, schema))));
    if required.is_empty() { record } else { merged(record, json!({"required": required})) }
}

fn map_of(value: Value) -> Value {
    json!({"type": "object", "additionalProperties": value})
}

fn list_of(item: Value) -> Value {
    json!({"type": "array", "items": item})
}

/// YAML reads `4453` as a number and `true` as a flag, but playgraph takes them as typed.
fn words() -> Value {
    json!({"type": ["string", "number", "boolean"]})
}

fn whole(least: u64, most: u64) -> Value {
    json!({"type": "integer", "minimum": least, "maximum": most})
}

/// Any words are allowed, and an editor offers these.
fn suggesting<'a>(names: impl IntoIterator<Item = &'a str>) -> Value {
    json!({"anyOf": [{"enum": names.into_iter().collect::<Vec<_>>()}, words()]})
}

fn format() -> (&'static str, &'static str, Value) {
    ("format", "The version of the file format.", whole(1, FORMAT))
}
