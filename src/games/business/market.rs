//! What tournaments and scripts learn about the market.

use super::blocks::Sight;
use super::rules::{Books, Business};
use crate::engine::game::{Game, HasMarket, Move, Takings};

impl HasMarket<Books> for Business {
    fn takings(&self, books: &Books) -> Takings {
        let cents = if books.is_over { books.firms.map(|firm| firm.cents) } else { self.after_forfeit(books) };
        Takings { cents, is_bust: books.firms.map(|firm| firm.is_bust) }
    }

    fn figures(&self, books: &Books, candidate: Move) -> Vec<(&'static str, f64)> {
        Sight::of(self, books, candidate).figures()
    }
}

impl Business {
    /// Giving up must not pay even where all make losses, nor cost the rival the rounds that are left.
    fn after_forfeit(&self, books: &Books) -> [i64; 2] {
        let economy = &self.economy;
        let loser = self.mover(books);
        let mut cents = books.firms.map(|firm| firm.cents);
        let (lost, won) = (loser.index(), loser.other().index());
        let round = books.rounds + 1;
        let rounds_left = i64::from(self.rounds[0].saturating_sub(books.rounds).max(1));
        let plain = |seat, round, choices| economy.earnings(seat, round, choices, 0, None).cents;
        let worst = [round, self.rounds[1]].into_iter().flat_map(|round| {
            (0..economy.choices)
                .flat_map(move |mine| [0, economy.choices - 1].map(|theirs| plain(loser, round, [mine, theirs])))
        });
        if !books.firms[won].is_bust {
            cents[won] += rounds_left * plain(loser.other(), round, economy.best_common_in(round));
        }
        cents[lost] = (cents[lost].min(0) + rounds_left * worst.fold(0, i64::min)).min(cents[won]);
        cents
    }
}
