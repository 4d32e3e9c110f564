//! The dialog that springs a shock.

use super::message::{Message, ShockChange};
use crate::arena::live::{LiveMarket, Shock};
use crate::base::text::{Language, Text, say, text};
use crate::base::{name, number};
use crate::games::catalog::{AnyGame, Dial, Label};
use crate::studio::view::{DIALOG_FIELD, Dialog, Gap, body, button, column, complaint, field};

/// As typed.
#[derive(Default)]
pub struct ShockForm {
    demand: String,
    cost: String,
    news: String,
    pub complaint: Option<Text>,
}

impl ShockForm {
    pub fn change(&mut self, change: ShockChange) {
        match change {
            ShockChange::Demand(typed) => self.demand = typed,
            ShockChange::Cost(typed) => self.cost = typed,
            ShockChange::News(typed) => self.news = typed,
        }
        self.complaint = None;
    }

    pub fn shock(&self, market: &LiveMarket) -> Result<Shock, Text> {
        Ok(Shock {
            round: market.round_for_shock()?,
            demand: read(Dial::ShockDemand, &self.demand, text!("live-shock-demand"))?,
            cost: read(Dial::ShockCost, &self.cost, text!("live-shock-cost"))?,
            news: name::tidy(&self.news),
        })
    }

    pub fn dialog<'a>(&self, market: &LiveMarket) -> Dialog<'a, Message> {
        let round = match market.round_for_shock() {
            Ok(round) => round,
            Err(why_not) => return Dialog::new(say!("live-shock"), body(why_not), Message::CloseDialog),
        };
        let input = |name, typed: &str, change: fn(String) -> ShockChange| {
            field(name, typed, move |typed| Message::Shock(change(typed))).on_submit(Message::Spring)
        };
        let demand = input(say!("live-shock-demand"), &self.demand, ShockChange::Demand).id(DIALOG_FIELD);
        let cost = input(cost_title(&market.game), &self.cost, ShockChange::Cost);
        let content = column![
            body(say!("live-shock-about", round = round)),
            market.round_of_set_shock().map(|round| body(say!("live-shock-replaces", round = round))),
            demand.labelled(),
            cost.labelled(),
            input(say!("live-shock-news"), &self.news, ShockChange::News).labelled(),
            self.complaint.as_ref().map(complaint),
        ];
        Dialog::new(say!("live-shock"), content.gap(Gap::Wide), Message::CloseDialog)
            .width(560.0)
            .button(button(say!("cancel"), Message::CloseDialog))
            .button(button(say!("live-spring"), Message::Spring).primary())
    }
}

/// With its unit, since the field above it is in per cent.
fn cost_title(game: &AnyGame) -> String {
    let Some(market) = game.market() else { return say!("live-shock-cost") };
    let unit = market.scenario.label(Label::Currency).map_or_else(|| say!("live-shock-money"), str::to_owned);
    let cost = market.scenario.value(Dial::Cost);
    let example = if cost > 0.0 { number::rounded(cost / 5.0, 1) } else { 1.0 };
    say!("live-shock-cost-in", unit = unit, example = number::signed(example))
}

/// An empty field changes nothing.
fn read(dial: Dial, typed: &str, field: Text) -> Result<f64, Text> {
    if typed.trim().is_empty() {
        return Ok(0.0);
    }
    let value = dial.read(typed, |typed| number::parse_field(typed, Language::current()));
    value.map(Option::unwrap_or_default).map_err(|cause| text!("in-field", field = field, cause = cause))
}
