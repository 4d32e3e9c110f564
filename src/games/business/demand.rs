//! A price market's demand as a smooth curve, with any price allowed and all rivals alike.

use super::dial::Dial;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DemandCurve {
    Linear { demand: f64, price_effect: f64, rival_effect: f64 },
    Choice { firms: f64, customers: f64, appeal: f64, spread: f64 },
}

impl DemandCurve {
    /// Those of both models.
    pub const DIALS: [Dial; 6] =
        [Dial::Demand, Dial::PriceEffect, Dial::RivalEffect, Dial::Customers, Dial::Appeal, Dial::Spread];

    pub fn dials(self) -> [(Dial, f64); 3] {
        match self {
            Self::Linear { demand, price_effect, rival_effect } => {
                [(Dial::Demand, demand), (Dial::PriceEffect, price_effect), (Dial::RivalEffect, rival_effect)]
            }
            Self::Choice { customers, appeal, spread, .. } => {
                [(Dial::Customers, customers), (Dial::Appeal, appeal), (Dial::Spread, spread)]
            }
        }
    }

    /// Of one firm, in one round.
    pub fn sales(self, mine: f64, theirs: f64) -> f64 {
        match self {
            Self::Linear { demand, price_effect, rival_effect } => {
                (demand - price_effect * mine + rival_effect * theirs).max(0.0)
            }
            Self::Choice { firms, customers, appeal, spread } => {
                let against_mine = |price: f64| libm::exp((mine - price) / spread);
                customers / (1.0 + against_mine(appeal) + (firms - 1.0) * against_mine(theirs))
            }
        }
    }

    /// The common price from which no firm gains by moving alone. `None` if they would raise it for ever.
    pub fn equilibrium(self, cost: f64) -> Option<f64> {
        match self {
            Self::Linear { demand, price_effect, rival_effect } => {
                let slope = 2.0 * price_effect - rival_effect;
                (slope > 0.0).then(|| (demand + price_effect * cost) / slope)
            }
            Self::Choice { customers, appeal, spread, .. } => {
                let share = |price: f64| self.sales(price, price) / customers;
                Some(price_with_markup(cost, appeal, spread, share))
            }
        }
    }

    /// The common price that earns most. `None` if a higher one always earns more.
    pub fn best_common(self, cost: f64) -> Option<f64> {
        match self {
            Self::Linear { demand, price_effect, rival_effect } => {
                let slope = price_effect - rival_effect;
                (slope > 0.0).then(|| (demand / slope + cost) / 2.0)
            }
            Self::Choice { firms, customers, appeal, spread } => {
                let share = |price: f64| firms * self.sales(price, price) / customers;
                Some(price_with_markup(cost, appeal, spread, share))
            }
        }
    }
}

/// Where customers choose, the best price is `cost + spread / (1 − share)`. This finds it by halving.
fn price_with_markup(cost: f64, appeal: f64, spread: f64, share: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (cost, cost.max(appeal) + 10.0 * spread);
    for _ in 0..60 {
        let middle = (low + high) / 2.0;
        if (middle - cost) * (1.0 - share(middle)) < spread {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}
