use proptest::collection::vec;
use proptest::prelude::*;

use super::breeding::next_shares;
use super::encounters::draw;
use super::{Fate, Survival, breed};
use crate::arena::tournament::{self, Lineup, Setup};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::testing::pausing::check_pausing;
use crate::testing::{cases, file};

/// Its folder has the strategies `at-2` to `at-8`, which always ask that price.
fn field(game: &str, players: &str) -> (Setup, Lineup) {
    let folder = Location::in_memory();
    for price in 2..=8 {
        let node = format!("{{block: set-price, with: {{to: number, price: {price}}}}}");
        let yaml = format!("name: At {price}\ngame: price-war\nstart: a\nnodes: {{a: {node}}}");
        file(&folder, &format!("at-{price}.yaml"), &yaml);
    }
    let cup = file(&folder, "cup.yaml", &format!("game: '{game}'\nplayers: [{players}]"));
    let (setup, candidates) = tournament::load(&cup).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    (setup, lineup)
}

fn bred(game: &str, players: &str, generations: usize) -> Survival {
    let (setup, lineup) = field(game, players);
    finish(breed(&setup, &lineup, generations, &Job::default())).unwrap().unwrap()
}

fn fate<'a>(survival: &'a Survival, name: &str) -> &'a Fate {
    survival.fates.iter().find(|fate| fate.name == name).unwrap()
}

fn told(survival: &Survival) -> String {
    survival.findings().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn defectors_thrive_on_cooperators_and_then_fall_to_tit_for_tat() {
    let players = "always-defect, tit-for-tat, always-cooperate, always-cooperate, always-cooperate";
    let found = bred("prisoners-dilemma:rounds=50", players, 200);
    let defector = fate(&found, "Always defect");
    assert!(defector.has_boomed() && defector.died_out().is_some(), "{defector:?}");
    assert_eq!((found.fates[0].name.as_str(), found.has_settled), ("Tit for tat", true));
    let told = told(&found);
    assert!(told.contains("Always defect thrives only while there is prey, above all Always cooperate"), "{told}");
}

#[test]
fn in_a_game_of_one_round_defectors_take_over() {
    let found = bred("prisoners-dilemma:rounds=1", "always-defect, tit-for-tat, always-cooperate", 100);
    assert!(told(&found).starts_with("Always defect takes over") && found.fates[0].last_share() == 1.0);
}

#[test]
fn where_it_pays_to_differ_the_shares_settle_at_the_mixed_equilibrium() {
    // A defector gains 2 against a cooperator and loses 1 against its own kind, so two thirds defect.
    let found = bred("prisoners-dilemma:rounds=1,lone-cooperator=2", "always-defect, always-cooperate", 200);
    assert!((fate(&found, "Always defect").last_share() - 2.0 / 3.0).abs() < 0.01, "{found:?}");
}

#[test]
fn strategies_that_earn_alike_keep_their_shares() {
    let found = bred("prisoners-dilemma:rounds=5", "tit-for-tat, grudger, always-cooperate", 100);
    assert_eq!(found.findings().iter().map(|words| words.key()).collect::<Vec<_>>(), ["survival-no-change"]);
}

#[test]
fn among_fixed_prices_the_equilibrium_takes_over_at_any_table_and_losses_change_nothing() {
    const PRICES: &str = "at-2.yaml, at-4.yaml, at-6.yaml, at-7.yaml";
    for firms in [2, 5] {
        let [rich, poor] =
            [0, 1000].map(|cost| bred(&format!("price-war:firms={firms},rounds=1,fixed-cost={cost}"), PRICES, 60));
        assert!(rich.fates[0].name == "At 4" && rich.fates[0].last_share() > 0.99, "{rich:?}");
        for (rich, poor) in rich.fates.iter().zip(&poor.fates) {
            assert!(poor.first_profit < 0.0 && rich.shares.iter().zip(&poor.shares).all(|(a, b)| (a - b).abs() < 1e-9));
        }
    }
}

#[test]
fn a_run_pauses_and_depends_on_its_seed_but_not_on_threads() {
    let (setup, lineup) = field("price-war:firms=3,rounds=2", "random, at-4.yaml, at-5.yaml");
    check_pausing(30, async |job| breed(&setup, &lineup, 3, job).await.unwrap());
    let run = |setup: &Setup, job: Job| finish(breed(setup, &lineup, 3, &job)).unwrap().unwrap();
    let alone = run(&setup, Job::default());
    assert_eq!(alone, run(&setup, crate::native::threads::job(Some(3))));
    assert_ne!(alone, run(&Setup { seed: Seed(1), ..setup.clone() }, Job::default()));
}

#[test]
fn a_board_game_is_refused() {
    let (setup, lineup) = field("connect-four", "random, starter");
    assert!(finish(breed(&setup, &lineup, 10, &Job::default())).unwrap_err().to_string().contains("has no firms"));
}

fn shares_of(amounts: impl Iterator<Item = u32> + Clone) -> Vec<f64> {
    let sum: u32 = amounts.clone().sum();
    amounts.map(|amount| f64::from(amount) / f64::from(sum)).collect()
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn shares_add_up_and_who_earns_more_grows_faster(field in vec((1..50u32, -1e9..1e9f64), 2..30), scale in 0.01..1e10) {
        let shares = shares_of(field.iter().map(|(amount, _)| *amount));
        let profits: Vec<f64> = field.iter().map(|(_, profit)| *profit).collect();
        let next = next_shares(&shares, &profits, scale);
        prop_assert!((next.iter().sum::<f64>() - 1.0).abs() < 1e-9 && next.iter().all(|share| *share >= 0.0));
        let (richer, poorer) = if profits[0] > profits[1] { (0, 1) } else { (1, 0) };
        prop_assert!(next[richer] == 0.0 || next[richer] / shares[richer] >= next[poorer] / shares[poorer]);
    }

    #[test]
    fn each_strategy_is_drawn_as_often_as_its_share_says(amounts in vec(0..9u32, 1..30), count in 1..140usize, seed: u64) {
        let shares = shares_of(amounts.iter().copied().chain([1]));
        let drawn = draw(&shares, count, &mut Seed(seed).chance());
        prop_assert_eq!(drawn.len(), count);
        for (strategy, share) in shares.iter().enumerate() {
            let times = drawn.iter().filter(|one| **one == strategy).count();
            prop_assert!((times as f64 - share * count as f64).abs() < 1.0);
        }
    }
}

#[test]
fn a_field_smaller_than_its_table_is_refused_an_opening_that_outlasts_the_game() {
    let (setup, lineup) = field("price-war:firms=3,rounds=1", "at-4.yaml, at-6.yaml");
    let refusal = finish(breed(&Setup { opening: 3, ..setup }, &lineup, 1, &Job::default())).unwrap_err();
    assert_eq!(refusal.problems[0].message.key(), "opening-too-long");
}
