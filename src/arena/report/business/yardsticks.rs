//! The equilibrium and the best common choice, in words and as a table.

use crate::arena::report::parts::Table;
use crate::base::text::{Text, say, text};
use crate::engine::game::Seat;
use crate::games::catalog::{Dial, Economy, Landmarks, RoundYardstick, Scenario, Trade, Yardstick};

/// For the whole game. A market that has no yardsticks gives no words.
pub fn yardsticks(scenario: &Scenario) -> Vec<Text> {
    in_sentences(scenario, Span::Game)
}

/// The same with one round's profits, for where all other figures are a round's.
pub fn yardsticks_of_round(scenario: &Scenario) -> Vec<Text> {
    in_sentences(scenario, Span::Round)
}

/// What a profit is for.
#[derive(Clone, Copy)]
enum Span {
    Game,
    Round,
}

fn in_sentences(scenario: &Scenario, span: Span) -> Vec<Text> {
    let Some(common) = scenario.best_common() else { return Vec::new() };
    let economy = Economy::of(scenario);
    let worded = |message: Text, Yardstick { choices, profit, ends_in_ruin }, is_common: bool| {
        let profit_in = |round: u16| {
            let found = scenario.yardsticks_in(round)?;
            let found = if is_common { found.best_common } else { found.equilibrium? };
            Some(scenario.money(found.profit))
        };
        let (profit, span) = match (span, [1, economy.shock_round.unwrap_or(1)].map(profit_in)) {
            (Span::Round, [Some(before), Some(after)]) => (around_shock([before, after]), "round"),
            _ => (scenario.money(profit), "game"),
        };
        let choices = around_shock(choices.map(|choices| in_words(&economy, &choices)));
        let words = message.with("choices", choices).with("profit", profit).with("span", span);
        if ends_in_ruin { text!("ends-in-ruin", words = words) } else { words }
    };
    let equilibrium = if let Some(found) = scenario.equilibrium() {
        worded(text!("equilibrium-is"), found, false)
    } else if let Some(found) = scenario.round_by_round() {
        worded(text!("equilibrium-unsure"), found, false)
    } else {
        text!("equilibrium-none")
    };
    let mut words = vec![equilibrium, worded(text!("common-is"), common, true)];
    if scenario.value(Dial::Noise) > 0.0 || scenario.value(Dial::Mistakes) > 0.0 {
        words.push(text!("yardsticks-without-luck"));
    }
    words
}

fn around_shock([before, after]: [String; 2]) -> String {
    if before == after { before } else { say!("then-after-shock", before = before, after = after) }
}

/// The prices that blocks and the bundled firms reason from. Only a price war has them.
pub fn landmarks(scenario: &Scenario) -> Option<Text> {
    let economy = (scenario.trade == Trade::Prices).then(|| Economy::of(scenario))?;
    let found = Landmarks::of(&economy);
    let [list, fighting] =
        [found.list_price, found.fighting_price(&economy, Seat::First, 0)].map(|price| scenario.price(price));
    Some(text!("landmarks-are", list = list, fighting = fighting))
}

/// For one firm and one round, before and after any shock.
pub fn round_table(scenario: &Scenario) -> Table {
    let economy = Economy::of(scenario);
    // In a price war the choice is the price, and the dilemma has none.
    let has_price = scenario.trade == Trade::Quantities;
    let mut rows = Vec::new();
    for round in [1].into_iter().chain(economy.shock_round.filter(|round| *round > 1)) {
        let Some(found) = scenario.yardsticks_in(round) else { continue };
        let named = [
            (say!("yardstick-equilibrium"), found.equilibrium),
            (economy.best_common_title().to_string(), Some(found.best_common)),
        ];
        for (name, yardstick) in named {
            let Some(RoundYardstick { choices, price, profit, .. }) = yardstick else { continue };
            let name =
                if round == 1 { name } else { say!("yardstick-from-round", name = name, round = u32::from(round)) };
            let mut row = vec![name, in_words(&economy, &choices)];
            row.extend(price.filter(|_| has_price).map(|price| scenario.price(price)));
            row.push(scenario.money(profit));
            rows.push(row);
        }
    }
    let mut head = vec![String::new(), say!("market-choice")];
    head.extend(has_price.then(|| say!("market-price")));
    head.push(say!("column-profit-a-round"));
    Table { head, faces: Vec::new(), word_columns: &[0, 1], rows }
}

/// Two firms that differ are named in their order. Of more, it says how many make each choice.
fn in_words(economy: &Economy, choices: &[u8]) -> String {
    let groups: Vec<&[u8]> = choices.chunk_by(|a, b| a == b).collect();
    let named = |group: &&[u8]| {
        let choice = economy.choice_in_words(group[0]);
        if groups.len() == 1 || choices.len() == 2 {
            choice.to_string()
        } else {
            say!("choice-of-firms", choice = choice, firms = group.len())
        }
    };
    groups.iter().map(named).collect::<Vec<_>>().join(" / ")
}
