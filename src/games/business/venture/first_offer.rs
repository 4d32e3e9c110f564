//! The plan that a person is offered first. It is a modest one, which lasts even if it is never changed.

use super::decision::{Decision, Plan};
use super::firm::Firm;
use super::model::{Model, cents};
use super::targets::USUAL_AWARENESS;
use crate::engine::game::PerSeat;

/// In steps. More would be no modest plan.
const MOST_ADVERTISING: u8 = 2;
const MOST_CAPACITY: u8 = 6;
/// Of a long list of prices, about so many are tried.
const PRICES_TRIED: usize = 16;

/// A firm that keeps to one plan among ordinary rivals, with no luck and no shock.
pub struct Trial<'a> {
    pub model: &'a Model,
    /// As it is founded.
    pub firm: Firm,
    pub rivals: usize,
    pub quarters: u16,
}

impl Trial<'_> {
    /// The one that keeps most cash at the bottom of the valley. Where none lasts, the firm waits outside the market.
    pub fn safest_plan(&self) -> Plan {
        let last = |decision| self.model.last_option(decision);
        let mut plans = Vec::new();
        for quality in 0..=last(Decision::Quality) {
            for price in (0..=last(Decision::Price)).step_by(usize::from(last(Decision::Price)) / PRICES_TRIED + 1) {
                for advertising in 1..=MOST_ADVERTISING {
                    for capacity in 1..=MOST_CAPACITY {
                        let wanted = Plan([quality, price, advertising, capacity, last(Decision::Loan)]);
                        plans.push(Plan(Decision::ALL.map(|decision| wanted[decision].min(last(decision)))));
                    }
                }
            }
        }
        let safest = plans.into_iter().max_by_key(|plan| self.course(*plan));
        let lasting = safest.filter(|plan| self.course(*plan).0 == self.quarters);
        lasting.map_or(self.firm.plan, |plan| self.with_least_loan(plan))
    }

    /// A reserve of half the starting cash is enough.
    fn with_least_loan(&self, plan: Plan) -> Plan {
        let with_loan = |loan: u8| {
            let mut changed = plan;
            changed[Decision::Loan] = loan;
            changed
        };
        let safety = |plan: &Plan| {
            let (quarters, least_cash) = self.course(*plan);
            (quarters, least_cash.min(self.model.capital / 2))
        };
        // Of equals, the last is taken.
        (0..=plan[Decision::Loan]).rev().map(with_loan).max_by_key(safety).unwrap_or(plan)
    }

    /// The quarters that it lasts, and its least cash.
    fn course(&self, plan: Plan) -> (u16, i64) {
        let model = self.model;
        let mut pulls: PerSeat<f64> = std::iter::repeat_n(self.pull_of_rival(), 1 + self.rivals).collect();
        let mut firm = self.firm;
        let mut least_cash = i64::MAX;
        for quarter in 1..=self.quarters {
            pulls[0] = model.pull(&firm, plan);
            let demand = Model::demands(&pulls, model.customers(quarter, false))[0];
            firm = model.after_quarter(&firm, plan, demand, false);
            least_cash = least_cash.min(firm.cash);
            if firm.is_bust {
                return (quarter - 1, least_cash);
            }
        }
        (self.quarters, least_cash)
    }

    /// It follows the fallbacks.
    fn pull_of_rival(&self) -> f64 {
        let mut plan = self.firm.plan;
        plan[Decision::Capacity] = 1;
        self.model.pull(&Firm { brand: cents(self.model.brand_for(USUAL_AWARENESS)), ..self.firm }, plan)
    }
}
