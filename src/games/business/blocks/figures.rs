//! What scripts know of the market.

use super::sight::Sight;
use super::target::figure_named;

/// A script's name for it, and the blocks'.
const SHARED_WITH_BLOCKS: [(&str, &str); 13] = [
    ("my_last", "my-last"),
    ("rival_last", "rival-last"),
    ("rival_least", "cheapest-rival"),
    ("rival_most", "dearest-rival"),
    ("rival_average", "rival-average"),
    ("cost", "my-cost"),
    ("best_reply", "best-reply"),
    ("equilibrium", "equilibrium"),
    ("best_common", "best-common"),
    ("list_price", "list-price"),
    ("fighting_price", "fighting-price"),
    ("lowest", "lowest"),
    ("highest", "highest"),
];

impl Sight<'_> {
    /// What is not known is -1.
    pub fn figures(&self) -> Vec<(&'static str, f64)> {
        let own = [
            ("choice", Some(self.value())),
            ("step", Some(self.game.economy.steps.step())),
            ("rivals", Some(self.rivals_in_business() as f64)),
            ("rounds_left", self.rounds_left()),
            ("share", Some(self.market_share())),
            ("even_share", Some(self.even_share())),
            ("last_price", self.last_price()),
            ("last_profit", Some(self.me.last.cents as f64 / 100.0)),
            ("cash", Some(self.cash(self.me))),
            ("rival_cash", Some(self.rivals_cash())),
        ];
        let shared = SHARED_WITH_BLOCKS.map(|(name, word)| (name, figure_named(word).and_then(|figure| figure(self))));
        own.into_iter().chain(shared).map(|(name, figure)| (name, figure.unwrap_or(-1.0))).collect()
    }
}
