//! The words that the command line has for the library's enums.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::arena::archive::Dialect;
use crate::arena::schema::FileKind;

impl ValueEnum for Dialect {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Comma, Self::Semicolon]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Comma => PossibleValue::new("comma").help("Commas and decimal points"),
            Self::Semicolon => PossibleValue::new("semicolon").help("Semicolons and decimal commas, for German Excel"),
        })
    }
}

impl ValueEnum for FileKind {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Strategy, Self::Tournament, Self::Block, Self::Market, Self::Game]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Strategy => "strategy",
            Self::Tournament => "tournament",
            Self::Block => "block",
            Self::Market => "market",
            Self::Game => "game",
        }))
    }
}
