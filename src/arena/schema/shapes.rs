//! The pieces that the schemas are built from.

use serde_json::{Map, Value, json};

use crate::base::format::FORMAT;

pub fn merged(mut first: Value, second: Value) -> Value {
    if let (Value::Object(first), Value::Object(second)) = (&mut first, second) {
        first.extend(second);
    }
    first
}

pub fn described(description: &str, schema: Value) -> Value {
    merged(json!({"description": description}), schema)
}

/// A map with these keys and no others.
pub fn closed(properties: impl IntoIterator<Item = (String, Value)>) -> Value {
    json!({"type": "object", "properties": properties.into_iter().collect::<Map<_, _>>(), "additionalProperties": false})
}

/// `keys` is a reader's list, so that a key that is added there and not here fails the tests.
pub fn record<const N: usize>(keys: [&str; N], required: &[&str], fields: [(&str, &str, Value); N]) -> Value {
    debug_assert!(fields.iter().map(|(key, ..)| *key).eq(keys), "the schema and the reader differ in {keys:?}");
    let record = closed(fields.map(|(key, description, schema)| (key.to_owned(), described(description, schema))));
    if required.is_empty() { record } else { merged(record, json!({"required": required})) }
}

pub fn map_of(value: Value) -> Value {
    json!({"type": "object", "additionalProperties": value})
}

pub fn list_of(item: Value) -> Value {
    json!({"type": "array", "items": item})
}

/// YAML reads `4453` as a number and `true` as a flag, but playgraph takes them as typed.
pub fn words() -> Value {
    json!({"type": ["string", "number", "boolean"]})
}

pub fn whole(least: u64, most: u64) -> Value {
    json!({"type": "integer", "minimum": least, "maximum": most})
}

/// Any words are allowed, and an editor offers these.
pub fn suggesting<'a>(names: impl IntoIterator<Item = &'a str>) -> Value {
    json!({"anyOf": [{"enum": names.into_iter().collect::<Vec<_>>()}, words()]})
}

pub fn format() -> (&'static str, &'static str, Value) {
    ("format", "The version of the file format.", whole(1, FORMAT))
}
