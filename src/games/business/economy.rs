//! What one round brings.

use super::dial::Dial;
use super::firm::{Earnings, Firm};
use super::scenario::Scenario;
use super::trade::Trade;
use crate::base::text::{Text, text};
use crate::engine::game::Seat;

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
    has_old_loyalty: bool,
    fixed_cost: f64,
    /// By my choice, then the rival's.
    payoffs: [[f64; 2]; 2],
}

#[derive(Clone, Copy, Debug)]
struct Phase {
    demand: f64,
    costs: [f64; 2],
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
            has_old_loyalty: scenario.has_old_loyalty(),
            fixed_cost: value(FixedCost),
            payoffs: [[BothCooperate, LoneCooperator], [LoneDefector, BothDefect]].map(|row| row.map(value)),
        }
    }

    pub fn price(&self, choice: u8) -> f64 {
        self.lowest_price + f64::from(choice)
    }

    pub fn choice_in_brief(&self, choice: u8) -> String {
        if self.trade == Trade::Prices {
            self.price(choice).to_string()
        } else {
            self.choice_in_words(choice).to_string()
        }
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

    /// `noise` is in per cent of the demand. `before` are this firm and its rival, once they have a round behind them.
    pub(super) fn earnings(
        &self,
        seat: Seat,
        round: u16,
        [mine, theirs]: [u8; 2],
        noise: i8,
        before: Option<[&Firm; 2]>,
    ) -> Earnings {
        let hundredths = |amount: f64| (amount * 100.0).round() as i64;
        if self.trade == Trade::Dilemma {
            let cents = hundredths(self.payoffs[usize::from(mine)][usize::from(theirs)]);
            return Earnings { cents, ..Earnings::default() };
        }
        let price = self.price(mine);
        let demand = self.phase(round).demand * (1.0 + f64::from(noise) / 100.0);
        let drawn = demand - self.price_effect * price + self.rival_effect * self.price(theirs);
        let (sales, awaited) = match before {
            None => (drawn.max(0.0), 0),
            Some([me, _]) if self.has_old_loyalty => {
                let drawn = drawn.max(0.0);
                (drawn + self.loyal_share * (me.last.sales as f64 / 100.0 - drawn), 0)
            }
            Some([me, rival]) => {
                let awaited = self.awaited(me, mine);
                let kept = self.awaited(rival, theirs);
                ((drawn + (kept - awaited) as f64 / 100.0).max(0.0), awaited)
            }
        };
        Earnings {
            sales: hundredths(sales),
            cents: hundredths((price - self.cost(seat, round)) * sales - self.fixed_cost),
            awaited,
        }
    }

    /// How many customers, in hundredths, stay with the rival for now although this firm has cut its price.
    ///
    /// Loyalty slows only those who would switch for a cut. A rise drives customers away at once, so nobody
    /// can be overcharged.
    fn awaited(&self, firm: &Firm, choice: u8) -> i64 {
        let cut = f64::from(firm.recent[0]) - f64::from(choice);
        // The rival cannot lose more to a cut than this firm gains by it.
        let switching = 100.0 * cut * self.rival_effect.min(self.price_effect);
        (self.loyal_share * (firm.last.awaited as f64 + switching).max(0.0)) as i64
    }

    /// A firm's profit in a round with no noise and no past.
    pub fn plain_profit(&self, seat: Seat, round: u16, mine_and_theirs: [u8; 2]) -> f64 {
        self.earnings(seat, round, mine_and_theirs, 0, None).cents as f64 / 100.0
    }
}
