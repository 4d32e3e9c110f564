//! `playgraph market`

use serde_json::{Value, json};

use super::arguments::{GameArgument, Options};
use super::terminal::{aligned, lines};
use crate::arena::report::business;
use crate::base::number;
use crate::base::problem::Result;
use crate::base::text::text;
use crate::games::catalog::{self, Economy, RoundYardstick, Scenario};

pub fn show(game: &GameArgument, options: &Options) -> Result<()> {
    let game = game.in_place_of(&catalog::default_game())?;
    let scenario = game.market().map(|market| &market.scenario).filter(|scenario| scenario.has_yardsticks());
    let scenario = scenario.ok_or_else(|| text!("no-yardsticks", game = game.label()))?;
    let json = || {
        let mut answer = round_json(scenario, 1);
        if let Some(shock) = Economy::of(scenario).shock_round.filter(|round| *round > 1) {
            answer["after_shock"] = round_json(scenario, shock);
        }
        answer
    };
    let words = || {
        let remarks =
            business::yardsticks(scenario).into_iter().chain(business::landmarks(scenario)).chain(scenario.oddities());
        format!("{}\n{}", aligned(&business::round_table(scenario)), lines(remarks))
    };
    options.answer(json, words)
}

fn round_json(scenario: &Scenario, round: u16) -> Value {
    let economy = Economy::of(scenario);
    let figure = |amount: f64| number::json(number::rounded(amount, 12));
    let yardstick_json = |found: RoundYardstick| {
        json!({
            "choice": figure(found.choice),
            "profit": figure(found.profit),
            "price": found.price.map(figure),
            "choices": found.choices.iter().map(|choice| figure(economy.value(*choice))).collect::<Value>(),
        })
    };
    let found = scenario.yardsticks_in(round);
    json!({
        "equilibrium": found.and_then(|found| found.equilibrium).map(yardstick_json),
        "best_common": found.map(|found| yardstick_json(found.best_common)),
    })
}
