//! What tournaments and scripts learn about the market.

use super::blocks::Sight;
use super::economy::Kind;
use super::rules::{Books, Business};
use crate::base::text::{say, text};
use crate::engine::game::{
    Game, HasMarket, MarketDecision, MarketOption, MarketRound, Move, PerSeat, Seat, Takings, Trading,
};

impl HasMarket<Books> for Business {
    fn decisions(&self) -> Vec<MarketDecision> {
        let economy = &self.economy;
        let (key, title) = match economy.kind {
            Kind::Prices => ("price", text!("market-price")),
            Kind::Quantities => ("quantity", text!("market-quantity")),
            Kind::Dilemma => ("choice", text!("market-choice")),
        };
        let option = |choice: u8| MarketOption {
            stands_for: Move(choice.into()),
            value: economy.value(choice),
            label: match economy.kind {
                Kind::Dilemma => say!("move-in-prisoners-dilemma", name = economy.choice_name(choice)),
                _ => economy.choice_in_full(choice),
            },
        };
        vec![MarketDecision { key, title, options: (0..economy.choices).map(option).collect() }]
    }

    fn rounds_settled(&self, books: &Books) -> u32 {
        books.rounds.into()
    }

    fn last_round(&self, books: &Books) -> MarketRound {
        let choices: Vec<Option<u8>> =
            books.firms.iter().map(|firm| (!firm.sat_out).then_some(firm.last_choice)).collect();
        let trading = |seat: Seat| {
            let firm = &books.firms[seat.index()];
            Some(Trading {
                options: vec![choices[seat.index()]?.into()],
                price: self.economy.price_paid(seat, books.rounds, &choices, books.noise),
                sales: firm.last.sales as f64 / 100.0,
                cents: firm.last.cents,
                cash_in_cents: self.cash_in_cents.map(|start| start + firm.cents),
                went_bust: firm.is_bust,
            })
        };
        Seat::up_to(self.economy.firms).map(trading).collect()
    }

    fn takings(&self, books: &Books) -> Takings {
        let earned = books.firms.iter().map(|firm| firm.cents).collect();
        let cents = if books.is_over { earned } else { self.after_forfeit(books, earned) };
        Takings { cents, is_bust: books.firms.iter().map(|firm| firm.is_bust).collect() }
    }

    fn figures(&self, books: &Books, candidate: Move) -> Vec<(&'static str, f64)> {
        Sight::of(self, books, candidate).figures()
    }
}

impl Business {
    /// Giving up must not pay even where all make losses, nor cost the rivals the rounds that are left.
    fn after_forfeit(&self, books: &Books, mut cents: PerSeat<i64>) -> PerSeat<i64> {
        let economy = &self.economy;
        let loser = self.mover(books);
        let round = books.rounds + 1;
        let rounds_left = i64::from(self.rounds[0].saturating_sub(books.rounds).max(1));
        let worst = [round, self.rounds[1]].into_iter().flat_map(|round| {
            (0..economy.choices).flat_map(move |mine| {
                [0, economy.choices - 1].map(|theirs| economy.plain_cents(loser, round, [mine, theirs]))
            })
        });
        let mut left_to_loser = cents[loser.index()].min(0) + rounds_left * worst.fold(0, i64::min);
        let common = [economy.best_common_in(round)[0]; 2];
        for rival in Seat::up_to(economy.firms).filter(|seat| *seat != loser) {
            if !books.firms[rival.index()].is_bust {
                cents[rival.index()] += rounds_left * economy.plain_cents(rival, round, common);
            }
            left_to_loser = left_to_loser.min(cents[rival.index()]);
        }
        cents[loser.index()] = left_to_loser;
        cents
    }
}
