//! A recession or a cost shock in the trainer's own market, where the bundled ones would replace it.

use super::form::{Change, Message, ScenarioForm};
use crate::base::number;
use crate::base::text::say;
use crate::games::catalog::{Dial, Scenario};
use crate::studio::view::{Align, Gap, Group, Length, Mood, button, column, flow, notice, quiet, row, small};

/// As in the bundled scenarios.
const ROUND: u16 = 6;
const RECESSION: f64 = -20.0;
/// The share by which the cost rises.
const COST_RISE: f64 = 0.5;

impl ScenarioForm {
    /// For a market of the trainer's own that can have a shock.
    pub(super) fn shock_buttons(&self) -> Option<Group<'_, Message>> {
        let scenario = self.scenario().filter(|scenario| scenario.is_own() && self.left_market.is_none())?;
        scenario.trade.dials().find(|dial| *dial == Dial::ShockRound)?;
        let halfway = scenario.rounds()[0] / 2 + 1;
        let round = scenario.get(Dial::ShockRound).unwrap_or(ROUND.min(halfway).into());
        let [demand, cost] = [Dial::ShockDemand, Dial::ShockCost].map(|dial| scenario.value(dial));
        let cost_rise = (100.0 * COST_RISE * scenario.value(Dial::Cost)).round() / 100.0;
        let offer =
            |words: String, shock: [Option<f64>; 3]| button(words, Message::Change(Change::Shock(shock))).small();
        let has_shock = demand != 0.0 || cost != 0.0;
        let buttons = flow![
            (demand == 0.0).then(|| offer(say!("market-add-recession"), [round, RECESSION, cost].map(Some))),
            (cost == 0.0 && cost_rise > 0.0)
                .then(|| offer(say!("market-add-cost-shock"), [round, demand, cost_rise].map(Some))),
            has_shock.then(|| offer(say!("market-remove-shock"), [None, Some(0.0), Some(0.0)])),
        ];
        let in_words = has_shock.then(|| quiet(shock_in_words(scenario)));
        Some(column![buttons.gap(Gap::Tight).width(Length::Fill), in_words].gap(Gap::Tight).width(Length::Fill))
    }

    /// While a bundled market stands in place of the trainer's own.
    pub(super) fn notice_of_leaving(&self) -> Option<Group<'_, Message>> {
        let left = self.left_market.as_ref()?;
        let words = small(say!("market-left", name = left.title())).width(Length::Fill);
        let back = button(say!("market-back"), Message::Change(Change::Take(left.clone()))).small();
        Some(notice(Mood::Warning, row![words, back].align_y(Align::Centre).width(Length::Fill)).width(Length::Fill))
    }
}

fn shock_in_words(scenario: &Scenario) -> String {
    let [round, demand, cost] = [Dial::ShockRound, Dial::ShockDemand, Dial::ShockCost].map(|dial| scenario.value(dial));
    let mut changes = Vec::new();
    if demand != 0.0 {
        changes.push(say!("market-shock-demand", change = number::signed(demand)));
    }
    if cost != 0.0 {
        let after = (scenario.value(Dial::Cost) + cost).max(0.0);
        changes.push(say!("market-shock-cost", cost = scenario.price(after)));
    }
    say!("market-shock-set", round = round as u64, changes = changes.join(", "))
}
