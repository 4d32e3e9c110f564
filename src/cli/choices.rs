//! The words that the command line has for the library's enums.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::arena::archive::Dialect;
use crate::arena::schema::FileKind;
use crate::games::catalog::cards::Slips;
use crate::teach::learn::Opponent;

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
        &[Self::Strategy, Self::Tournament, Self::Block]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Strategy => "strategy",
            Self::Tournament => "tournament",
            Self::Block => "block",
        }))
    }
}

impl ValueEnum for Opponent {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Random, Self::Watchful, Self::Perfect]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Random => PossibleValue::new("random").help("Plays any move"),
            Self::Watchful => PossibleValue::new("watchful")
                .help("Takes a win and avoids a loss that is one move away, and otherwise plays any move"),
            Self::Perfect => PossibleValue::new("perfect").help("Plays any of the best moves"),
        })
    }
}

impl ValueEnum for Slips {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Cards, Self::Squares]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Cards => PossibleValue::new("cards"),
            Self::Squares => PossibleValue::new("squares"),
        })
    }
}
