//! What one round brings.

use super::dial::Dial;
use super::firm::{Earnings, Firm};
use super::scenario::Scenario;
use super::steps::Steps;
use super::trade::Trade;
use crate::base::currency::Currency;
use crate::engine::game::{PerSeat, Seat};

/// A scenario's numbers, ready for the hot loop. A choice is a place among the steps, or 0 to cooperate.
#[derive(Clone, Debug)]
pub struct Economy {
    pub(super) kind: Kind,
    pub firms: usize,
    pub choices: u8,
    pub steps: Steps,
    pub currency: Currency,
    model: Model,
    /// Before the shock, and from its round on.
    phases: [Phase; 2],
    pub shock_round: Option<u16>,
    pub(super) fixed_cost: f64,
}

/// What the firms choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Prices,
    Quantities,
    Dilemma,
}

/// How the firms' choices turn into sales.
#[derive(Clone, Copy, Debug)]
enum Model {
    Linear(Linear),
    Choice {
        appeal: f64,
        spread: f64,
    },
    Quantities,
    /// By my choice, then the rival's.
    Payoffs([[f64; 2]; 2]),
}

#[derive(Clone, Copy, Debug)]
struct Linear {
    price_effect: f64,
    rival_effect: f64,
    loyal_share: f64,
    has_old_loyalty: bool,
}

#[derive(Clone, Copy, Debug)]
struct Phase {
    demand: f64,
    cost: f64,
    second_cost: f64,
}

/// Each firm's choice in one round. A firm that is bust has none.
pub type Choices = [Option<u8>];

/// One firm's round, before rounding.
#[derive(Clone, Copy, Debug)]
struct Unrounded {
    sales: f64,
    /// Before the fixed cost.
    gross_profit: f64,
    awaited: i64,
}

impl Economy {
    /// Of a venture, only the prices and the costs mean anything.
    pub fn of(scenario: &Scenario) -> Self {
        use Dial::*;
        let value = |dial| scenario.value(dial);
        let kind = match scenario.trade {
            Trade::Prices | Trade::Venture => Kind::Prices,
            Trade::Quantities => Kind::Quantities,
            Trade::Dilemma => Kind::Dilemma,
        };
        let model = match kind {
            Kind::Prices if scenario.customers_choose() => {
                Model::Choice { appeal: value(Appeal), spread: value(Spread) }
            }
            Kind::Prices => Model::Linear(Linear {
                price_effect: value(PriceEffect),
                rival_effect: value(RivalEffect),
                loyal_share: value(Loyalty) / 100.0,
                has_old_loyalty: scenario.has_old_loyalty(),
            }),
            Kind::Quantities => Model::Quantities,
            Kind::Dilemma => {
                Model::Payoffs([[BothCooperate, LoneCooperator], [LoneDefector, BothDefect]].map(|row| row.map(value)))
            }
        };
        let calm = Phase {
            demand: value(if scenario.customers_choose() { Customers } else { Demand }),
            cost: value(Cost),
            second_cost: scenario.get(SecondCost).unwrap_or(value(Cost)),
        };
        let shocked = Phase {
            demand: calm.demand * (1.0 + value(ShockDemand) / 100.0),
            cost: (calm.cost + value(ShockCost)).max(0.0),
            second_cost: (calm.second_cost + value(ShockCost)).max(0.0),
        };
        let steps = scenario.steps();
        Self {
            kind,
            firms: scenario.firms(),
            choices: steps.count as u8,
            steps,
            currency: scenario.currency(),
            model,
            phases: [calm, shocked],
            shock_round: scenario.get(ShockRound).map(|round| round as u16),
            fixed_cost: value(FixedCost),
        }
    }

    pub(super) fn has_linear_demand(&self) -> bool {
        matches!(self.model, Model::Linear(_))
    }

    pub(super) fn customers_choose(&self) -> bool {
        matches!(self.model, Model::Choice { .. })
    }

    /// The price or the quantity.
    pub fn value(&self, choice: u8) -> f64 {
        self.steps.value(choice)
    }

    /// What a firm that is bust counts as: the highest price, or nothing on offer.
    pub fn idle_choice(&self) -> u8 {
        if self.kind == Kind::Quantities { 0 } else { self.choices - 1 }
    }

    fn phase(&self, round: u16) -> &Phase {
        &self.phases[usize::from(self.shock_round.is_some_and(|shock| round >= shock))]
    }

    /// Rounds count from 1.
    pub fn cost(&self, seat: Seat, round: u16) -> f64 {
        let phase = self.phase(round);
        if seat == Seat::Second { phase.second_cost } else { phase.cost }
    }

    fn demand(&self, round: u16, noise: i8) -> f64 {
        self.phase(round).demand * (1.0 + f64::from(noise) / 100.0)
    }

    /// What a firm's customers pay. The dilemma has no price.
    pub fn price_paid(&self, seat: Seat, round: u16, choices: &Choices, noise: i8) -> Option<f64> {
        let mine = choices[seat.index()]?;
        match self.model {
            Model::Linear(_) | Model::Choice { .. } => Some(self.value(mine)),
            Model::Quantities => {
                let offered: f64 = choices.iter().flatten().map(|choice| self.value(*choice)).sum();
                Some((self.demand(round, noise) - offered).max(0.0))
            }
            Model::Payoffs(_) => None,
        }
    }

    /// `noise` is in per cent of the demand. `before` are the firms, once they have a round behind them.
    pub(super) fn earnings(
        &self,
        seat: Seat,
        round: u16,
        choices: &Choices,
        noise: i8,
        before: Option<&[Firm]>,
    ) -> Earnings {
        let hundredths = |amount: f64| (amount * 100.0).round() as i64;
        let Some(Unrounded { sales, gross_profit, awaited }) = self.unrounded(seat, round, choices, noise, before)
        else {
            return Earnings::default();
        };
        Earnings { sales: hundredths(sales), cents: hundredths(gross_profit - self.fixed_cost), awaited }
    }

    /// Before the fixed cost and with no noise. It is not rounded, so that it can tell close choices apart.
    pub(super) fn gross_profit(&self, seat: Seat, round: u16, choices: &Choices, before: Option<&[Firm]>) -> f64 {
        self.unrounded(seat, round, choices, 0, before).map_or(0.0, |found| found.gross_profit)
    }

    /// `None` if the firm is bust.
    fn unrounded(
        &self,
        seat: Seat,
        round: u16,
        choices: &Choices,
        noise: i8,
        before: Option<&[Firm]>,
    ) -> Option<Unrounded> {
        let mine = choices[seat.index()]?;
        let demand = self.demand(round, noise);
        let (sales, awaited) = match self.model {
            Model::Linear(linear) => self.linear_sales(linear, seat.index(), demand, choices, before),
            Model::Choice { appeal, spread } => (demand * self.share_chosen(mine, choices, appeal, spread), 0),
            Model::Quantities => (self.value(mine), 0),
            Model::Payoffs(payoffs) => {
                let theirs = choices[seat.other().index()].unwrap_or_default();
                let gross_profit = payoffs[usize::from(mine)][usize::from(theirs)];
                return Some(Unrounded { sales: 0.0, gross_profit, awaited: 0 });
            }
        };
        let price = self.price_paid(seat, round, choices, noise).unwrap_or_default();
        Some(Unrounded { sales, gross_profit: (price - self.cost(seat, round)) * sales, awaited })
    }

    /// The sales, and [`Earnings::awaited`].
    fn linear_sales(
        &self,
        linear: Linear,
        me: usize,
        demand: f64,
        choices: &Choices,
        before: Option<&[Firm]>,
    ) -> (f64, i64) {
        let choice_of = |seat: usize| choices[seat].unwrap_or(self.idle_choice());
        let rivals = || (0..self.firms).filter(|seat| *seat != me);
        let rival_count = (self.firms - 1) as f64;
        let rivals_price = rivals().map(|rival| self.value(choice_of(rival))).sum::<f64>() / rival_count;
        let drawn = demand - linear.price_effect * self.value(choice_of(me)) + linear.rival_effect * rivals_price;
        match before {
            Some(firms) if linear.has_old_loyalty => {
                let drawn = drawn.max(0.0);
                (drawn + linear.loyal_share * (firms[me].last.sales as f64 / 100.0 - drawn), 0)
            }
            Some(firms) if linear.loyal_share > 0.0 => {
                let awaited_by = |seat: usize| self.awaited(linear, &firms[seat], choice_of(seat));
                let awaited = awaited_by(me);
                let kept = rivals().map(awaited_by).sum::<i64>() as f64 / rival_count;
                ((drawn + (kept - awaited as f64) / 100.0).max(0.0), awaited)
            }
            _ => (drawn.max(0.0), 0),
        }
    }

    /// How many customers, in hundredths, stay with the rivals for now although this firm has cut its price.
    ///
    /// Loyalty slows only those who would switch for a cut. A rise drives customers away at once, so nobody
    /// can be overcharged.
    fn awaited(&self, linear: Linear, firm: &Firm, choice: u8) -> i64 {
        let cut = (f64::from(firm.last_choice) - f64::from(choice)) * self.steps.step();
        // The rivals cannot lose more to a cut than this firm gains by it.
        let switching = 100.0 * cut * linear.rival_effect.min(linear.price_effect);
        (linear.loyal_share * (firm.last.awaited as f64 + switching).max(0.0)) as i64
    }

    /// The share of the customers that buy from a firm at this price.
    fn share_chosen(&self, mine: u8, choices: &Choices, appeal: f64, spread: f64) -> f64 {
        let power = |choice: u8| (appeal - self.value(choice)) / spread;
        // Every weight is divided by the largest, so that none overflows.
        let largest = choices.iter().flatten().map(|choice| power(*choice)).fold(0.0, f64::max);
        let weight = |power: f64| libm::exp(power - largest);
        let of_firms: f64 = choices.iter().flatten().map(|choice| weight(power(*choice))).sum();
        weight(power(mine)) / (weight(0.0) + of_firms)
    }

    /// One firm chooses `mine`, and all its rivals `theirs`.
    pub(super) fn against(&self, seat: Seat, [mine, theirs]: [u8; 2]) -> PerSeat<Option<u8>> {
        Seat::up_to(self.firms).map(|one| Some(if one == seat { mine } else { theirs })).collect()
    }

    /// A firm's profit in a round with no noise and no past, in which all its rivals choose alike. It is not rounded.
    pub fn plain_profit(&self, seat: Seat, round: u16, mine_and_theirs: [u8; 2]) -> f64 {
        self.gross_profit(seat, round, &self.against(seat, mine_and_theirs), None) - self.fixed_cost
    }

    /// The same, as the books would have it.
    pub(super) fn plain_cents(&self, seat: Seat, round: u16, mine_and_theirs: [u8; 2]) -> i64 {
        self.earnings(seat, round, &self.against(seat, mine_and_theirs), 0, None).cents
    }
}
