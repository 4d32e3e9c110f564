use std::sync::Arc;

use proptest::prelude::*;
use proptest::sample::select;

use super::rule::{Anchor, Rule};
use super::{ClosestRule, find};
use crate::arena::analysis::knobs::Setting;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::text::Language;
use crate::engine::game::{Move, Seat};
use crate::engine::interpreter::possible_moves;
use crate::engine::strategy::{self, Origin, Source};
use crate::games::catalog::{self, AnyGame};
use crate::testing::pausing::check_pausing;
use crate::testing::{cases, checked};

const CAFES: &str = "price-war:firms=3,lowest-price=2,highest-price=4,price-step=0.1,cost=1,currency=€";

/// For the first seat.
fn closest(game: &str, moves: &str) -> ClosestRule {
    let game = catalog::game(game).unwrap();
    finish(find(&game, &game.rules.read_moves(moves).unwrap(), Seat::First, |_| true, &Job::default())).unwrap()
}

fn told(found: &ClosestRule) -> String {
    let words = [Some(found.in_words()), found.fit_in_words()].into_iter().flatten();
    words.map(|words| words.in_language(Language::English)).collect::<Vec<_>>().join(" ")
}

/// The rule plays among random rivals, but chooses at random in the rounds with a slip.
fn played(game: &AnyGame, rule: &Rule, seat: Seat, slips: &[u32], seed: u64) -> Vec<Move> {
    let source = Source::new(Origin::Upload, Arc::new(rule.to_document(game, "Rule")));
    let strategy = catalog::check(Arc::new(source)).into_checked().unwrap();
    let mut chance = Seed(seed).chance();
    let mut moves = Vec::new();
    loop {
        let position = game.rules.position(&moves);
        let mut options = position.legal;
        if position.mover == seat && !slips.contains(&position.turn) {
            options = possible_moves(&game.players.rate(&strategy, &moves, Seed(0)).unwrap());
        }
        let Some(next) = chance.pick(&options) else { return moves };
        moves.push(next);
    }
}

fn follow(anchor: Anchor, steps: i32, opening: usize, limit: Option<usize>) -> Rule {
    Rule::Follow { anchor, steps, opening, limit }
}

/// Each can be told from all simpler rules, among random rivals.
fn examples() -> Vec<(&'static str, Rule)> {
    vec![
        ("price-war", Rule::Fixed(3)),
        ("price-war:shock-round=20,shock-cost=2,rounds=40", Rule::CostPlus(3.0)),
        ("price-war:rounds=40", follow(Anchor::Average, -1, 4, None)),
        ("price-war:rounds=60", Rule::Punish { peace: 3, war: 0, rounds: 2 }),
        (CAFES, follow(Anchor::Least, -2, 10, None)),
        (CAFES, follow(Anchor::Average, 0, 10, None)),
        (CAFES, follow(Anchor::Most, 0, 10, None)),
        ("price-war:highest-price=22,rounds=50", follow(Anchor::Average, -1, 12, Some(9))),
        ("quantity-war", follow(Anchor::BestReply, 0, 15, None)),
        ("quantity-war:firms=4", follow(Anchor::Least, 3, 12, None)),
        ("quantity-war:rounds=60", Rule::Punish { peace: 15, war: 30, rounds: 1 }),
        ("prisoners-dilemma:rounds=40", follow(Anchor::Average, 0, 0, None)),
        ("prisoners-dilemma:rounds=80", Rule::Punish { peace: 0, war: 1, rounds: 2 }),
    ]
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn a_rule_played_with_some_slips_is_found_again(
        (name, rule) in select(examples()),
        slips in proptest::collection::vec(2..=20u32, 0..4),
        seat in 0..12usize,
        seed: u64,
    ) {
        let game = catalog::game(name).unwrap();
        let seat = Seat::ALL[seat % game.rules.seats()];
        let moves = played(&game, &rule, seat, &slips, seed);
        let found = finish(find(&game, &moves, seat, |_| true, &Job::default())).unwrap();
        prop_assert_eq!(format!("{:?}", found.rule), format!("{:?}", Some(rule)));
        prop_assert!(found.fits && found.agreement.same + slips.len() >= found.agreement.all);
        // As a file, it opens with nothing to complain of.
        let yaml = strategy::to_yaml(&found.document().unwrap());
        prop_assert!(crate::testing::report(&yaml).findings.is_empty(), "{}", yaml);
        prop_assert!(game.players.rate(&checked(&yaml), &[], Seed(0)).is_ok());
    }
}

#[test]
fn random_play_seldom_fits_a_rule() {
    for name in ["price-war", CAFES, "quantity-war", "prisoners-dilemma:rounds=20"] {
        let game = catalog::game(name).unwrap();
        let fitting = (0..20).filter(|seed| {
            let moves = played(&game, &Rule::Fixed(0), Seat::Second, &Vec::from_iter(1..=20), *seed);
            finish(find(&game, &moves, Seat::First, |_| true, &Job::default())).unwrap().fits
        });
        assert!(fitting.count() <= 2, "{name}");
    }
}

#[test]
fn where_several_rules_explain_the_play_the_simplest_is_named() {
    assert_eq!(
        told(&closest("price-war", &"6 6 ".repeat(8))),
        "Always ask 6. This rule gives the same price in 8 of 8 rounds."
    );
    assert_eq!(
        told(&closest("prisoners-dilemma", &"c c ".repeat(6))),
        "Always cooperate. This rule gives the same choice in 6 of 6 rounds."
    );
}

#[test]
fn a_rule_is_told_in_the_markets_money_with_its_near_misses() {
    let moves = "3 3.5 3.2  3 2.8 3.9  2.6 3.6 3.7  3.4 2.5 3  2.3 4 3.3  3.2 3.8 3.8  3.6 3 3";
    assert_eq!(
        told(&closest(CAFES, moves)),
        "Open with €3.00, and then ask the cheapest rival’s last price less €0.20. \
         This rule gives the same price in 6 of 7 rounds, and within €0.10 in 1 more."
    );
}

#[test]
fn it_says_when_no_rule_fits_or_the_rounds_are_too_few() {
    let erratic = closest("price-war", "2 5  8 5  3 5  7 5  4 5  8 5  2 5  6 5  3 5  5 5");
    assert!(told(&erratic).starts_with("No simple rule fits this play. Closest is") && erratic.document().is_some());
    // The fifth choice is still sealed.
    let short = closest("price-war", "6 6 6 6 6 6 6 6 6");
    assert!(told(&short).contains("only 4") && short.document().is_none());
}

#[test]
fn only_what_the_person_meant_and_chose_counts() {
    let game = catalog::game("price-war:mistakes=10").unwrap();
    let moves = game.rules.read_moves(&format!("{} {}", "5>6 7 5 7 5>4 7 5 7 5 7", "3 7 ".repeat(9))).unwrap();
    let found = finish(find(&game, &moves, Seat::First, |round| round < 5, &Job::default())).unwrap();
    assert_eq!(told(&found), "Always ask 5. This rule gives the same price in 5 of 5 rounds.");
    check_pausing(20, async |job| find(&game, &moves, Seat::First, |_| true, job).await.map(|found| told(&found)));
}

#[test]
fn a_venture_is_told_as_a_bundled_strategy_with_its_knobs() {
    let game = catalog::game("venture").unwrap();
    let rule = Rule::Bundled(crate::testing::bundled("quality-leader"), Setting::from([("price".to_owned(), 70.0)]));
    let moves = played(&game, &rule, Seat::First, &[], 1);
    let found = finish(find(&game, &moves, Seat::First, |_| true, &Job::default())).unwrap();
    assert!(
        told(&found).starts_with("Play like Quality Leader") && told(&found).contains("“price” at 70"),
        "{}",
        told(&found)
    );
    assert_eq!(found.agreement.same, found.agreement.all);
    #[cfg(feature = "server")]
    assert_eq!(found.name().as_deref(), Some("Quality Leader"));
}

#[test]
fn each_bundled_strategy_of_the_dilemma_is_explained_in_full() {
    let game = catalog::game("prisoners-dilemma:rounds=40").unwrap();
    for rung in catalog::rungs(&game) {
        let rule = Rule::Bundled(rung.checked().unwrap().clone(), Setting::new());
        let moves = played(&game, &rule, Seat::Second, &[], 3);
        let found = finish(find(&game, &moves, Seat::Second, |_| true, &Job::default())).unwrap();
        assert!(found.agreement.same >= 38, "{}: {}", rung.name(), told(&found));
    }
}
