//! What tournaments and scripts learn about the venture.

use super::decision::Decision;
use super::firm::{Books, Firm};
use super::first_offer::Trial;
use super::model::amount;
use super::rules::{Venture, next_in_business};
use super::targets;
use crate::base::text::Text;
use crate::engine::game::{
    Game, HasMarket, HasSeveralDecisions, MarketDecision, MarketOption, MarketRound, Move, PerSeat, Takings, Trading,
};

impl HasMarket<Books> for Venture {
    fn decisions(&self) -> Vec<MarketDecision> {
        let described = |decision: Decision| {
            let option = |option: u8| MarketOption {
                stands_for: decision.move_for(option),
                value: self.model.steps(decision).value(option),
                label: self.label(decision, option),
            };
            let options = (0..=self.model.last_option(decision)).map(option).collect();
            MarketDecision { key: decision.key(), title: decision.title(), options }
        };
        Decision::ALL.map(described).into()
    }

    fn rounds_settled(&self, books: &Books) -> u32 {
        books.quarters.into()
    }

    fn last_round(&self, books: &Books) -> MarketRound {
        let trading = |firm: &Firm| Trading {
            options: firm.plan.0.map(usize::from).into(),
            price: firm.plan.is_in_market().then(|| self.model.value(firm.plan, Decision::Price)),
            sales: firm.last.sales.into(),
            cents: firm.last.profit,
            cash_in_cents: Some(firm.cash),
            went_bust: firm.is_bust,
        };
        books.firms.iter().map(|firm| (!firm.sat_out).then(|| trading(firm))).collect()
    }

    fn takings(&self, books: &Books) -> Takings {
        let earned = books.firms.iter().map(|firm| firm.profit).collect();
        let cents = if books.is_over { earned } else { self.after_forfeit(books, earned) };
        Takings { cents, is_bust: books.firms.iter().map(|firm| firm.is_bust).collect() }
    }

    /// What is not known yet is -1.
    fn figures(&self, books: &Books, candidate: Move) -> Vec<(&'static str, f64)> {
        let outlook = self.outlook_in(books);
        let me = outlook.me();
        let (decision, deal) = self.deal(candidate);
        let figures = [
            ("decision", Some(f64::from(decision as u8 + 1))),
            ("choice", Some(self.model.steps(decision).value(deal.meant))),
            ("my_last", Some(outlook.last(decision))),
            ("rival_last", outlook.rivals_average(decision)),
            ("rival_least", outlook.rivals_lowest(decision)),
            ("rival_most", outlook.rivals_highest(decision)),
            ("rivals", Some(outlook.rivals().count() as f64)),
            ("rounds_left", self.quarters_left(outlook)),
            ("cost", Some(outlook.unit_cost())),
            ("worth", Some(self.model.worth(me.waiting))),
            ("market_size", Some(outlook.maturity())),
            ("awareness", Some(outlook.awareness())),
            ("capacity", Some(outlook.last(Decision::Capacity))),
            ("demand", Some(me.last.demand.into())),
            ("expected_demand", Some(outlook.expected_demand().into())),
            ("sales", Some(me.last.sales.into())),
            ("share", Some(outlook.share())),
            ("last_profit", Some(amount(me.last.profit))),
            ("cash", Some(amount(me.cash))),
            ("debt", Some(outlook.last(Decision::Loan))),
            ("runway", Some(outlook.runway()).filter(|quarters| quarters.is_finite())),
        ];
        figures.map(|(name, figure)| (name, figure.unwrap_or(-1.0))).into()
    }
}

impl HasSeveralDecisions<Books> for Venture {
    fn decision_due(&self, books: &Books) -> &'static str {
        books.due.key()
    }

    fn fallback(&self, books: &Books) -> Move {
        books.due.move_for(targets::fallback(self.outlook_in(books)))
    }

    fn fallback_in_words(&self, books: &Books) -> Text {
        targets::fallback_in_words(self.outlook_in(books))
    }

    fn first_offer(&self) -> Vec<usize> {
        let firm = self.start().firms[0];
        let trial = Trial { model: &self.model, firm, rivals: self.seats() - 1, quarters: self.quarters[1] };
        self.first_offer.get_or_init(|| trial.safest_plan()).0.map(usize::from).into()
    }
}

impl Venture {
    /// Giving up must not pay, nor leave the rivals in the valley. So the mover loses its capital and all its credit,
    /// and the rivals play on by the fallbacks, where that brings them more.
    fn after_forfeit(&self, books: &Books, mut cents: PerSeat<i64>) -> PerSeat<i64> {
        let loser = books.mover;
        let mut later = Books { due: Decision::default(), ..*books };
        later.firms[loser].is_bust = true;
        for firm in &mut later.firms {
            firm.waiting = firm.plan;
        }
        let first = next_in_business(&later, 0);
        (later.mover, later.is_over) = (first.unwrap_or(0), first.is_none());
        let end = self.quarters[0].max(books.quarters + 1);
        while !later.is_over && later.quarters < end {
            later = self.play(&later, self.fallback(&later));
        }
        for (cents, firm) in cents.iter_mut().zip(&later.firms) {
            *cents = firm.profit.max(*cents);
        }
        let ruin = -self.model.capital - super::model::cents(self.outlook_in(books).credit());
        cents[loser] = cents.iter().copied().fold(ruin, i64::min);
        cents
    }
}
