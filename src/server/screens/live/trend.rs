//! The room's average price, round by round. It has no yardsticks, which would spoil finding them.

use super::words;
use crate::arena::live::LiveMarket;
use crate::base::chart::{Line, LineChart, round_marks};
use crate::base::text::say;

/// The chart has room for so many rounds from the start, so that its first points do not jump about.
const FEWEST_ROUNDS: usize = 8;

pub struct Trend {
    pub title: String,
    /// The last round's figure.
    pub latest: String,
    pub chart: LineChart,
}

impl Trend {
    /// `None` until a round is settled. A game with no prices has the average profit.
    pub fn of(market: &LiveMarket) -> Option<Self> {
        let mut title = say!("live-average-price");
        let mut values = market.averages(|trading| trading.price);
        let has_prices = values.iter().any(Option::is_some);
        if !has_prices {
            title = say!("live-average-profit");
            values = market.averages(|trading| Some(trading.cents as f64 / 100.0));
        }
        let show = |value: f64| {
            if has_prices {
                words::price(&market.game, value)
            } else {
                words::money(&market.game, (value * 100.0).round() as i64)
            }
        };
        let latest = show(*values.iter().flatten().next_back()?);

        let mut shown: Vec<f64> = values.iter().flatten().copied().collect();
        for decision in
            market.game.rules.market_decisions().iter().filter(|decision| has_prices && decision.key == "price")
        {
            shown.extend(decision.options.last().map(|dearest| dearest.value));
            shown.extend(decision.options.iter().map(|option| option.value).find(|price| *price > 0.0));
        }
        let low = shown.iter().copied().fold(f64::INFINITY, f64::min);
        let high = shown.iter().copied().fold(f64::NEG_INFINITY, f64::max);
        let marks = if low < high { round_marks(low, high) } else { round_marks(low - 1.0, high + 1.0) };
        let most_rounds = market.game.market().map_or(FEWEST_ROUNDS, |own| own.scenario.rounds()[1].into());
        let chart = LineChart {
            steps: (1..=values.len().max(FEWEST_ROUNDS.min(most_rounds))).map(|round| round.to_string()).collect(),
            steps_title: say!("live-round"),
            range: [*marks.first()?, *marks.last()?],
            marks: marks.iter().map(|mark| (*mark, show(*mark))).collect(),
            lines: vec![Line { name: String::new(), values }],
        };
        Some(Self { title, latest, chart })
    }

    pub fn in_words(&self) -> String {
        format!("{}: {}", self.title, self.latest)
    }
}
