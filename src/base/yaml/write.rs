//! Writes the product's files in the style of its examples.

use serde::{Serialize, Serializer};

pub use serde_saphyr::{FlowMap, FlowSeq};

use super::mend::is_odd_blank;
use super::tree::{Node, Value};
use crate::base::spelling::without_curly_quotes;

pub fn to_string(value: &impl Serialize) -> String {
    // Block scalars would lose leading tabs to the reader's mending of indentation.
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false, compact_list_indent: false };
    serde_saphyr::to_string_with_options(value, options).expect("maps with text keys can always be written")
}

/// A scalar that is written as a number if it reads back as the very same text.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Word<T>(pub T);

impl<T: AsRef<str>> Serialize for Word<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let word = self.0.as_ref();
        let is_plain = |number: &f64| number.to_string() == word && number.fract() != 0.0 && number.abs() >= 1e-4;
        if let Some(whole) = word.parse::<i64>().ok().filter(|whole| whole.to_string() == word) {
            serializer.serialize_i64(whole)
        } else if let Some(number) = word.parse::<f64>().ok().filter(|number| number.is_finite()).filter(is_plain) {
            serializer.serialize_f64(number)
        } else if word.contains(|letter: char| !letter.is_alphanumeric() && !" -.:/$!?'()".contains(letter)) {
            // Quotes keep the reader from mending commas, curly quotes and odd spaces.
            serde_saphyr::DoubleQuoted(word).serialize(serializer)
        } else {
            serializer.serialize_str(word)
        }
    }
}

/// JSON with people's words in it, which must read back as they are.
pub struct Texts<'a>(pub &'a serde_json::Value);

impl Serialize for Texts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde_json::Value::{Object, String};
        match self.0 {
            Object(map) => serializer.collect_map(map.iter().map(|(key, value)| (key, Texts(value)))),
            // The reader would take curly quotes for a word processor's, and drop them.
            String(text) if text.contains('\n') || without_curly_quotes(text) != text => {
                serde_saphyr::DoubleQuoted(text.as_str()).serialize(serializer)
            }
            other => other.serialize(serializer),
        }
    }
}

impl Serialize for Node {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.value {
            Value::Empty => serializer.serialize_none(),
            Value::Scalar(lines) if is_plain_lines(lines) => serde_saphyr::LitStr(lines).serialize(serializer),
            Value::Scalar(word) => Word(word).serialize(serializer),
            Value::List(items) => serializer.collect_seq(items),
            Value::Map(entries) => serializer.collect_map(entries.iter().map(|entry| (&entry.key, &entry.node))),
        }
    }
}

/// Whether a text of several lines, such as a script, can be written line by line and read back.
fn is_plain_lines(text: &str) -> bool {
    let has_odd_blank = text.contains(|letter: char| is_odd_blank(letter) || (letter.is_control() && letter != '\n'));
    !has_odd_blank && text.strip_suffix('\n').is_some_and(|lines| !lines.is_empty() && lines.trim() == lines)
}
