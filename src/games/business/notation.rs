//! A scenario as one line, and as a map in a file.

use serde_json::Value;

use super::dial::Dial;
use super::label::Label;
use super::scenario::Scenario;
use super::trade::Trade;
use crate::base::number;
use crate::base::spelling::{canonical, shortened, with_hint};
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Fields, Node, Reader};

/// Of a scenario as one line. It has room for the longest story, and every setting with the longest of numbers.
const MOST_BYTES: usize = 10_000;
pub const BASED_ON: &str = "based-on";

/// Finds the scenario that a name stands for. [`Scenario::named`] knows the bundled ones.
pub type Finder<'a> = &'a dyn Fn(Trade, &str) -> Result<Scenario, Text>;

impl Trade {
    /// Of all that a scenario can set.
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        Label::ALL.into_iter().map(Label::key).chain(self.dials().map(Dial::key))
    }
}

impl Scenario {
    /// A bundled scenario's name, settings such as `cost=3`, or the one and then the others, with commas between.
    /// A value in double quotes may hold anything, with JSON's escapes.
    pub fn parse(trade: Trade, typed: &str) -> Result<Self, Text> {
        Self::standard(trade).changed_by(typed, &Self::named)
    }

    /// A name at the start of the line takes this one's place.
    pub fn changed_by(self, typed: &str, find: Finder<'_>) -> Result<Self, Text> {
        if typed.len() > MOST_BYTES {
            return Err(text!("scenario-too-long", most = MOST_BYTES));
        }
        let trade = self.trade;
        let mut scenario = self;
        let mut settings = Vec::new();
        for (place, item) in items(typed).into_iter().enumerate() {
            let Some((key, value)) = item.split_once('=') else {
                if place > 0 {
                    return Err(text!("scenario-item", item = item.trim()));
                }
                scenario = find(trade, item.trim())?;
                continue;
            };
            let value = unquoted(value.trim())?;
            if let Some(label) = Label::ALL.into_iter().find(|label| label.key() == canonical(key)) {
                scenario = scenario.with_label(label, read_label(label, &value)?);
            } else if let Some(dial) = trade.dials().find(|dial| dial.key() == canonical(key)) {
                settings.push((dial, read_dial(dial, &value)?));
            } else {
                return Err(with_hint(text!("unknown-key", key = key), key, trade.keys()));
            }
        }
        scenario.with_settings(&settings).map_err(|(_, cause)| cause)
    }

    /// A line takes the place of mere settings, but only changes a market that has a name.
    pub fn base_for_line(&self) -> Self {
        if self.label(Label::Name).is_some() { self.clone() } else { Self::standard(self.trade) }
    }

    /// What [`Scenario::parse`] reads back. It names no bundled scenario, since those may change.
    pub fn in_short(&self) -> String {
        let labels = self.labels().map(|(label, words)| format!("{}={}", label.key(), Value::from(words)));
        let written = |dial: Dial, value| dial.word_for(value).map_or_else(|| number::exact(value), str::to_owned);
        let dials = self.changes().map(|(dial, value)| format!("{}={}", dial.key(), written(dial, value)));
        labels.chain(dials).collect::<Vec<_>>().join(",")
    }

    /// From a file's `scenario`: a name, or a map of changes to this one. After a complaint it is this one.
    pub fn read(self, reader: &mut Reader, node: &Node) -> Self {
        self.read_with(reader, node, &Self::named)
    }

    pub fn read_with(self, reader: &mut Reader, node: &Node, find: Finder<'_>) -> Self {
        let trade = self.trade;
        if matches!(node.value, yaml::Value::Scalar(_)) {
            let base = self.base_for_line();
            return reader.parsed(node, |typed| base.changed_by(typed, find)).unwrap_or(self);
        }
        let problems_before = reader.problems.len();
        let fields = reader.fields(node, &trade.keys().chain([BASED_ON]).collect::<Vec<_>>());
        let scenario = self.read_fields(reader, &fields, node.line, find);
        if reader.problems.len() > problems_before { self } else { scenario }
    }

    /// From a map that may have other keys as well. It begins at `line`.
    pub fn read_fields(&self, reader: &mut Reader, fields: &Fields<'_>, line: u32, find: Finder<'_>) -> Self {
        let problems_before = reader.problems.len();
        let base = fields.get(BASED_ON).and_then(|node| reader.parsed(node, |name| find(self.trade, name)));
        let mut scenario = base.unwrap_or_else(|| self.clone());
        for label in Label::ALL {
            let Some(node) = fields.get(label.key()) else { continue };
            if let Some(words) = reader.parsed(node, |typed| read_label(label, typed)) {
                scenario = scenario.with_label(label, words);
            }
        }
        let mut settings = Vec::new();
        for dial in self.trade.dials() {
            let Some(node) = fields.get(dial.key()) else { continue };
            settings.extend(reader.parsed(node, |typed| read_dial(dial, typed)).map(|value| (dial, value)));
        }
        match scenario.with_settings(&settings) {
            _ if reader.problems.len() > problems_before => {}
            Ok(scenario) => return scenario,
            Err((dial, cause)) => reader.complain(fields.get(dial.key()).map_or(line, |node| node.line), cause),
        }
        self.clone()
    }

    /// What [`Scenario::read`] reads back.
    pub fn to_json(&self) -> Value {
        let labels = self.labels().map(|(label, words)| (label.key().to_owned(), Value::from(words)));
        let written = |dial: Dial, value| dial.word_for(value).map_or_else(|| number::json(value), Value::from);
        let dials = self.changes().map(|(dial, value)| (dial.key().to_owned(), written(dial, value)));
        Value::Object(labels.chain(dials).collect())
    }
}

/// Splits at the commas, except at those in a quoted value.
fn items(typed: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    let mut letters = typed.char_indices();
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' if is_quoted => {
                letters.next();
            }
            '"' => is_quoted = !is_quoted && typed[start..at].trim_end().ends_with('='),
            ',' if !is_quoted => {
                items.push(&typed[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    items.push(&typed[start..]);
    items
}

fn unquoted(value: &str) -> Result<String, Text> {
    if !value.starts_with('"') {
        return Ok(value.to_owned());
    }
    serde_json::from_str(&value.replace('\n', "\\n")).map_err(|_| text!("scenario-quotes", value = shortened(value)))
}

fn read_label(label: Label, typed: &str) -> Result<String, Text> {
    label.read(typed).map_err(|cause| text!("bad-parameter", name = label.key(), cause = cause))
}

fn read_dial(dial: Dial, typed: &str) -> Result<Option<f64>, Text> {
    dial.read(typed, number::parse).map_err(|cause| text!("bad-parameter", name = dial.key(), cause = cause))
}
