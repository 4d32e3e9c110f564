//! A measured result, and how sure it is.

use crate::base::number;
use crate::base::text::{Text, text};
use crate::games::catalog::{Ability, AnyGame};

/// What a strategy is measured in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Unit {
    /// Of the points on offer, from 0 to 1.
    #[default]
    Share,
    /// In a game.
    Profit,
}

impl Unit {
    pub fn of(game: &AnyGame) -> Self {
        if game.has(Ability::Market) { Self::Profit } else { Self::Share }
    }

    /// For messages that select on it, and for JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Share => "share",
            Self::Profit => "profit",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::Share => text!("column-share"),
            Self::Profit => text!("column-profit"),
        }
    }

    /// A profit is in the money of the game's market.
    pub fn show(self, value: f64, game: &AnyGame) -> String {
        match (self, game.market()) {
            (Self::Share, _) => number::percent(value),
            (Self::Profit, Some(market)) => market.scenario.money(value),
            (Self::Profit, None) => number::money(value),
        }
    }
}

/// A result, or a change in it. The 95% interval reaches `margin` to either side.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub margin: f64,
    pub unit: Unit,
}

impl Estimate {
    /// Of a change: whether it is more than chance.
    pub fn is_clear(self) -> bool {
        self.value.abs() > self.margin
    }

    pub fn in_words(self, game: &AnyGame) -> String {
        self.unit.show(self.value, game)
    }

    /// Of a change: in points out of 100, or in money.
    pub fn change_in_words(self, game: &AnyGame) -> String {
        match self.unit {
            Unit::Share => number::signed((self.value * 1000.0).round() / 10.0),
            Unit::Profit => {
                format!("{}{}", if self.value < 0.0 { '−' } else { '+' }, self.unit.show(self.value.abs(), game))
            }
        }
    }

    pub fn margin_in_words(self, game: &AnyGame) -> String {
        match self.unit {
            Unit::Share => format!("± {}", number::tenths(self.margin * 100.0)),
            Unit::Profit => format!("±\u{a0}{}", self.unit.show(self.margin, game)),
        }
    }

    /// Of a change, such as `+2.5 ± 1.1`.
    pub fn change_with_margin(self, game: &AnyGame) -> String {
        format!("{} {}", self.change_in_words(game), self.margin_in_words(game))
    }

    /// The interval's ends.
    pub fn ends(self) -> [f64; 2] {
        let ends = [self.value - self.margin, self.value + self.margin];
        match self.unit {
            Unit::Share => ends.map(|end| end.clamp(0.0, 1.0)),
            Unit::Profit => ends,
        }
    }
}
