//! Which charts a business game shows, and its words. Only settled rounds go into them.

use super::blocks::Sight;
use super::charted::Charted;
use super::economy::Kind;
use super::rules::{Books, Business};
use crate::base::text::{Text, say, text};
use crate::engine::game::{Game, HasMarket, MarketReplay, Marks, Move, Seat};
use crate::engine::market_picture::{Chart, Figure, MarketCharts, MarketPicture, Timeline};

impl Charted for Business {
    fn timeline(&self, replay: &MarketReplay<Books>) -> Timeline<'_> {
        let shock = self.economy.shock_round.filter(|shock| *shock <= replay.now.rounds);
        Timeline {
            most_rounds: self.rounds[1].into(),
            shocks: shock.into_iter().map(usize::from).collect(),
            ..Timeline::new(self.seats(), self.decisions(), replay.rounds(self), |amount| self.scenario.money(amount))
        }
    }

    fn picture<'a>(&self, replay: &MarketReplay<Books>, timeline: Timeline<'a>, marks: Marks) -> MarketPicture<'a> {
        let books = &replay.now;
        let prospect = marks.preview.and_then(|candidate| self.prospect(books, candidate));
        MarketPicture {
            charts: MarketCharts { timeline, charts: self.charts(books) },
            title: self.title(books),
            note: prospect.map(|words| words.to_string()),
            mover: (!books.is_over).then(|| self.mover(books)),
            due: 0,
        }
    }

    /// Each firm that has a part in a round makes one move in it.
    fn slips(&self, timeline: &Timeline<'_>, moves: &[Move]) -> Vec<(usize, Seat)> {
        let mut moves = moves.iter();
        let mut slips = Vec::new();
        for (round, tradings) in (1..).zip(&timeline.rounds) {
            for (seat, trading) in Seat::ALL.into_iter().zip(tradings) {
                if trading.is_some() && moves.next().is_some_and(|played| self.codes.deal(*played).slip != 0) {
                    slips.push((round, seat));
                }
            }
        }
        slips
    }

    fn prospect(&self, books: &Books, candidate: Move) -> Option<Text> {
        if books.rounds == 0 || !self.is_legal(books, candidate) {
            return None;
        }
        let profit = self.scenario.money(Sight::of(self, books, candidate).profit_if_rivals_stay(0));
        Some(match self.economy.firms {
            2 => text!("market-if-stays", profit = profit),
            _ => text!("market-if-all-stay", profit = profit),
        })
    }

    /// A price has its currency, and the reader's decimal mark.
    fn gloss(&self, named: Move) -> Option<Text> {
        let price = || self.economy.choice_in_full(self.codes.deal(named).meant);
        (self.economy.kind == Kind::Prices).then(|| text!("move-in-price-war", name = price()))
    }

    fn draw_in_words(&self) -> Text {
        if self.economy.firms == 2 { text!("draw-same-profit") } else { text!("market-shared-lead") }
    }
}

impl Business {
    fn title(&self, books: &Books) -> String {
        let [fewest, most] = self.rounds.map(u32::from);
        let round = u32::from(books.rounds) + 1;
        if books.is_over {
            say!("market-after", rounds = round - 1)
        } else if fewest == most {
            say!("market-round-of", round = round, rounds = most)
        } else {
            say!("round-number", number = round)
        }
    }

    fn charts(&self, books: &Books) -> Vec<Chart> {
        let cash = self.cash_in_cents.map(|_| Figure::Cash);
        let others = match self.economy.kind {
            Kind::Prices => [cash, Some(Figure::Profit), Some(Figure::Sales)],
            Kind::Quantities => [cash, Some(Figure::Profit), Some(Figure::MarketPrice)],
            Kind::Dilemma => {
                let choices = Chart { title: Some(say!("market-choices")), ..Figure::EitherOr(0).into() };
                return vec![choices, Figure::ProfitSoFar.into()];
            }
        };
        let choices = Chart { levels: self.levels(books), ..Figure::Decision(0).into() };
        [choices].into_iter().chain(others.into_iter().flatten().map(Chart::from)).collect()
    }

    /// The equilibrium and the best common choice. Before the end, they would spoil finding them.
    fn levels(&self, books: &Books) -> Vec<(f64, String)> {
        let economy = &self.economy;
        if !books.is_over || economy.shock_round.is_some() {
            return Vec::new();
        }
        let equilibrium = self.scenario.equilibrium().map(|found| found.choices[0]);
        let common = (Some(economy.best_common_in(1)), economy.best_common_title().to_string());
        let mut levels = Vec::new();
        for (choices, name) in [(equilibrium, say!("yardstick-equilibrium")), common] {
            if let Some(choices) = choices
                && choices.iter().all(|choice| *choice == choices[0])
            {
                levels.push((economy.value(choices[0]), name));
            }
        }
        levels
    }
}
