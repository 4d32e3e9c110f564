//! A block's parameters.

use indexmap::IndexMap;

use super::arguments::Argument;
use super::pattern::Pattern;
use crate::base::number;
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::engine::ability::Ability;
use crate::engine::strategy::{Knob, Node};

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub kind: Kind,
    /// What a file that leaves it out means. Without one, it must be given.
    pub default: Option<String>,
    /// What the editor fills in where there is no default.
    pub(super) suggest: Option<String>,
    /// Choices that need a loop around the block, with that loop's block.
    pub only_inside: IndexMap<String, String>,
    /// Choices that never apply unless the game has these abilities.
    pub needs: IndexMap<String, Vec<Ability>>,
    /// The choices of the block's first parameter with which this one matters. Empty for all.
    pub(super) only_with: Vec<String>,
    /// Other parameters, with those of their choices that leave this one no part.
    pub(super) unless: IndexMap<String, Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Choice(Vec<String>),
    Number,
    Whole { min: u64, max: u64 },
    Strategy,
    Pattern,
    Text,
}

impl Parameter {
    pub fn suggestion(&self) -> Option<&str> {
        self.suggest.as_deref().or(self.default.as_deref())
    }

    /// The node's value as typed, or the default.
    pub fn typed_in<'a>(&'a self, node: &'a Node) -> Option<&'a str> {
        node.with.get(&self.name).or(self.default.as_ref()).map(String::as_str)
    }

    pub fn read(&self, typed: &str, knobs: &IndexMap<String, Knob>) -> Result<Argument, Text> {
        let digits = || match typed.trim().strip_prefix('$') {
            None => Ok(typed.to_owned()),
            Some(name) => knobs.get(name).map(|knob| number::exact(knob.value)).ok_or_else(|| {
                with_hint(text!("unknown-knob", name = name), name, knobs.keys().take(100).map(String::as_str))
            }),
        };
        match &self.kind {
            Kind::Choice(choices) if choices.contains(&canonical(typed)) => Ok(Argument::Word(canonical(typed))),
            Kind::Choice(choices) => {
                Err(with_hint(text!("unknown-choice", value = typed), typed, choices.iter().map(String::as_str)))
            }
            Kind::Number => {
                let digits = digits()?;
                // A whole number may have its thousands set apart, as in `1 200`.
                let grouped =
                    |cause| number::parse_whole(&digits, 0, u64::MAX).map(|whole| whole as f64).or(Err(cause));
                number::parse(&digits).or_else(grouped).map(Argument::Number)
            }
            Kind::Whole { min, max } => {
                number::parse_whole(&digits()?, *min, *max).map(|whole| Argument::Number(whole as f64))
            }
            Kind::Pattern => Pattern::parse(typed).map(|pattern| Argument::Word(pattern.to_string())),
            Kind::Strategy | Kind::Text => Ok(Argument::Word(typed.to_owned())),
        }
    }
}
