//! A block in words: its name, its help, and the sentence that it reads as.

use fluent_bundle::{FluentArgs, FluentValue};

use super::block::Declaration;
use super::parameter::Kind;
use super::terms::Terms;
use crate::base::number;
use crate::base::spelling::canonical;
use crate::base::text::{Language, printable};
use crate::engine::strategy::{Node, bundled};

/// Who a file's "me" really is at some block. Each mock throw-in swaps the roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Roles {
    #[default]
    Plain,
    Swapped,
    /// It depends on the way that the run took.
    Mixed,
}

impl Roles {
    pub fn swapped(self) -> Self {
        match self {
            Self::Plain => Self::Swapped,
            Self::Swapped => Self::Plain,
            Self::Mixed => Self::Mixed,
        }
    }

    /// The real side that a file's `me` or `opponent` stands for. Any other word stays.
    pub fn real(self, word: &str) -> &str {
        match (self, word) {
            (Self::Swapped, "me") => "opponent",
            (Self::Swapped, "opponent") => "me",
            (Self::Mixed, "me") => "mover",
            (Self::Mixed, "opponent") => "waiter",
            _ => word,
        }
    }
}

impl Declaration {
    pub fn title(&self) -> String {
        self.wording.say("name", &FluentArgs::new()).unwrap_or_else(|| self.name.clone())
    }

    pub fn help(&self) -> String {
        self.wording.say("help", &FluentArgs::new()).unwrap_or_default()
    }

    /// What to call one of its parameters, choices or exits.
    pub fn word(&self, word: &str) -> String {
        self.word_in(word, Terms::PLAIN)
    }

    pub fn word_in(&self, word: &str, terms: &Terms) -> String {
        let (key, mut arguments) = (format!("word-{word}"), FluentArgs::new());
        arguments.set("firms", terms.firms);
        self.wording
            .say(&key, &arguments)
            .or_else(|| Language::current().phrases().say(&key, &arguments))
            .unwrap_or_else(|| word.replace('-', " "))
    }

    /// Like [`Declaration::word`], but `me` and `opponent` name the real side.
    pub fn word_for(&self, word: &str, roles: Roles) -> String {
        self.word(roles.real(word))
    }

    /// The node as a sentence, such as "Increase score by 100".
    pub fn sentence(&self, node: &Node, roles: Roles) -> String {
        self.sentence_in(node, roles, Terms::PLAIN)
    }

    pub fn sentence_in(&self, node: &Node, roles: Roles, terms: &Terms) -> String {
        self.wording
            .say("sentence", &self.fluent_arguments(node, roles, terms))
            .map_or_else(|| self.title(), |sentence| printable(&sentence))
    }

    /// What the block found when it left by `exit`, such as "two of mine to the west".
    pub fn because(&self, node: &Node, roles: Roles, exit: &str, terms: &Terms) -> Option<String> {
        let mut arguments = self.fluent_arguments(node, roles, terms);
        arguments.set("exit", roles.real(exit).to_owned());
        arguments.set("exit-word", self.word_for(exit, roles));
        self.wording.say("because", &arguments).map(|words| printable(&words))
    }

    fn fluent_arguments(&self, node: &Node, roles: Roles, terms: &Terms) -> FluentArgs<'static> {
        let mut arguments = FluentArgs::new();
        arguments.set("who", roles.real("me"));
        arguments.set("firms", terms.firms);
        for parameter in &self.parameters {
            let typed = parameter.typed_in(node).unwrap_or("?");
            let value: FluentValue<'_> = match (&parameter.kind, number::parse(typed)) {
                (Kind::Choice(_), _) if parameter.name == "who" => roles.real(&canonical(typed)).to_owned().into(),
                (Kind::Choice(_), _) => {
                    arguments.set(format!("{}-word", parameter.name), self.word_in(&canonical(typed), terms));
                    canonical(typed).into()
                }
                // Fluent selects on numbers, but would print a fraction with a point in every language.
                (Kind::Number | Kind::Whole { .. }, Ok(whole)) if whole.fract() == 0.0 && whole.abs() < 1e15 => {
                    whole.into()
                }
                (Kind::Number | Kind::Whole { .. }, Ok(fraction)) => number::show(fraction).into(),
                (Kind::Strategy, _) => bundled::title(typed).to_owned().into(),
                _ => typed.to_owned().into(),
            };
            if parameter.kind == Kind::Number {
                let forms = match number::parse(typed) {
                    Ok(amount) => [number::signed(amount), terms.money(amount), terms.signed_money(amount)],
                    Err(_) => [format!("+{typed}"), typed.to_owned(), format!("+{typed}")],
                };
                for (ending, words) in ["signed", "money", "signed-money"].into_iter().zip(forms) {
                    arguments.set(format!("{}-{ending}", parameter.name), words);
                }
            }
            arguments.set(parameter.name.clone(), value);
        }
        arguments
    }

    #[cfg(test)]
    pub fn speaks(&self, language: Language, key: &str) -> bool {
        let arguments = self.fluent_arguments(&self.node(), Roles::Plain, Terms::PLAIN);
        let said = self.wording.say_in(language, key, &arguments);
        said.is_some_and(|said| !said.contains('{'))
    }
}
