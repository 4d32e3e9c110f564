//! The short way to a market: its demand and its prices, worked out from figures that a manager knows.

use super::demand::DemandCurve;
use super::dial::Dial;
use crate::base::number;

/// Of one firm, while all ask the same price. The shares are between 0 and 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Today {
    pub price: f64,
    pub sales: f64,
    /// If this firm alone is so much dearer, …
    pub dearer_by: f64,
    /// … it loses this share of its sales, …
    pub loses: f64,
    /// … and this share of the loss goes to its rivals.
    pub to_rivals: f64,
}

impl Today {
    pub const DIALS: [Dial; 5] = [Dial::TodayPrice, Dial::TodaySales, Dial::DearerBy, Dial::Loses, Dial::ToRivals];
    pub const PRICE_DIALS: [Dial; 3] = [Dial::LowestPrice, Dial::HighestPrice, Dial::PriceStep];
    /// In per cent, where a scenario does not say.
    pub const USUAL_DEARER_BY: f64 = 10.0;
    pub const USUAL_TO_RIVALS: f64 = 50.0;

    pub fn linear(self) -> DemandCurve {
        let price_effect = self.loses * self.sales / (self.dearer_by * self.price);
        let rival_effect = self.to_rivals * price_effect;
        let demand = self.sales + (price_effect - rival_effect) * self.price;
        DemandCurve::Linear { demand, price_effect, rival_effect }
    }

    pub fn choice(self, firms: f64) -> DemandCurve {
        // Those who leave spread over the rivals and buying nothing as all other customers do. That fixes the share.
        let share = self.to_rivals / (firms - 1.0 + self.to_rivals);
        let kept = 1.0 - self.loses;
        let weight_left = kept * (1.0 - share) / (1.0 - kept * share);
        let spread = -self.dearer_by * self.price / libm::log(weight_left);
        let appeal = self.price + spread * libm::log(share / (1.0 - firms * share));
        DemandCurve::Choice { firms, customers: self.sales / share, appeal, spread }
    }

    /// Values for those of [`Today::PRICE_DIALS`] that are not `given`. They hold today's price, the equilibrium and
    /// the best common price, with room on both sides. If none is given, today's price is one of the steps.
    pub fn suggested_prices(self, curve: DemandCurve, cost: f64, given: [Option<f64>; 3]) -> [f64; 3] {
        const STEPS_WANTED: f64 = 30.0;
        let [lowest, highest, step] = given;
        let marks = [curve.equilibrium(cost), curve.best_common(cost)].into_iter().flatten();
        let (low, high) = marks.fold((self.price, self.price), |(low, high), mark| (mark.min(low), mark.max(high)));
        let room = (0.2 * (high - low)).max(0.1 * self.price);
        let [least, most] = Dial::HighestPrice.range();
        let low = lowest.unwrap_or((low - room).max(least));
        let high = highest.unwrap_or((high + room).min(5.0 * self.price).min(most));
        let step = step.unwrap_or_else(|| round_step(((high - low) / STEPS_WANTED).max(smallest_step(self.price))));

        let on_grid = |price: f64| (price.clamp(least, most) * 10_000.0).round() / 10_000.0;
        let steps_down = ((self.price - low) / step).ceil().min((self.price / step).floor());
        let lowest = lowest.unwrap_or(on_grid(self.price - steps_down * step));
        let steps_up = ((high - lowest) / step).ceil().min(((most - lowest) / step).floor());
        [lowest, highest.unwrap_or(on_grid(lowest + steps_up * step)), step]
    }
}

/// The first of 1, 2, 5, 10 and so on that is not below `least`.
fn round_step(least: f64) -> f64 {
    let power = libm::pow(10.0, libm::log10(least).floor());
    let times = [1.0, 2.0, 5.0].into_iter().find(|times| times * power >= least).unwrap_or(10.0);
    number::rounded(times * power, 1)
}

/// A cent, unless the product costs only a few.
fn smallest_step(price: f64) -> f64 {
    if price >= 0.2 { 0.01 } else { 0.001 }
}
