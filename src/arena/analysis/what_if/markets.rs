//! The other markets in which a tournament is played again.

use super::case::CaseGroup;
use crate::base::text::{Text, text};
use crate::games::catalog::{Dial, Scenario};

const MOST_ROUNDS: u32 = 1000;

pub struct OtherMarket {
    pub group: CaseGroup,
    pub title: Text,
    pub scenario: Scenario,
}

/// The bundled scenarios with the same prices, and then `own` with one thing changed. No two are equal, and none is `own`.
pub fn other_markets(own: &Scenario) -> Vec<OtherMarket> {
    let mut markets: Vec<OtherMarket> = Vec::new();
    let mut add = |group: CaseGroup, title: Text, scenario: Scenario| {
        if scenario != *own && markets.iter().all(|earlier| earlier.scenario != scenario) {
            markets.push(OtherMarket { group, title, scenario });
        }
    };
    for (_, other) in Scenario::bundled(own.trade).iter() {
        if [Dial::LowestPrice, Dial::HighestPrice].iter().all(|dial| other.get(*dial) == own.get(*dial)) {
            add(CaseGroup::Scenario, other.title(), other.clone());
        }
    }
    let turned = |dial, value: f64| own.clone().with(dial, Some(value));
    if own.trade.dials().any(|dial| dial == Dial::Noise) {
        add(CaseGroup::Scenario, text!("case-less-demand"), turned(Dial::Demand, 0.8 * own.value(Dial::Demand)));
        add(CaseGroup::Noise, text!("case-noise", percent = 30u32), turned(Dial::Noise, 30.0));
    }
    for percent in [0u32, 5, 15] {
        add(CaseGroup::Noise, text!("case-mistakes", percent = percent), turned(Dial::Mistakes, percent.into()));
    }
    let usual = u32::from(own.rounds()[0]);
    for rounds in [3, usual.div_ceil(2), (3 * usual).min(MOST_ROUNDS)] {
        add(CaseGroup::Horizon, text!("case-rounds", rounds = rounds), with_rounds(own, rounds, None));
    }
    let fewest = usual.div_ceil(4);
    let most = (2 * usual).min(MOST_ROUNDS);
    add(
        CaseGroup::Horizon,
        text!("case-uncertain", fewest = fewest, most = most),
        with_rounds(own, fewest, Some(most)),
    );
    markets
}

/// With `most`, the players do not know when the game ends.
fn with_rounds(own: &Scenario, fewest: u32, most: Option<u32>) -> Scenario {
    let scenario = own.clone().with(Dial::Rounds, Some(fewest.into())).with(Dial::MostRounds, most.map(f64::from));
    if scenario.check().is_ok() {
        return scenario;
    }
    // The game would be over before the shock.
    scenario.with(Dial::ShockRound, None).with(Dial::ShockDemand, None).with(Dial::ShockCost, None)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::catalog;
    use crate::testing::cases;

    proptest! {
        #![proptest_config(cases(32))]

        #[test]
        fn every_other_market_can_be_played_and_is_new(
            name in proptest::sample::select(vec!["price-war", "prisoners-dilemma"]),
            rounds in 1..=MOST_ROUNDS,
            mistakes in 0..=20u32,
        ) {
            let game = catalog::game(&format!("{name}:rounds={rounds},mistakes={mistakes}")).unwrap();
            let own = &game.market().unwrap().scenario;
            let mut seen = vec![own.clone()];
            for market in other_markets(own) {
                prop_assert!(market.scenario.check().is_ok() && !seen.contains(&market.scenario), "{}", market.title);
                seen.push(market.scenario);
            }
            prop_assert!(seen.len() > 5);
        }
    }
}
