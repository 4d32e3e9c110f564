//! What the firm that is to decide knows and expects: the settled quarters, and its own decisions so far.

use super::decision::{Decision, Plan};
use super::firm::{Books, Firm};
use super::model::{Model, amount, cents};
use crate::engine::game::PerSeat;

#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub model: &'a Model,
    pub books: &'a Books,
}

/// How many per cent `part` is of `whole`.
fn percent(part: f64, whole: f64) -> Option<f64> {
    (whole > 0.0).then(|| 100.0 * part / whole)
}

impl<'a> Outlook<'a> {
    pub fn me(self) -> &'a Firm {
        &self.books.firms[self.books.mover]
    }

    /// My choice last quarter.
    pub fn last(self, decision: Decision) -> f64 {
        self.model.value(self.me().plan, decision)
    }

    pub fn quarter(self) -> u16 {
        self.books.quarters + 1
    }

    /// As in the last quarter, since a shock comes as a surprise.
    fn knows_of_shock(self) -> bool {
        self.model.is_shocked(self.books.quarters)
    }

    pub fn unit_cost(self) -> f64 {
        self.model.unit_cost(self.knows_of_shock())
    }

    /// In per cent, this quarter.
    pub fn maturity(self) -> f64 {
        100.0 * self.model.maturity(self.quarter())
    }

    /// Those that are in the market.
    pub fn rivals(self) -> impl Iterator<Item = &'a Firm> {
        let others = self.books.firms.iter().enumerate().filter(move |(place, _)| *place != self.books.mover);
        others.map(|(_, firm)| firm).filter(|firm| firm.is_in_market())
    }

    fn rivals_choices(self, decision: Decision) -> impl Iterator<Item = f64> {
        self.rivals().map(move |rival| self.model.value(rival.plan, decision))
    }

    pub fn rivals_lowest(self, decision: Decision) -> Option<f64> {
        self.rivals_choices(decision).reduce(f64::min)
    }

    pub fn rivals_highest(self, decision: Decision) -> Option<f64> {
        self.rivals_choices(decision).reduce(f64::max)
    }

    pub fn rivals_average(self, decision: Decision) -> Option<f64> {
        let count = self.rivals().count();
        (count > 0).then(|| self.rivals_choices(decision).sum::<f64>() / count as f64)
    }

    /// A price in per cent of mine last quarter.
    pub fn against_my_price(self, price: Option<f64>) -> Option<f64> {
        percent(price?, self.last(Decision::Price))
    }

    /// For how many quarters my cash lasts if it flows out as it last did.
    pub fn runway(self) -> f64 {
        let Firm { cash, last, .. } = self.me();
        if last.cash_flow < 0 { *cash as f64 / -last.cash_flow as f64 } else { f64::INFINITY }
    }

    pub fn credit(self) -> f64 {
        self.model.steps(Decision::Loan).value(self.model.last_option(Decision::Loan))
    }

    pub fn revenue(self) -> f64 {
        f64::from(self.me().last.sales) * self.last(Decision::Price)
    }

    pub fn capacity_used(self) -> Option<f64> {
        percent(self.me().last.sales.into(), self.last(Decision::Capacity))
    }

    /// In per cent of my demand.
    pub fn lost_sales(self) -> Option<f64> {
        let last = self.me().last;
        percent((last.demand - last.sales).into(), last.demand.into())
    }

    /// Of my sales, in per cent.
    pub fn growth(self) -> Option<f64> {
        percent(self.me().last.sales.into(), self.me().sales_before_last.into()).map(|grown| grown - 100.0)
    }

    /// In per cent of all sales.
    pub fn share(self) -> f64 {
        let all: u32 = self.books.firms.iter().map(|firm| firm.last.sales).sum();
        percent(self.me().last.sales.into(), all.into()).unwrap_or(0.0)
    }

    /// In per cent, before this quarter's advertising.
    pub fn awareness(self) -> f64 {
        100.0 * self.model.awareness(self.me().brand)
    }

    /// With my decisions so far, if I am in the market and the rivals repeat their last quarter.
    pub fn expected_demand(self) -> u32 {
        let mut plan = self.me().waiting;
        plan[Decision::Capacity] = 1;
        let mut pulls = PerSeat::new();
        pulls.push(self.model.pull(self.me(), plan));
        pulls.extend(self.rivals().map(|rival| self.model.pull(rival, rival.plan)));
        Model::demands(&pulls, self.model.customers(self.quarter(), self.knows_of_shock()))[0]
    }

    /// From 0 to 1, with this quarter's advertising.
    pub fn expected_awareness(self) -> f64 {
        self.model.awareness(self.me().brand + cents(self.model.value(self.me().waiting, Decision::Advertising)))
    }

    /// After the quarter.
    pub fn expected_cash(self, plan: Plan, demand: u32) -> i64 {
        self.model.after_quarter(self.me(), plan, demand, self.knows_of_shock()).cash
    }

    /// The smallest loan that leaves me this much cash, if demand is as expected. Or else the largest.
    pub fn loan_to_keep(self, reserve: f64) -> u8 {
        let demand = self.expected_demand();
        let is_enough = |loan: &u8| {
            let mut plan = self.me().waiting;
            plan[Decision::Loan] = *loan;
            amount(self.expected_cash(plan, demand)) >= reserve
        };
        let largest = self.model.last_option(Decision::Loan);
        (0..largest).find(is_enough).unwrap_or(largest)
    }
}
