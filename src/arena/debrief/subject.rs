//! What the firms of a market compete with.

use crate::engine::game::MarketDecision;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Prices,
    Quantities,
    Cooperation,
    /// Several decisions in each round, of which the price is one.
    Venture,
}

impl Subject {
    pub fn of(decisions: &[MarketDecision]) -> Self {
        match decisions {
            [only] if only.key == "price" => Self::Prices,
            [only] if only.key == "quantity" => Self::Quantities,
            [_] => Self::Cooperation,
            _ => Self::Venture,
        }
    }

    /// For messages, which choose their words by it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Prices => "prices",
            Self::Quantities => "quantities",
            Self::Cooperation => "cooperation",
            Self::Venture => "venture",
        }
    }

    /// The higher it is, the more an option leaves to the rivals: a high price, a small quantity, or cooperation.
    pub fn mildness(self, option: usize) -> i32 {
        match self {
            Self::Prices | Self::Venture => option as i32,
            Self::Quantities | Self::Cooperation => -(option as i32),
        }
    }
}

/// The place of the decision that a price war is fought with.
pub fn main_decision(decisions: &[MarketDecision]) -> usize {
    decisions.iter().position(|decision| decision.key == "price").unwrap_or(0)
}
