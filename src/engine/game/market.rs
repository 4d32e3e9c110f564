//! Games whose players are firms, and are ranked by profit.

use super::moves::Move;
use super::seat::PerSeat;
use crate::base::text::{Text, text};

/// In a round, each firm that is not bust makes all its decisions, seat after seat. The last move settles the round.
pub trait HasMarket<State>: Sync {
    /// What a firm decides in every round, in order. Every option is always legal.
    fn decisions(&self) -> Vec<MarketDecision>;

    fn rounds_settled(&self, state: &State) -> u32;

    /// The round that was settled last.
    fn last_round(&self, state: &State) -> MarketRound;

    /// Before the end: as they stand if the mover forfeits.
    fn takings(&self, state: &State) -> Takings;

    /// Named numbers for scripts, as the mover knows them.
    fn figures(&self, state: &State, candidate: Move) -> Vec<(&'static str, f64)>;
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarketDecision {
    /// Such as `price`, for files and columns.
    pub key: &'static str,
    pub title: Text,
    /// From the least to the most.
    pub options: Vec<MarketOption>,
}

impl MarketDecision {
    /// Whether each can have a button that a finger can hit, in one row on a phone.
    pub fn has_few_options(&self) -> bool {
        self.options.len() <= 7
    }

    /// Such as "Price 4". The label stands alone where it is a word, such as "Cooperate".
    pub fn option_in_words(&self, place: usize) -> Text {
        let label = &self.options[place].label;
        let is_figure = label.contains(|letter: char| letter.is_ascii_digit());
        text!(
            "market-option",
            decision = self.title.clone(),
            option = label,
            kind = if is_figure { "figure" } else { "word" }
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarketOption {
    pub stands_for: Move,
    pub value: f64,
    /// In the reader's language.
    pub label: String,
}

/// A settled round, by seat. A firm that was bust before it has no part in it.
pub type MarketRound = Vec<Option<Trading>>;

/// One firm's round.
#[derive(Clone, Debug, PartialEq)]
pub struct Trading {
    /// For each of [`HasMarket::decisions`], the place of the option that was carried out.
    pub options: Vec<usize>,
    /// What customers paid. `None` if the firm had nothing on offer, or the game has no prices.
    pub price: Option<f64>,
    pub sales: f64,
    /// The round's profit.
    pub cents: i64,
    /// After the round. `None` where money is unlimited.
    pub cash_in_cents: Option<i64>,
    pub went_bust: bool,
}

/// What the firms have earned. In hundredths, so that sums are exact and equal profits are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Takings {
    pub cents: PerSeat<i64>,
    pub is_bust: PerSeat<bool>,
}

impl Takings {
    pub fn profits(&self) -> PerSeat<f64> {
        self.cents.iter().map(|cents| *cents as f64 / 100.0).collect()
    }
}
