//! The values of a block's parameters, once checked.

use std::sync::Arc;

use indexmap::IndexMap;

use crate::engine::strategy::knowledge::Knowledge;

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Word(String),
    Number(f64),
    Knowledge(Arc<Knowledge>),
}

/// A value for each of a block's parameters.
///
/// A block's code asks for them by name. A test builds every block, and fails if one asks for a name that it does
/// not declare, or never asks for one that it does.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arguments(pub IndexMap<String, Argument>);

impl Arguments {
    /// No parameter can have this name.
    pub const KNOWLEDGE: &str = "(knowledge)";

    pub fn knowledge(&self) -> Arc<Knowledge> {
        match self.0.get(Self::KNOWLEDGE) {
            Some(Argument::Knowledge(knowledge)) => knowledge.clone(),
            _ => Arc::default(),
        }
    }

    /// A parameter that the block declares. Any other name is a mistake in its code, and stops a debug build.
    pub fn word(&self, name: &str) -> &str {
        let word = self.find_word(name);
        debug_assert!(word.is_some(), "the block has no word {name}");
        word.unwrap_or_default()
    }

    /// Like [`Arguments::word`]. In a release build the mistake gives NaN, which cannot pass for 0.
    pub fn number(&self, name: &str) -> f64 {
        let number = self.find_number(name);
        debug_assert!(number.is_some(), "the block has no number {name}");
        number.unwrap_or(f64::NAN)
    }

    /// For callers that ask blocks of all kinds.
    pub fn find_word(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Argument::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn find_number(&self, name: &str) -> Option<f64> {
        match self.get(name)? {
            Argument::Number(number) => Some(*number),
            _ => None,
        }
    }

    fn get(&self, name: &str) -> Option<&Argument> {
        #[cfg(test)]
        NAMES_READ.with_borrow_mut(|names| names.insert(name.to_owned()));
        self.0.get(name)
    }
}

#[cfg(test)]
thread_local! {
    pub(super) static NAMES_READ: std::cell::RefCell<std::collections::BTreeSet<String>> = Default::default();
}
