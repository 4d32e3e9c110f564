//! The words that make a market the trainer's own. They never change a game.

use crate::base::name;
use crate::base::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Name,
    Story,
    Product,
    Currency,
}

impl Label {
    pub const ALL: [Self; 4] = [Self::Name, Self::Story, Self::Product, Self::Currency];

    pub fn key(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Story => "story",
            Self::Product => "product",
            Self::Currency => "currency",
        }
    }

    pub fn most_letters(self) -> usize {
        match self {
            Self::Name => 60,
            Self::Story => 1000,
            Self::Product => 40,
            Self::Currency => 8,
        }
    }

    pub fn title(self) -> Text {
        Text::new(format!("label-{}", self.key()))
    }

    pub fn help(self) -> Text {
        Text::new(format!("label-{}-help", self.key()))
    }

    /// The words as they are kept and shown. Only a story has several lines.
    pub fn read(self, typed: &str) -> Result<String, Text> {
        let words = if self == Self::Story {
            let typed = typed.replace("\r\n", "\n");
            let lines: Vec<String> = typed.split(['\n', '\r', '\u{2028}', '\u{2029}']).map(name::tidy).collect();
            lines.join("\n").trim().to_owned()
        } else {
            name::tidy(typed)
        };
        let letters = words.chars().count();
        if letters > self.most_letters() {
            return Err(text!("label-too-long", letters = letters, most = self.most_letters()));
        }
        if self == Self::Currency && words.contains(|letter: char| letter.is_ascii_digit()) {
            return Err(text!("currency-with-digits", value = words));
        }
        Ok(words)
    }
}
