//! Takes typed values out of the tree, noting each problem and carrying on.

use super::tree::{Entry, Node, Value};
use crate::base::problem::{Error, Problem};
use crate::base::spelling::{canonical, false_punctuation, with_hint};
use crate::base::text::{Language, Text, text};
use crate::base::wording::Wording;
use crate::base::{format, limits, number};

pub struct Reader {
    file: String,
    pub problems: Vec<Problem>,
}

/// The entries of a map whose keys are fixed words.
pub struct Fields<'a> {
    line: u32,
    found: Vec<(&'static str, &'a Node)>,
}

impl<'a> Fields<'a> {
    /// A key with nothing after it counts as left out.
    pub fn get(&self, key: &str) -> Option<&'a Node> {
        self.found.iter().find(|(name, node)| *name == key && node.value != Value::Empty).map(|(_, node)| *node)
    }
}

impl Reader {
    pub fn new(file: &str) -> Self {
        Self { file: file.to_owned(), problems: Vec::new() }
    }

    pub fn complain(&mut self, line: u32, message: Text) {
        if self.problems.len() < limits::PROBLEMS {
            self.problems.push(Problem::error(&self.file, Some(line), message));
        }
    }

    /// The value that was read, unless anything was wrong.
    pub fn finish<T>(self, read: T) -> Result<T, Error> {
        if self.problems.is_empty() { Ok(read) } else { Err(self.problems.into()) }
    }

    /// Passes a value on, or notes why there is none.
    pub fn accept<T>(&mut self, line: u32, result: Result<T, Text>) -> Option<T> {
        result.map_err(|message| self.complain(line, message)).ok()
    }

    /// Refuses a file of a newer format before its unknown keys can confuse anyone.
    pub fn check_format(&mut self, root: &Node) -> Result<(), Problem> {
        let Value::Map(entries) = &root.value else {
            return Err(Problem::error(&self.file, Some(root.line), no_map(root)));
        };
        let Some(entry) = entries.iter().find(|entry| canonical(&entry.key) == "format") else { return Ok(()) };
        let found = self.parsed(&entry.node, |typed| number::parse_whole(typed, 1, u32::MAX.into()));
        format::check(found).map_err(|message| Problem::error(&self.file, Some(entry.line), message))
    }

    /// The complaint about a file of a newer format. Any other fault is left for later.
    pub fn newer_format(&mut self, root: &Node) -> Option<Problem> {
        if matches!(root.value, Value::Map(_)) { self.check_format(root).err() } else { None }
    }

    pub fn entries<'a>(&mut self, node: Option<&'a Node>) -> &'a [Entry] {
        match node {
            Some(Node { value: Value::Map(entries), .. }) => return entries,
            Some(Node { value: Value::Empty, .. }) | None => {}
            Some(other) => self.complain(other.line, no_map(other)),
        }
        &[]
    }

    pub fn fields<'a>(&mut self, node: &'a Node, known: &[&'static str]) -> Fields<'a> {
        let mut found: Vec<(&'static str, &Node)> = Vec::new();
        for entry in self.entries(Some(node)) {
            let key = canonical(&entry.key);
            match known.iter().find(|name| **name == key) {
                Some(name) if found.iter().any(|(seen, _)| seen == name) => {
                    self.complain(entry.line, text!("key-twice", key = key))
                }
                Some(name) => found.push((name, &entry.node)),
                None if let Some(message) = false_punctuation(&entry.key) => self.complain(entry.line, message),
                None => self.complain(
                    entry.line,
                    with_hint(text!("unknown-key", key = &entry.key), &key, known.iter().copied()),
                ),
            }
        }
        Fields { line: node.line, found }
    }

    pub fn required<'a>(&mut self, fields: &Fields<'a>, key: &str) -> Option<&'a Node> {
        self.accept(fields.line, fields.get(key).ok_or_else(|| text!("missing-key", key = key)))
    }

    /// A lone word counts as a list of one.
    pub fn list<'a>(&mut self, node: Option<&'a Node>) -> &'a [Node] {
        match node {
            Some(Node { value: Value::List(items), .. }) => return items,
            Some(word @ Node { value: Value::Scalar(_), .. }) => return std::slice::from_ref(word),
            Some(Node { value: Value::Empty, .. }) | None => {}
            Some(other) => self.complain(other.line, text!("expected-list")),
        }
        &[]
    }

    pub fn parsed<T>(&mut self, node: &Node, parse: impl FnOnce(&str) -> Result<T, Text>) -> Option<T> {
        match &node.value {
            Value::Scalar(typed) => self.accept(node.line, parse(typed)),
            _ => self.accept(node.line, Err(text!("expected-word"))),
        }
    }

    pub fn text(&mut self, node: Option<&Node>) -> Option<String> {
        self.parsed(node?, |typed| Ok(typed.to_owned()))
    }

    pub fn number(&mut self, node: Option<&Node>) -> Option<f64> {
        self.parsed(node?, number::parse)
    }

    pub fn whole(&mut self, node: Option<&Node>, least: u64, most: u64) -> Option<u64> {
        self.parsed(node?, |typed| number::parse_whole(typed, least, most))
    }

    /// A Fluent source for each language.
    pub fn wording(&mut self, node: Option<&Node>) -> Wording {
        let sources = node.map(|node| self.fields(node, &Language::ALL.map(Language::code)));
        Wording(Language::ALL.map(|language| {
            self.parsed(sources.as_ref()?.get(language.code())?, |source| Wording::read(language, source))
        }))
    }

    pub fn flag(&mut self, node: Option<&Node>) -> bool {
        self.choice(node, &[("true", true), ("false", false), ("yes", true), ("no", false)]).unwrap_or(false)
    }

    pub fn choice<T: Copy>(&mut self, node: Option<&Node>, choices: &[(&str, T)]) -> Option<T> {
        self.parsed(node?, |typed| {
            let word = canonical(typed);
            let names = choices.iter().map(|(name, _)| *name);
            let chosen = choices.iter().find(|(name, _)| *name == word).map(|(_, choice)| *choice);
            chosen.ok_or_else(|| with_hint(text!("unknown-choice", value = typed), typed, names))
        })
    }
}

fn no_map(node: &Node) -> Text {
    match &node.value {
        Value::Scalar(typed) if let Some(message) = false_punctuation(typed) => message,
        _ => text!("expected-map"),
    }
}
