//! What in a market would surprise a trainer.

use super::dial::Dial;
use super::scenario::Scenario;
use super::trade::Trade;
use crate::base::number;
use crate::base::text::{Text, text};

/// Today's price is far from the equilibrium if that is so many times as high.
const FAR: f64 = 1.15;

impl Scenario {
    /// It can be played all the same. Each says what to change.
    pub fn oddities(&self) -> Vec<Text> {
        match self.trade {
            Trade::Prices => [self.odd_today(), self.odd_prices()].concat(),
            Trade::Quantities => self.odd_quantities().into_iter().collect(),
            _ => Vec::new(),
        }
    }

    fn price_range(&self) -> [f64; 2] {
        let steps = self.steps();
        [steps.value(0), steps.value((steps.count - 1) as u8)]
    }

    fn odd_today(&self) -> Vec<Text> {
        let Some(today) = self.today() else { return Vec::new() };
        let (cost, steps, price) = (self.value(Dial::Cost), self.steps(), self.price(today.price));
        let mut odd = Vec::new();
        if today.price <= cost {
            odd.push(text!("odd-no-margin", price = &price, cost = self.price(cost)));
        } else if let Some(equilibrium) = self.demand_curve().equilibrium(cost)
            && equilibrium > FAR * today.price
        {
            odd.push(text!("odd-too-cheap", price = &price, equilibrium = self.price(equilibrium)));
        }
        if (steps.value(steps.nearest(today.price)) - today.price).abs() > 1e-9 {
            odd.push(text!("odd-today-not-offered", price = price));
        }
        odd
    }

    fn odd_prices(&self) -> Vec<Text> {
        let (curve, cost, step) = (self.demand_curve(), self.value(Dial::Cost), self.steps().step());
        let [lowest, highest] = self.price_range();
        if curve.sales(lowest.max(cost), lowest.max(cost)) <= 0.0 || highest <= cost {
            return vec![text!("odd-no-profit")];
        }
        let mut odd = Vec::new();
        if self.value(Dial::HighestPrice) - highest > 1e-4 {
            odd.push(text!("odd-steps-end-early", price = self.price(highest)));
        }
        let (equilibrium, common) = (curve.equilibrium(cost), curve.best_common(cost));
        let is_outside = |price: f64| price < lowest - step / 2.0 || price > highest + step / 2.0;
        if let Some(price) = equilibrium.filter(|price| is_outside(*price)) {
            odd.push(text!("odd-equilibrium-outside", price = self.price(price)));
        }
        match common {
            None => odd.push(text!("odd-no-ceiling")),
            Some(price) if is_outside(price) => odd.push(text!("odd-common-outside", price = self.price(price))),
            Some(price) if equilibrium.is_some_and(|equilibrium| price - equilibrium < step / 2.0) => {
                odd.push(text!("odd-no-war"));
            }
            Some(_) => {}
        }
        odd
    }

    fn odd_quantities(&self) -> Option<Text> {
        let equilibrium = (self.value(Dial::Demand) - self.value(Dial::Cost)) / (self.firms() + 1) as f64;
        if equilibrium <= 0.0 {
            return Some(text!("odd-no-profit"));
        }
        let is_capped = equilibrium > self.value(Dial::Capacity) + 0.5;
        is_capped.then(|| text!("odd-capacity", quantity = number::show(equilibrium.round())))
    }
}
