//! A price or a quantity as a block names it, such as “the cheapest rival's last price, less one step”.

use super::sight::Sight;
use crate::engine::strategy::declaration::Arguments;

/// `None` if it is not known, as the past is not in the first round.
pub type Figure = fn(&Sight<'_>) -> Option<f64>;

/// The figure that one of a block's choices stands for.
pub fn figure_named(word: &str) -> Option<Figure> {
    let figure: Figure = match word {
        "rival-last" | "average" => |sight| sight.rivals_last(),
        "cheapest-rival" | "smallest-rival" | "cheapest" | "smallest" => |sight| sight.rivals_least(),
        "dearest-rival" | "largest-rival" | "dearest" | "largest" => |sight| sight.rivals_most(),
        "total" => |sight| sight.rivals_total(),
        "rival-average" => |sight| sight.rivals_over_all_rounds(),
        "my-last" => |sight| sight.my_last(),
        "my-cost" => |sight| Some(sight.cost()),
        "best-reply" => |sight| sight.best_reply(),
        "equilibrium" => equilibrium,
        "best-common" => |sight| Some(sight.game.landmarks().best_common(sight.rounds)),
        "list-price" => |sight| Some(sight.game.landmarks().list_price),
        "fighting-price" => {
            |sight| Some(sight.game.landmarks().fighting_price(&sight.game.economy, sight.seat, sight.rounds))
        }
        "lowest" => |sight| Some(sight.game.economy.value(0)),
        "highest" | "capacity" => |sight| Some(sight.game.economy.value(sight.game.economy.choices - 1)),
        _ => return None,
    };
    Some(figure)
}

/// In the rare market that has none, the best common choice stands in.
fn equilibrium(sight: &Sight<'_>) -> Option<f64> {
    let landmarks = sight.game.landmarks();
    Some(landmarks.equilibrium(sight.seat, sight.rounds).unwrap_or(landmarks.best_common(sight.rounds)))
}

/// A number as it was typed, or one of the market's figures.
#[derive(Clone, Copy)]
pub enum Amount {
    Number(f64),
    Figure(Figure),
}

impl Amount {
    /// `choice` is the parameter that names a figure, and `number` the one that counts otherwise.
    pub fn read(arguments: &Arguments, choice: &str, number: &str) -> Self {
        let typed = Self::Number(arguments.number(number));
        figure_named(arguments.word(choice)).map_or(typed, Self::Figure)
    }

    pub fn value(self, sight: &Sight<'_>) -> Option<f64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Figure(figure) => figure(sight),
        }
    }
}

/// What the `plus` and `unit` parameters add to a figure.
#[derive(Clone, Copy)]
pub struct Offset {
    plus: f64,
    unit: Unit,
}

#[derive(Clone, Copy)]
enum Unit {
    Amount,
    Steps,
    Percent,
    PercentOfListMargin,
}

impl Offset {
    pub fn read(arguments: &Arguments) -> Self {
        let unit = match arguments.word("unit") {
            "steps" => Unit::Steps,
            "percent" => Unit::Percent,
            "list-margin" => Unit::PercentOfListMargin,
            _ => Unit::Amount,
        };
        Self { plus: arguments.number("plus"), unit }
    }

    /// A typed number stays as it is.
    pub fn applied_to(self, amount: Amount, sight: &Sight<'_>) -> Option<f64> {
        let value = amount.value(sight)?;
        if matches!(amount, Amount::Number(_)) {
            return Some(value);
        }
        let added = match self.unit {
            Unit::Amount => self.plus,
            Unit::Steps => self.plus * sight.game.economy.steps.step(),
            Unit::Percent => self.plus * value / 100.0,
            Unit::PercentOfListMargin => self.plus * sight.game.landmarks().list_margin / 100.0,
        };
        Some(value + added)
    }
}
