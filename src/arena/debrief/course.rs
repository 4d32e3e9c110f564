//! Averages by round, over any firms of any markets.

use super::market::Market;
use super::subject::{Subject, main_decision};
use crate::engine::game::MarketDecision;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    sum: f64,
    pub count: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64, times: f64) {
        self.sum += value * times;
        self.count += times;
    }

    pub fn value(self) -> Option<f64> {
        (self.count > 0.0).then(|| self.sum / self.count)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Round {
    /// What customers paid. In the dilemma, 1 for each who cooperated.
    pub price: Mean,
    /// What the firms chose: the same, or their quantity.
    pub choice: Mean,
    /// A firm that is bust earns nothing.
    pub profit: Mean,
    /// Of those that were not bust before it.
    pub cash: Mean,
    /// These two are shares of all firms.
    pub selling: Mean,
    pub bust: Mean,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Course {
    pub rounds: Vec<Round>,
    /// In all rounds.
    pub choice: Mean,
    /// The first round in which a firm sold, if it ever did.
    pub entry: Mean,
    pub bust: Mean,
}

impl Course {
    /// Counts one firm so many `times`. A market in which all went bust goes on as such until the `horizon`.
    pub fn add(&mut self, market: &Market, seat: usize, decisions: &[MarketDecision], horizon: usize, times: f64) {
        let length = if market.has_ruined_all() { horizon.max(market.rounds.len()) } else { market.rounds.len() };
        self.rounds.resize(self.rounds.len().max(length), Round::default());
        let is_dilemma = Subject::of(decisions) == Subject::Cooperation;
        let options = &decisions[main_decision(decisions)].options;
        let mut is_bust = false;
        for (number, round) in self.rounds.iter_mut().take(length).enumerate() {
            let trading = market.rounds.get(number).and_then(|round| round[seat].as_ref());
            let choice = market.choices.get(number).and_then(|round| round[seat]);
            is_bust |= trading.is_some_and(|trading| trading.went_bust);
            round.bust.add(f64::from(is_bust), times);
            round.selling.add(f64::from(choice.is_some() && !is_bust), times);
            if number < market.rounds.len() {
                round.profit.add(trading.map_or(0.0, |trading| trading.cents as f64 / 100.0), times);
            }
            if let Some(cents) = trading.and_then(|trading| trading.cash_in_cents) {
                round.cash.add(cents as f64 / 100.0, times);
            }
            if let Some(choice) = choice {
                let value = if is_dilemma { f64::from(choice.done == 0) } else { options[choice.done].value };
                round.choice.add(value, times);
                round.price.add(trading.and_then(|trading| trading.price).unwrap_or(value), times);
                self.choice.add(value, times);
            }
        }
        if let Some(before) = market.choices.iter().position(|round| round[seat].is_some()) {
            self.entry.add(before as f64 + 1.0, times);
        }
        self.bust.add(f64::from(is_bust), times);
    }

    /// How many rounds a quarter of the markets reached. The average of fewer says little about the room.
    pub fn rounds_to_show(&self) -> usize {
        let all = self.rounds.first().map_or(0.0, |round| round.profit.count);
        self.rounds.iter().take_while(|round| 4.0 * round.profit.count >= all).count()
    }

    pub fn series(&self, rounds: usize, figure: fn(&Round) -> Mean) -> Vec<Option<f64>> {
        (0..rounds).map(|number| figure(self.rounds.get(number)?).value()).collect()
    }
}
