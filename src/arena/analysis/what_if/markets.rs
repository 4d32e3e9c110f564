//! The other markets in which a tournament is played again.

use super::case::CaseGroup;
use crate::base::text::{Text, text};
use crate::games::catalog::{Dial, Scenario, Trade};

const MOST_ROUNDS: u32 = 1000;

pub struct OtherMarket {
    pub group: CaseGroup,
    pub title: Text,
    pub scenario: Scenario,
}

/// A case's title and scenario.
type Variation = (Text, Scenario);

/// The bundled scenarios that suit it, and then `own` with one thing changed. No two are equal, and none is `own`.
pub fn other_markets(own: &Scenario, entrants: usize) -> Vec<OtherMarket> {
    let bundled = bundled_like(own);
    let further = if bundled.iter().any(|(_, other)| other != own) { Vec::new() } else { in_place_of_bundled(own) };
    let less_demand = scaled(own, demand_dial(own), 0.8).map(|scenario| (text!("case-less-demand"), scenario));
    let groups = [
        (CaseGroup::Scenario, [bundled, Vec::from_iter(less_demand), further].concat()),
        (CaseGroup::Noise, noises(own)),
        (CaseGroup::Horizon, lengths(own)),
        (CaseGroup::Rivals, numbers_of_firms(own, entrants)),
    ];
    let mut markets: Vec<OtherMarket> = Vec::new();
    for (group, variations) in groups {
        for (title, scenario) in variations {
            let is_new = scenario != *own && markets.iter().all(|earlier| earlier.scenario != scenario);
            if is_new && scenario.check().is_ok() {
                markets.push(OtherMarket { group, title, scenario });
            }
        }
    }
    markets
}

/// Those with the same choices, each with as many firms as `own`. A market with a name or figures of the trainer's is
/// like none of them.
fn bundled_like(own: &Scenario) -> Vec<Variation> {
    const CHOICES: [Dial; 5] =
        [Dial::LowestPrice, Dial::HighestPrice, Dial::PriceStep, Dial::Capacity, Dial::DemandModel];
    if own.is_own() && (own.labels().next().is_some() || own.today().is_some()) {
        return Vec::new();
    }
    let mut like = Vec::new();
    for (_, other) in Scenario::bundled(own.trade) {
        let with_own_firms = other.clone().with(Dial::Firms, own.get(Dial::Firms));
        // "Five firms" with three of them is only the standard market.
        let is_about_firms = other.changes().map(|(dial, _)| dial).eq([Dial::Firms]);
        if CHOICES.iter().all(|dial| other.get(*dial) == own.get(*dial)) && !is_about_firms {
            like.push((other.title(), with_own_firms));
        }
    }
    like
}

fn in_place_of_bundled(own: &Scenario) -> Vec<Variation> {
    let mut variations = Vec::new();
    variations.extend(scaled(own, demand_dial(own), 1.2).map(|scenario| (text!("case-more-demand"), scenario)));
    variations.extend(scaled(own, Dial::Cost, 1.2).map(|scenario| (text!("case-more-cost"), scenario)));
    if own.get(Dial::ShockRound).is_none()
        && let Some(shocked) = turned(own, Dial::ShockRound, f64::from(own.rounds()[0] / 2 + 1))
    {
        variations.push((text!("case-slump"), shocked.with(Dial::ShockDemand, Some(-20.0))));
    }
    variations
}

fn noises(own: &Scenario) -> Vec<Variation> {
    let mut variations = Vec::new();
    variations.extend(turned(own, Dial::Noise, 30.0).map(|noisy| (text!("case-noise", percent = 30u32), noisy)));
    for percent in [0u32, 5, 15] {
        let scenario = turned(own, Dial::Mistakes, percent.into());
        variations.extend(scenario.map(|scenario| (text!("case-mistakes", percent = percent), scenario)));
    }
    variations
}

fn lengths(own: &Scenario) -> Vec<Variation> {
    let usual = u32::from(own.rounds()[0]);
    let [half, twice, thrice] = [usual.div_ceil(2), 2 * usual, 3 * usual].map(|rounds| rounds.min(MOST_ROUNDS));
    // A venture needs its first years to get going at all.
    let (fixed, fewest) = if own.trade == Trade::Venture {
        (vec![half, twice], half)
    } else {
        (vec![3, half, thrice], usual.div_ceil(4))
    };
    let of_length = |rounds: u32| (text!("case-rounds", rounds = rounds), with_rounds(own, rounds, None));
    let mut variations: Vec<Variation> = fixed.into_iter().map(of_length).collect();
    variations.push((text!("case-uncertain", fewest = fewest, most = twice), with_rounds(own, fewest, Some(twice))));
    variations
}

/// At tables: one firm fewer, and one more if there are entrants enough. The customers stay as they are.
fn numbers_of_firms(own: &Scenario, entrants: usize) -> Vec<Variation> {
    let firms = own.firms();
    let mut variations = Vec::new();
    for count in [firms - 1, firms + 1].into_iter().filter(|count| firms > 2 && *count <= entrants) {
        let scenario = turned(&own.clone().without_today(), Dial::Firms, count as f64);
        variations.extend(scenario.map(|scenario| (text!("case-firms", firms = count), scenario)));
    }
    variations
}

fn demand_dial(own: &Scenario) -> Dial {
    match own.trade {
        Trade::Venture => Dial::CustomersPerFirm,
        _ if own.customers_choose() => Dial::Customers,
        _ => Dial::Demand,
    }
}

fn scaled(own: &Scenario, dial: Dial, factor: f64) -> Option<Scenario> {
    turned(own, dial, factor * own.value(dial))
}

/// `None` if the market has no such dial, or it does not go so far.
fn turned(own: &Scenario, dial: Dial, value: f64) -> Option<Scenario> {
    let [least, most] = dial.range();
    let is_possible = own.trade.dials().any(|known| known == dial) && (least..=most).contains(&value);
    is_possible.then(|| own.clone().with(dial, Some(value)))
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

    fn titles(game: &str, entrants: usize) -> String {
        let others = other_markets(&catalog::game(game).unwrap().market().unwrap().scenario, entrants);
        others.iter().map(|other| other.title.to_string()).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn a_table_gains_a_firm_only_if_there_is_an_entrant_for_it() {
        assert!(titles("price-war:firms=4", 5).ends_with("3 firms, 5 firms"));
        assert!(titles("price-war:firms=4", 4).ends_with("rounds, 3 firms"));
        assert!(!titles("price-war", 7).contains("firms"));
    }

    #[test]
    fn a_trainers_market_is_varied_and_not_replaced() {
        let game = catalog::game("price-war:name=Bakers,firms=3,demand=70").unwrap();
        let others = other_markets(&game.market().unwrap().scenario, 7);
        assert!(others.iter().all(|other| other.scenario.title().to_string() == "Bakers"));
        assert!(others.iter().filter(|other| other.group == CaseGroup::Scenario).count() == 4);
    }

    #[test]
    fn a_venture_meets_its_other_scenarios_with_as_many_firms() {
        let own = catalog::game("venture:firms=3").unwrap().market().unwrap().scenario.clone();
        let others = other_markets(&own, 6);
        let markets: Vec<_> = others.iter().filter(|other| other.group == CaseGroup::Scenario).collect();
        assert!(markets.len() >= Scenario::bundled(Trade::Venture).len());
        assert!(markets.iter().all(|other| other.scenario.firms() == 3));
    }

    proptest! {
        #![proptest_config(cases(32))]

        #[test]
        fn every_other_market_can_be_played_and_is_new(
            name in proptest::sample::select(vec!["price-war:", "prisoners-dilemma:", "quantity-war:firms=12,"]),
            rounds in 1..=MOST_ROUNDS,
            mistakes in 0..=20u32,
        ) {
            let game = catalog::game(&format!("{name}rounds={rounds},mistakes={mistakes}")).unwrap();
            let own = &game.market().unwrap().scenario;
            let mut seen = vec![own.clone()];
            for market in other_markets(own, 7) {
                prop_assert!(market.scenario.check().is_ok() && !seen.contains(&market.scenario), "{}", market.title);
                seen.push(market.scenario);
            }
            prop_assert!(seen.len() > 5);
        }
    }
}
