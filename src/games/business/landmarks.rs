//! The market's own figures, from which a strategy can reason in any scenario.

use super::economy::Economy;
use crate::engine::game::{PerSeat, Seat};

/// The list price has this share of the best common price's margin. Profit is flat around its peak, so that costs
/// the firms about a hundredth, and tempts each of them less.
const LIST_SHARE: f64 = 0.9;
/// The fighting price has the equilibrium's margin. Where that would be no threat, it has this share of the list price's.
const FIGHTING_SHARE: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Landmarks {
    /// Before the shock, and from its round on.
    phases: [Phase; 2],
    shock_round: Option<u16>,
    /// A high price that all firms can live with. It is set before the first round, and no shock moves it.
    pub list_price: f64,
    /// What the list price leaves over the cost at the start.
    pub list_margin: f64,
    /// What the fighting price leaves over the cost of the day.
    fighting_margin: f64,
}

/// Each is a price or a quantity, by seat.
#[derive(Clone, Debug)]
struct Phase {
    equilibrium: Option<PerSeat<f64>>,
    best_common: f64,
}

impl Landmarks {
    pub fn of(economy: &Economy) -> Self {
        let phase = |round: u16| Phase {
            equilibrium: economy
                .equilibrium_in(round)
                .map(|choices| choices.iter().map(|choice| economy.value(*choice)).collect()),
            best_common: economy.value(economy.best_common_in(round)[0]),
        };
        // Round 0 is before even a shock in the first round, which is a surprise like any other.
        let calm = phase(0);
        let shocked = economy.shock_round.map_or_else(|| calm.clone(), phase);

        let firms = economy.firms as f64;
        let cost = Seat::up_to(economy.firms).map(|seat| economy.cost(seat, 0)).sum::<f64>() / firms;
        let on_offer = |price: f64| economy.value(economy.steps.nearest(price));
        let equilibrium = calm.equilibrium.map(|prices| on_offer(prices.iter().sum::<f64>() / firms));
        let wanted = cost + LIST_SHARE * (calm.best_common - cost);
        let list_price = on_offer(wanted.max(equilibrium.unwrap_or(wanted)));
        let list_margin = (list_price - cost).max(0.0);
        let fighting_margin = match equilibrium {
            Some(price) if price < list_price => (price - cost).max(0.0),
            _ => FIGHTING_SHARE * list_margin,
        };
        Self { phases: [calm, shocked], shock_round: economy.shock_round, list_price, list_margin, fighting_margin }
    }

    fn phase(&self, round: u16) -> &Phase {
        &self.phases[usize::from(self.shock_round.is_some_and(|shock| round >= shock))]
    }

    pub fn equilibrium(&self, seat: Seat, round: u16) -> Option<f64> {
        self.phase(round).equilibrium.map(|values| values[seat.index()])
    }

    pub fn best_common(&self, round: u16) -> f64 {
        self.phase(round).best_common
    }

    /// One of the market's prices.
    pub fn fighting_price(&self, economy: &Economy, seat: Seat, round: u16) -> f64 {
        economy.value(economy.steps.nearest(economy.cost(seat, round) + self.fighting_margin))
    }
}
