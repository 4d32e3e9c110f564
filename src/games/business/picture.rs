//! Which charts a business game shows, and its words. Only settled rounds go into them.

use super::blocks::Sight;
use super::rules::{Books, Business};
use super::trade::Trade;
use crate::base::scene::{Layer, Palette, Rect};
use crate::base::text::{Text, say, text};
use crate::engine::game::{Artist, BoardPicture, Game, HasMarket, Marks, Move, NamedCell, Outcome, Seat};
use crate::engine::market_picture::{self, Chart, Figure, MarketCharts, MarketPicture, Timeline, firm_name};

impl Artist for Business {
    fn board(&self, moves: &[Move], marks: Marks, palette: &Palette) -> BoardPicture {
        self.picture(moves, marks).board(marks, palette)
    }

    fn token(&self, seat: Seat, area: Rect, palette: &Palette) -> Layer {
        market_picture::token(seat, area, palette)
    }

    fn cells_after(&self, moves: &[Move], marks: Marks) -> Vec<Vec<NamedCell>> {
        self.picture(moves, marks).cells(marks)
    }

    fn recap_after(&self, moves: &[Move]) -> Option<Text> {
        let (_, timeline) = self.replay(moves);
        timeline.round_in_words(timeline.rounds.len())
    }

    fn token_in_words(&self, seat: Seat) -> Text {
        firm_name(seat)
    }

    fn side_of(&self, seat: Seat) -> Option<Text> {
        Some(firm_name(seat))
    }

    /// A price has its currency, and the reader's decimal mark.
    fn gloss_of(&self, named: Move) -> Option<Text> {
        let price = || self.economy.choice_in_full(self.codes.deal(named).meant);
        (self.economy.trade == Trade::Prices).then(|| text!("move-in-price-war", name = price()))
    }

    fn comment_after(&self, moves: &[Move]) -> Option<Text> {
        let is_drawn = self.outcome(&self.replay(moves).0) == Some(Outcome::Drawn);
        is_drawn.then(|| if self.economy.firms == 2 { text!("draw-same-profit") } else { text!("market-shared-lead") })
    }

    fn outlook(&self, moves: &[Move], candidate: Move) -> Option<Text> {
        self.if_rivals_stay(&self.replay(moves).0, candidate)
    }
}

impl Business {
    fn replay(&self, moves: &[Move]) -> (Books, Timeline<'_>) {
        let money = |amount| self.scenario.money(amount);
        let mut timeline = Timeline::new(self.economy.firms, self.decisions(), Vec::new(), money);
        let mut books = self.start();
        for &next in moves {
            if !self.is_legal(&books, next) {
                break;
            }
            if self.codes.deal(next).slip != 0 {
                timeline.slips.push((timeline.rounds.len() + 1, self.mover(&books)));
            }
            books = self.play(&books, next);
            if usize::from(books.rounds) > timeline.rounds.len() {
                timeline.rounds.push(self.last_round(&books));
            }
        }
        timeline.slips.retain(|(round, _)| *round <= books.rounds.into());
        timeline.shocks.extend(self.economy.shock_round.filter(|shock| books.rounds >= *shock).map(usize::from));
        timeline.most_rounds = self.rounds[1].into();
        (books, timeline)
    }

    fn picture(&self, moves: &[Move], marks: Marks) -> MarketPicture<'_> {
        let (books, timeline) = self.replay(moves);
        let note = marks.preview.and_then(|candidate| self.if_rivals_stay(&books, candidate));
        MarketPicture {
            charts: MarketCharts {
                timeline: Timeline { viewer: marks.viewer, ..timeline },
                charts: self.charts(&books),
            },
            title: self.title(&books),
            note: note.map(|note| note.to_string()),
            mover: (!books.is_over).then(|| self.mover(&books)),
            due: 0,
        }
    }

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

    fn if_rivals_stay(&self, books: &Books, candidate: Move) -> Option<Text> {
        if books.rounds == 0 || !self.is_legal(books, candidate) {
            return None;
        }
        let profit = self.scenario.money(Sight::of(self, books, candidate).profit_if_rivals_stay(0));
        Some(match self.economy.firms {
            2 => text!("market-if-stays", profit = profit),
            _ => text!("market-if-all-stay", profit = profit),
        })
    }

    fn charts(&self, books: &Books) -> Vec<Chart> {
        let cash = self.cash_in_cents.map(|_| Figure::Cash);
        let others = match self.economy.trade {
            Trade::Prices | Trade::Venture => [cash, Some(Figure::Profit), Some(Figure::Sales)],
            Trade::Quantities => [cash, Some(Figure::Profit), Some(Figure::MarketPrice)],
            Trade::Dilemma => {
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
