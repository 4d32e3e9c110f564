//! The tree that a YAML file is read into.

use crate::base::spelling::canonical;

#[derive(Clone, Debug)]
pub struct Node {
    pub line: u32,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Empty,
    /// Kept as typed: only the reader knows whether `007` is a number or a name.
    Scalar(String),
    List(Vec<Node>),
    Map(Vec<Entry>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: String,
    pub line: u32,
    pub node: Node,
}

impl Node {
    pub(super) fn count_empty(&self) -> usize {
        match &self.value {
            Value::Empty => 1,
            Value::Scalar(_) => 0,
            Value::List(items) => items.iter().map(Self::count_empty).sum(),
            Value::Map(entries) => entries.iter().map(|entry| entry.node.count_empty()).sum(),
        }
    }

    pub fn has_key(&self, key: &str) -> bool {
        matches!(&self.value, Value::Map(entries) if entries.iter().any(|entry| canonical(&entry.key) == key))
    }
}

/// Lines do not count: a file that is written and read again is the same file.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (&self.key, &self.node) == (&other.key, &other.node)
    }
}
