use super::round::RoundYardsticks;
use crate::base::chance::Seed;
use crate::engine::game::Seat;
use crate::games::business::{Dial, Economy, Scenario, Trade};

fn in_round(trade: Trade, typed: &str, round: u16) -> RoundYardsticks {
    Scenario::parse(trade, typed).unwrap().yardsticks_in(round).unwrap()
}

#[test]
fn the_quantity_war_has_cournots_figures() {
    for (firms, equilibrium, common) in [(2, 20.0, 15.0), (3, 15.0, 10.0), (5, 10.0, 6.0)] {
        let found = in_round(Trade::Quantities, &format!("firms={firms}"), 1);
        let (at_rest, best) = (found.equilibrium.unwrap(), found.best_common);
        assert_eq!(
            (at_rest.choice, at_rest.price, at_rest.profit),
            (equilibrium, Some(equilibrium), equilibrium * equilibrium)
        );
        assert_eq!((best.choice, best.price, best.profit), (common, Some(30.0), 30.0 * common));
        assert!(at_rest.choices.iter().all(|choice| *choice == at_rest.choices[0]));
    }
}

#[test]
fn choosing_customers_give_calvanos_prices_at_any_step_and_for_any_number_of_customers() {
    for (firms, equilibrium, common) in [(2, 1.473, 1.925), (3, 1.370, 2.000), (4, 1.331, 2.054)] {
        for (step, customers) in [0.1, 0.05, 0.025, 0.01, 0.005].into_iter().flat_map(|step| [(step, 1), (step, 100)]) {
            let market = format!(
                "model=choice,appeal=2,spread=0.25,cost=1,firms={firms},customers={customers},\
                 lowest-price=1.2,highest-price=2.2,price-step={step}"
            );
            let found = in_round(Trade::Prices, &market, 1);
            assert!((found.equilibrium.unwrap().choice - equilibrium).abs() <= step, "{market}: {found:?}");
            assert!((found.best_common.choice - common).abs() <= step, "{market}: {found:?}");
        }
    }
}

#[test]
fn between_two_quantities_the_firms_split_and_never_flood_the_market() {
    let six = in_round(Trade::Quantities, "firms=6", 1).equilibrium.unwrap();
    assert_eq!((&six.choices[..], six.price), (&[8, 8, 9, 9, 9, 9][..], Some(8.0)));
}

#[test]
fn every_quantity_war_has_an_equilibrium_with_a_profit_within_one_of_the_formula() {
    for (firms, demand, cost) in
        (2..=12).flat_map(|firms| (57..=63).flat_map(move |demand| [0, 4].map(|cost| (firms, demand, cost))))
    {
        let market = format!("firms={firms},demand={demand},cost={cost},fixed-cost=1000");
        let found = in_round(Trade::Quantities, &market, 1).equilibrium.unwrap();
        let total: i32 = found.choices.iter().copied().map(i32::from).sum();
        for mine in found.choices.iter().copied().map(i32::from) {
            let profit = |offered: i32| offered * ((demand - total + mine - offered).max(0) - cost);
            assert!(profit(mine) > 0 && (0..=30).all(|other| profit(other) <= profit(mine)), "{market}");
        }
        assert!((found.choice - f64::from(demand - cost) / f64::from(firms + 1)).abs() < 1.0, "{market}");
    }
}

#[test]
fn a_shock_moves_the_yardsticks_from_its_round_on() {
    let prices = |round| {
        let found = in_round(Trade::Prices, "recession,firms=3", round);
        [found.equilibrium.unwrap(), found.best_common].map(|one| (one.price.unwrap(), one.profit))
    };
    assert_eq!([prices(5), prices(6)], [[(4.0, 10.0), (6.0, 30.0)], [(3.0, -25.0), (5.0, -5.0)]]);
    assert_eq!(in_round(Trade::Dilemma, "standard", 1).best_common.price, None);
}

#[test]
fn two_firms_with_linear_demand_get_the_poorest_of_all_pairs() {
    let dials: [(Dial, &[f64]); 6] = [
        (Dial::Demand, &[0.0, 10.0, 20.0, 50.0, 70.0]),
        (Dial::PriceEffect, &[0.0, 2.0, 8.0, 15.0]),
        (Dial::RivalEffect, &[0.0, 2.0, 10.0, 14.0, 20.0]),
        (Dial::Cost, &[0.0, 2.0, 2.1, 5.0, 9.0]),
        (Dial::SecondCost, &[2.0, 2.0, 3.5, 7.0]),
        (Dial::FixedCost, &[0.0, 70.0]),
    ];
    for seed in 0..3000 {
        let mut chance = Seed(seed).chance();
        let mut scenario = Scenario::standard(Trade::Prices);
        for (dial, values) in dials {
            scenario = scenario.with(dial, chance.pick(values).filter(|_| dial != Dial::SecondCost || seed % 2 == 0));
        }
        let economy = Economy::of(&scenario);
        let cents = |seat, mine, theirs| economy.plain_cents(seat, 1, [mine, theirs]);
        let is_best = |seat, mine, theirs| (0..7).all(|other| cents(seat, other, theirs) <= cents(seat, mine, theirs));
        let joint = |[a, b]: [u8; 2]| cents(Seat::First, a, b) + cents(Seat::Second, b, a);
        let pairs = (0..7).flat_map(|a| (0..7).map(move |b| [a, b]));
        let equilibria = pairs.filter(|&[a, b]| is_best(Seat::First, a, b) && is_best(Seat::Second, b, a));
        let poorest = equilibria.min_by_key(|pair| joint(*pair));
        assert_eq!(economy.equilibrium_in(1).map(|found| [found[0], found[1]]), poorest, "{}", scenario.in_short());
        let best = (0..7).min_by_key(|choice| -joint([*choice; 2]));
        assert_eq!(Some(economy.best_common_in(1)[0]), best, "{}", scenario.in_short());
    }
}
