//! The venture's formulas, as docs/venture.md gives them.

use super::decision::{Decision, Plan};
use super::firm::{Firm, Quarter};
use crate::engine::game::PerSeat;
use crate::games::business::dial::Dial;
use crate::games::business::scenario::Scenario;
use crate::games::business::steps::Steps;

/// Each quarter, a brand loses one part in so many.
const BRAND_FADES: i64 = 4;
/// The share of its building cost that capacity sells for.
const RESALE: f64 = 0.5;
/// The larger, the more slowly the market takes off.
const TAKE_OFF_QUARTERS: f64 = 2.0;

/// A scenario's numbers, ready for the hot loop. Quarters count from 1.
pub struct Model {
    /// By decision.
    steps: [Steps; Decision::ALL.len()],
    pub capital: i64,
    interest: f64,
    cost: f64,
    pub fixed_cost: f64,
    quality_cost: f64,
    build_cost: f64,
    upkeep: f64,
    brand_for_half: f64,
    full_market: f64,
    take_off: f64,
    pub appeal: f64,
    quality_appeal: f64,
    spread: f64,
    pub shock_quarter: Option<u16>,
    shock_demand: f64,
    shock_cost: f64,
}

pub fn cents(amount: f64) -> i64 {
    (amount * 100.0).round() as i64
}

pub fn amount(cents: i64) -> f64 {
    cents as f64 / 100.0
}

/// From 0, in at most `parts` whole steps.
fn steps_up_to(most: f64, parts: f64) -> Steps {
    Steps::new(0.0, most, (most / parts).ceil().max(1.0))
}

impl Model {
    pub fn of(scenario: &Scenario) -> Self {
        use Dial::*;
        let value = |dial| scenario.value(dial);
        Self {
            steps: Decision::ALL.map(|decision| match decision {
                Decision::Quality => Steps::new(1.0, 5.0, 1.0),
                Decision::Price => scenario.steps(),
                Decision::Advertising => steps_up_to(value(MostAdvertising), 10.0),
                Decision::Capacity => steps_up_to(value(MostCapacity), 20.0),
                Decision::Loan => steps_up_to(value(Credit), 10.0),
            }),
            capital: cents(value(Cash)),
            interest: value(Interest) / 100.0,
            cost: value(Cost),
            fixed_cost: value(FixedCost),
            quality_cost: value(QualityCost),
            build_cost: value(BuildCost),
            upkeep: value(Upkeep),
            brand_for_half: value(BrandForHalf),
            full_market: value(CustomersPerFirm) * value(Firms),
            take_off: value(TakeOff),
            appeal: value(Appeal),
            quality_appeal: value(QualityAppeal),
            spread: value(Spread),
            shock_quarter: scenario.get(ShockRound).map(|quarter| quarter as u16),
            shock_demand: value(ShockDemand) / 100.0,
            shock_cost: value(ShockCost),
        }
    }

    pub fn steps(&self, decision: Decision) -> Steps {
        self.steps[decision as usize]
    }

    pub fn last_option(&self, decision: Decision) -> u8 {
        (self.steps(decision).count - 1) as u8
    }

    pub fn value(&self, plan: Plan, decision: Decision) -> f64 {
        self.steps(decision).value(plan[decision])
    }

    pub fn is_shocked(&self, quarter: u16) -> bool {
        self.shock_quarter.is_some_and(|shock| quarter >= shock)
    }

    /// The share of its full size that the market has reached.
    pub fn maturity(&self, quarter: u16) -> f64 {
        1.0 / (1.0 + libm::exp((self.take_off - f64::from(quarter)) / TAKE_OFF_QUARTERS))
    }

    /// Before noise.
    pub fn customers(&self, quarter: u16, is_shocked: bool) -> f64 {
        self.full_market * self.maturity(quarter) * if is_shocked { 1.0 + self.shock_demand } else { 1.0 }
    }

    fn cost_of_a_sale(&self, is_shocked: bool) -> f64 {
        if is_shocked { (self.cost + self.shock_cost).max(0.0) } else { self.cost }
    }

    /// With the upkeep of the capacity that makes it.
    pub fn unit_cost(&self, is_shocked: bool) -> f64 {
        self.cost_of_a_sale(is_shocked) + self.upkeep
    }

    /// What a product of the plan's quality is worth to customers.
    pub fn worth(&self, plan: Plan) -> f64 {
        self.appeal + self.quality_appeal * f64::from(plan[Decision::Quality])
    }

    /// For a quarter in the market.
    pub fn cost_of_quality(&self, plan: Plan) -> f64 {
        self.quality_cost * f64::from(plan[Decision::Quality].pow(2))
    }

    /// The share of the customers who know a firm with this brand.
    pub fn awareness(&self, brand: i64) -> f64 {
        amount(brand) / (amount(brand) + self.brand_for_half)
    }

    /// The brand that so large a share of the customers know. No brand is known to all.
    pub fn brand_for(&self, awareness: f64) -> f64 {
        if awareness < 1.0 { self.brand_for_half * awareness / (1.0 - awareness) } else { f64::INFINITY }
    }

    /// With the plan's advertising, which a firm outside the market does not buy.
    fn brand_under(&self, firm: &Firm, plan: Plan) -> i64 {
        firm.brand + if plan.is_in_market() { cents(self.value(plan, Decision::Advertising)) } else { 0 }
    }

    /// The logarithm of how strongly a firm draws customers. Buying nothing has 0.
    pub fn pull(&self, firm: &Firm, plan: Plan) -> f64 {
        if firm.is_bust || !plan.is_in_market() {
            return f64::NEG_INFINITY;
        }
        let bargain = self.worth(plan) - self.value(plan, Decision::Price);
        libm::log(self.awareness(self.brand_under(firm, plan))) + bargain / self.spread
    }

    /// How many customers want to buy from each firm.
    pub fn demands(pulls: &[f64], customers: f64) -> PerSeat<u32> {
        // Every weight is divided by the largest, so that none overflows.
        let largest = pulls.iter().copied().fold(0.0, f64::max);
        let weights: PerSeat<f64> = pulls.iter().map(|pull| libm::exp(pull - largest)).collect();
        let all = libm::exp(-largest) + weights.iter().sum::<f64>();
        weights.iter().map(|weight| (customers * weight / all).round() as u32).collect()
    }

    /// The firm after a quarter under this plan.
    pub fn after_quarter(&self, firm: &Firm, plan: Plan, demand: u32, is_shocked: bool) -> Firm {
        let value = |decision| self.value(plan, decision);
        let capacity = value(Decision::Capacity);
        let sales = demand.min(capacity as u32);
        let mut cash_flow = -cents(self.interest * value(Decision::Loan));
        if plan.is_in_market() {
            let margin = value(Decision::Price) - self.cost_of_a_sale(is_shocked);
            let quality = self.cost_of_quality(plan);
            let running = self.fixed_cost + quality + value(Decision::Advertising) + self.upkeep * capacity;
            cash_flow += cents(f64::from(sales) * margin - running);
        }
        let built = capacity - self.value(firm.plan, Decision::Capacity);
        let building = cents(built * self.build_cost * if built < 0.0 { RESALE } else { 1.0 });
        let cash = firm.cash + cash_flow - building + self.debt(plan) - self.debt(firm.plan);
        let brand = self.brand_under(firm, plan);
        let brand = brand - brand / BRAND_FADES;
        let is_bust = cash < 0;
        let assets = if is_bust { 0 } else { brand + cents(capacity * self.build_cost * RESALE) };
        let profit = cash + assets - self.debt(plan) - self.capital;
        Firm {
            plan,
            waiting: plan,
            cash,
            brand,
            last: Quarter { demand, sales, cash_flow, profit: profit - firm.profit },
            sales_before_last: firm.last.sales,
            profit_before_last: firm.last.profit,
            profit,
            is_bust,
            sat_out: false,
        }
    }

    pub fn debt(&self, plan: Plan) -> i64 {
        cents(self.value(plan, Decision::Loan))
    }
}
