//! The valley of death is real, and no founder is right everywhere.

use super::{market, played, venture};
use crate::engine::player::PlayerSpec;
use crate::games::business::{Scenario, Trade};
use crate::games::catalog::{self, AnyGame};
use crate::testing::{bundled, checked};

/// The firms differ only in how much capacity they build.
fn building(percent_of_demand: u32) -> PlayerSpec {
    let node = format!("{{block: set-capacity, with: {{to: expected-demand, percent: {percent_of_demand}}}}}");
    PlayerSpec::Graph(checked(&format!("game: venture\nstart: a\nnodes: {{a: {node}}}")))
}

#[test]
fn growing_too_fast_and_too_slowly_both_end_in_ruin() {
    let game = venture("standard");
    for seed in 0..4 {
        let fate = |percent| {
            let record = played(&game, &[building(percent), PlayerSpec::Graph(bundled("steady-grower"))], seed);
            let rounds = game.rules.market_rounds(&record.moves);
            let takings = record.takings().unwrap();
            let losses = rounds.iter().flat_map(|round| &round[0]).take_while(|firm| firm.cents < 0).count();
            (takings.is_bust[0], takings.cents[0], losses)
        };
        let [(is_slow_bust, ..), (is_bust, cents, losses), (is_fast_bust, ..)] = [25, 100, 250].map(fate);
        assert!(is_slow_bust && is_fast_bust, "seed {seed}");
        assert!(!is_bust && cents > 0 && losses >= 4, "seed {seed}: {cents} after {losses} quarters of losses");
    }
}

/// It keeps to the first offer.
fn only_confirming(game: &AnyGame) -> PlayerSpec {
    let (decisions, offer) = (game.rules.market_decisions(), game.rules.first_offer().unwrap());
    let [quality, price, advertising, capacity, loan] =
        [0, 1, 2, 3, 4].map(|at| decisions[at].options[offer[at]].value);
    let capacity = if capacity == 0.0 { "nothing".to_owned() } else { format!("number, units: {capacity}") };
    PlayerSpec::Graph(checked(&format!(
        "game: venture\nstart: a\nnodes:
  a: {{block: set-quality, with: {{to: number, level: {quality}}}, exits: {{next: b}}}}
  b: {{block: set-venture-price, with: {{to: number, price: {price}}}, exits: {{next: c}}}}
  c: {{block: set-advertising, with: {{to: number, amount: {advertising}}}, exits: {{next: d}}}}
  d: {{block: set-capacity, with: {{to: {capacity}}}, exits: {{next: e}}}}
  e: {{block: set-loan, with: {{to: number, amount: {loan}}}}}"
    )))
}

#[test]
fn the_first_offer_lasts_against_every_bundled_rival_and_earns_less_than_those_who_last_too() {
    for (scenario, _) in Scenario::bundled(Trade::Venture) {
        let game = venture(scenario);
        let confirming = only_confirming(&game);
        for (seed, rival) in (0..).zip(catalog::rungs(&game)) {
            let mut specs = vec![rival.clone(); game.rules.seats()];
            specs[0] = confirming.clone();
            let takings = played(&game, &specs, seed).takings().unwrap();
            let enters = scenario != "credit-crunch";
            assert!(!takings.is_bust[0], "{scenario}, {}", rival.name());
            assert_eq!(takings.cents[0] != 0, enters, "{scenario}");
            assert!(!enters || takings.is_bust[1] || takings.cents[0] < takings.cents[1], "{scenario}");
        }
    }
}

/// The bundled strategy that earns most, with every table of them played once.
fn winner(scenario: &str) -> String {
    let game = venture(scenario);
    let specs: Vec<PlayerSpec> = catalog::rungs(&game).collect();
    let ready = game.players.prepare(&specs, 100_000).unwrap();
    let mut earned = vec![0; specs.len()];
    for table in (0..1u64 << specs.len()).filter(|table| table.count_ones() as usize == game.rules.seats()) {
        let players: Vec<usize> = (0..specs.len()).filter(|player| table >> player & 1 == 1).collect();
        for (player, cents) in players.iter().zip(market(&*ready, &players, table).takings().unwrap().cents) {
            earned[*player] += cents;
        }
    }
    let best = (0..specs.len()).max_by_key(|player| earned[*player]).unwrap();
    catalog::ladder(&game).nth(best).unwrap().label()
}

#[test]
fn no_bundled_strategy_wins_in_every_bundled_scenario() {
    let winners: Vec<String> = Scenario::bundled(Trade::Venture).iter().map(|(name, _)| winner(name)).collect();
    assert_eq!(winners, ["steady-grower", "blitzscaler", "quality-leader", "discounter", "fast-follower"]);
}
