//! The valley of death is real, and no founder is right everywhere.

use super::{market, played, venture};
use crate::engine::player::PlayerSpec;
use crate::games::business::{Scenario, Trade};
use crate::games::catalog;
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
