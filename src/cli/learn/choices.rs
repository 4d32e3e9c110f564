//! The words that `playgraph learn` has for the library's enums.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::games::tic_tac_toe::cards::Slips;
use crate::teach::learn::Opponent;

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
