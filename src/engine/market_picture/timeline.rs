//! The rounds that a market's charts share.

use crate::base::scene::Rect;
use crate::base::text::{Text, say, text};
use crate::engine::game::{MarketDecision, MarketRound, Seat, Trading};

/// A long game's axis grows by so many rounds at a time, or its first rounds could not be told apart.
const AXIS_STEP: usize = 25;

pub struct Timeline<'a> {
    pub firms: usize,
    pub decisions: Vec<MarketDecision>,
    pub rounds: Vec<MarketRound>,
    /// How long the game can last.
    pub most_rounds: usize,
    /// Its line and its figures stand out.
    pub viewer: Option<Seat>,
    /// The rounds, from 1, in which a shock came.
    pub shocks: Vec<usize>,
    /// The choices that came out wrong, with their rounds from 1.
    pub slips: Vec<(usize, Seat)>,
    /// By seat. A firm with none goes by its number.
    pub names: Vec<String>,
    /// Words an amount.
    pub money: Box<dyn Fn(f64) -> String + 'a>,
}

impl<'a> Timeline<'a> {
    pub fn new(
        firms: usize,
        decisions: Vec<MarketDecision>,
        rounds: Vec<MarketRound>,
        money: impl Fn(f64) -> String + 'a,
    ) -> Self {
        Self {
            firms,
            decisions,
            most_rounds: rounds.len(),
            rounds,
            viewer: None,
            shocks: Vec::new(),
            slips: Vec::new(),
            names: Vec::new(),
            money: Box::new(money),
        }
    }

    pub(super) fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::up_to(self.firms)
    }

    pub(super) fn name(&self, seat: Seat) -> String {
        self.names.get(seat.index()).cloned().unwrap_or_else(|| super::firms::firm_name(seat).to_string())
    }

    /// A firm's rounds, up to the one in which it went bust.
    pub(super) fn tradings(&self, seat: Seat) -> impl Iterator<Item = &Trading> {
        self.rounds.iter().map_while(move |round| round.get(seat.index())?.as_ref())
    }

    pub(super) fn cents_so_far(&self, seat: Seat) -> i64 {
        self.tradings(seat).map(|trading| trading.cents).sum()
    }

    pub(super) fn is_bust(&self, seat: Seat) -> bool {
        self.tradings(seat).any(|trading| trading.went_bust)
    }

    pub(super) fn amount(&self, cents: i64) -> String {
        (self.money)(cents as f64 / 100.0)
    }

    pub(super) fn rounds_on_axis(&self) -> usize {
        let settled = self.rounds.len();
        self.most_rounds.min((settled / AXIS_STEP + 1) * AXIS_STEP).max(settled).max(1)
    }

    /// The part of a chart's frame that a round has. Rounds count from 1.
    pub(super) fn strip(&self, frame: Rect, round: usize) -> Rect {
        let width = frame.width / self.rounds_on_axis() as f32;
        Rect { x: frame.x + width * (round as f32 - 1.0), width, ..frame }
    }

    pub(super) fn option_label(&self, decision: usize, trading: &Trading) -> Option<&str> {
        Some(&self.decisions.get(decision)?.options.get(*trading.options.get(decision)?)?.label)
    }

    /// What each firm did and earned in a round, from 1. The viewer's comes first.
    pub fn round_in_words(&self, round: usize) -> Option<Text> {
        let tradings = self.rounds.get(round.checked_sub(1)?)?;
        let mut seats: Vec<Seat> = self.seats().collect();
        seats.sort_by_key(|seat| Some(*seat) != self.viewer);
        let firm = |seat: Seat| match tradings.get(seat.index()) {
            Some(Some(trading)) => format!("{}: {}", self.name(seat), self.trading_in_words(trading)),
            _ => format!("{}: {}", self.name(seat), say!("market-bust")),
        };
        let firms: Vec<String> = seats.into_iter().map(firm).collect();
        Some(text!("market-cell-round", number = round, firms = firms.join(". ")))
    }

    fn trading_in_words(&self, trading: &Trading) -> String {
        let mut parts = Vec::new();
        for (place, decision) in self.decisions.iter().enumerate() {
            let option = trading.options.get(place).filter(|option| **option < decision.options.len());
            parts.extend(option.map(|option| decision.option_in_words(*option).to_string()));
        }
        parts.push(say!("market-cell-profit", profit = self.amount(trading.cents)));
        parts.extend(trading.cash_in_cents.map(|cash| say!("market-cell-cash", cash = self.amount(cash))));
        parts.extend(trading.went_bust.then(|| say!("market-bust")));
        parts.join(", ")
    }

    /// Each firm's profit so far.
    pub fn totals_in_words(&self) -> Text {
        let firm = |seat: Seat| format!("{}: {}", self.name(seat), self.amount(self.cents_so_far(seat)));
        text!("market-cell-totals", firms = self.seats().map(firm).collect::<Vec<_>>().join("; "))
    }
}
