//! What one round brings, and the two yardsticks that follow from it.

use super::{Dial, Scenario, Trade};
use crate::base::text::{Text, text};
use crate::game::Seat;

/// A scenario's numbers, ready for the hot loop. A choice is a place in the list of prices, or 0 to cooperate.
#[derive(Clone, Debug)]
pub struct Economy {
    pub trade: Trade,
    pub choices: u8,
    pub lowest_price: f64,
    /// Before the shock, and from its round on.
    phases: [Phase; 2],
    pub shock_round: Option<u16>,
    price_effect: f64,
    rival_effect: f64,
    loyal_share: f64,
    fixed_cost: f64,
    /// By my choice, then the rival's.
    payoffs: [[f64; 2]; 2],
    rounds: [u16; 2],
}

#[derive(Clone, Copy, Debug)]
struct Phase {
    demand: f64,
    costs: [f64; 2],
}

/// One firm's round, in hundredths, so that sums are exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Earnings {
    pub sales: i64,
    pub cents: i64,
}

/// What happens if both firms stick to a simple plan, with noise, loyalty, mistakes and going bust left aside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Yardstick {
    /// By seat, in the first round.
    pub choices: [u8; 2],
    /// For each firm and game, on average.
    pub profit: f64,
}

impl Economy {
    pub fn of(scenario: &Scenario) -> Self {
        use Dial::*;
        let value = |dial| scenario.value(dial);
        let calm =
            Phase { demand: value(Demand), costs: [value(Cost), scenario.get(SecondCost).unwrap_or(value(Cost))] };
        let shocked = Phase {
            demand: calm.demand * (1.0 + value(ShockDemand) / 100.0),
            costs: calm.costs.map(|cost| (cost + value(ShockCost)).max(0.0)),
        };
        let prices = (value(HighestPrice) - value(LowestPrice)) as u8 + 1;
        Self {
            trade: scenario.trade,
            choices: if scenario.trade == Trade::Prices { prices } else { 2 },
            lowest_price: value(LowestPrice),
            phases: [calm, shocked],
            shock_round: scenario.get(ShockRound).map(|round| round as u16),
            price_effect: value(PriceEffect),
            rival_effect: value(RivalEffect),
            loyal_share: value(Loyalty) / 100.0,
            fixed_cost: value(FixedCost),
            payoffs: [[BothCooperate, LoneCooperator], [LoneDefector, BothDefect]].map(|row| row.map(value)),
            rounds: scenario.rounds(),
        }
    }

    pub fn price(&self, choice: u8) -> f64 {
        self.lowest_price + f64::from(choice)
    }

    /// Within a sentence.
    pub fn choice_in_words(&self, choice: u8) -> Text {
        match self.trade {
            Trade::Prices => text!("at-price", price = self.price(choice).to_string()),
            Trade::Dilemma if choice == 0 => text!("at-cooperation"),
            Trade::Dilemma => text!("at-defection"),
        }
    }

    /// The nearest price on offer. Halfway between two, it is the lower.
    pub fn choice_near(&self, price: f64) -> u8 {
        (price - self.lowest_price - 0.5).ceil().clamp(0.0, f64::from(self.choices - 1)) as u8
    }

    fn phase(&self, round: u16) -> &Phase {
        &self.phases[usize::from(self.shock_round.is_some_and(|shock| round >= shock))]
    }

    /// Rounds count from 1.
    pub fn cost(&self, seat: Seat, round: u16) -> f64 {
        self.phase(round).costs[seat.index()]
    }

    /// `noise` is in per cent of the demand. In the first round there are no `sales_before`.
    pub fn earnings(
        &self,
        seat: Seat,
        round: u16,
        [mine, theirs]: [u8; 2],
        noise: i8,
        sales_before: Option<i64>,
    ) -> Earnings {
        let hundredths = |amount: f64| (amount * 100.0).round() as i64;
        if self.trade == Trade::Dilemma {
            return Earnings { sales: 0, cents: hundredths(self.payoffs[usize::from(mine)][usize::from(theirs)]) };
        }
        let (price, demand) = (self.price(mine), self.phase(round).demand * (1.0 + f64::from(noise) / 100.0));
        let drawn = (demand - self.price_effect * price + self.rival_effect * self.price(theirs)).max(0.0);
        let sales = sales_before.map_or(drawn, |before| drawn + self.loyal_share * (before as f64 / 100.0 - drawn));
        Earnings {
            sales: hundredths(sales),
            cents: hundredths((price - self.cost(seat, round)) * sales - self.fixed_cost),
        }
    }

    /// A firm's profit in a round with no noise and no past.
    pub fn plain_profit(&self, seat: Seat, round: u16, mine_and_theirs: [u8; 2]) -> f64 {
        self.earnings(seat, round, mine_and_theirs, 0, None).cents as f64 / 100.0
    }

    /// Neither firm gains by changing alone. Of several such pairs it is the poorest, and there may be none.
    pub fn equilibrium(&self) -> Option<Yardstick> {
        self.yardstick(|round| {
            let is_best = |seat: Seat, mine: u8, theirs: u8| {
                let profit = |choice: u8| self.plain_profit(seat, round, [choice, theirs]);
                (0..self.choices).all(|other| profit(other) <= profit(mine))
            };
            let pairs = (0..self.choices).flat_map(|first| (0..self.choices).map(move |second| [first, second]));
            pairs
                .filter(|&[first, second]| is_best(Seat::First, first, second) && is_best(Seat::Second, second, first))
                .min_by(|a, b| self.mean_profit(round, *a).total_cmp(&self.mean_profit(round, *b)))
        })
    }

    /// Both make the one choice that earns the two of them most.
    pub fn best_common(&self) -> Option<Yardstick> {
        self.yardstick(|round| {
            let common = (0..self.choices).rev().map(|choice| [choice; 2]);
            common.max_by(|a, b| self.mean_profit(round, *a).total_cmp(&self.mean_profit(round, *b)))
        })
    }

    fn mean_profit(&self, round: u16, [first, second]: [u8; 2]) -> f64 {
        (self.plain_profit(Seat::First, round, [first, second])
            + self.plain_profit(Seat::Second, round, [second, first]))
            / 2.0
    }

    fn yardstick(&self, plan: impl Fn(u16) -> Option<[u8; 2]>) -> Option<Yardstick> {
        let ([fewest, most], shock) = (self.rounds, self.shock_round.unwrap_or(1));
        let (before, after) = (plan(1)?, plan(shock)?);
        let expected = |round: u16| {
            let likelihood = (f64::from(most - round + 1) / f64::from(most - fewest + 1)).min(1.0);
            likelihood * self.mean_profit(round, if round < shock { before } else { after })
        };
        Some(Yardstick { choices: before, profit: (1..=most).map(expected).sum() })
    }
}
