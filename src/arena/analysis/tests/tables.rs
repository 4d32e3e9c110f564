//! Measuring at tables of three or more firms.

use proptest::prelude::*;

use super::examples::graph;
use crate::arena::analysis::compare::{self, Verdict};
use crate::arena::analysis::lost_game::PlayedGame;
use crate::arena::analysis::rotation::{MEASURED, seat_of};
use crate::arena::analysis::{Gauntlet, knobs};
use crate::arena::tournament::Setup;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::limits;
use crate::engine::player::{Fixture, PlayerSpec};
use crate::games::catalog::{self, AnyGame};
use crate::testing::{cases, checked};

fn market(firms: usize) -> AnyGame {
    catalog::game(&format!("price-war:firms={firms},rounds=3")).unwrap()
}

fn asking(price: u32) -> PlayerSpec {
    let node = format!("{{block: set-price, with: {{to: number, price: {price}}}}}");
    PlayerSpec::Graph(checked(&format!("name: At {price}\ngame: price-war\nstart: a\nnodes: {{a: {node}}}")))
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn the_measured_firm_has_every_seat_equally_often_and_its_own_profit(firms in 3..=12usize, games in 1..15u64) {
        let opponents = vec![graph("matcher"), PlayerSpec::Random];
        let gauntlet = Gauntlet { opponents, ..Gauntlet::usual(&market(firms), &asking(2)) }.with_games(games);
        let played = finish(gauntlet.play(&asking(2), &Job::default())).unwrap().unwrap();
        let mut times = vec![0; firms];
        for record in &played.games {
            times[seat_of(record, MEASURED).index()] += 1;
        }
        prop_assert_eq!(times, vec![2 * games.div_ceil(firms as u64); firms]);
        prop_assert_eq!(played.scorecard.games() as u64, gauntlet.games());
        // It sells at cost.
        prop_assert_eq!(played.scorecard.mean().unwrap().value, 0.0);
    }
}

#[test]
fn only_dealt_tables_leave_doubt() {
    let measure = |opponents| {
        let gauntlet = Gauntlet { opponents, ..Gauntlet::usual(&market(4), &asking(5)) }.with_games(16);
        finish(gauntlet.play(&asking(5), &Job::default())).unwrap().unwrap().scorecard.mean().unwrap()
    };
    let alike = measure(vec![asking(6)]);
    assert_eq!((alike.value, alike.margin), (3.0 * 105.0, 0.0));
    let mixed = measure(vec![asking(6), asking(4)]);
    // Rivals who ask 5 on average leave it 75 a round.
    assert!(mixed.margin > 0.0 && (mixed.value - 3.0 * 75.0).abs() <= mixed.margin, "{mixed:?}");
}

#[test]
fn a_sweep_at_a_table_finds_the_best_reply() {
    let yaml = "game: price-war\nknobs: {price: {value: 8, min: 2, max: 8}}\nstart: a
nodes: {a: {block: set-price, with: {to: number, price: $price}}}";
    let strategy = checked(yaml);
    let gauntlet = Gauntlet { opponents: vec![asking(4)], ..Gauntlet::usual(&market(5), &asking(4)) }.with_games(5);
    let knob = &knobs::chosen(strategy.document(), &[]).unwrap()[0];
    let sweep = finish(knobs::sweep(&strategy, knob, 7, &gauntlet, &Job::default())).unwrap().unwrap();
    let (price, profit) = sweep.points.iter().max_by(|a, b| a.1.value.total_cmp(&b.1.value)).unwrap();
    assert_eq!((*price, profit.value), (4.0, 3.0 * 60.0));
}

#[test]
fn a_comparison_at_a_table_goes_by_the_two_profits() {
    let setup = Setup { games: 10, ..compare::usual_setup(&market(3), Seed(0)) };
    let compared = |a, b| finish(compare::compare(&setup, [a, b], &Job::default())).unwrap().unwrap();
    let better = compared(asking(4), asking(2));
    assert_eq!((better.verdict, better.tally.won, better.profits.unwrap().in_duel[1]), (Verdict::Better, 12, 0.0));
    let same = compared(asking(4), asking(4));
    assert_eq!((same.verdict, same.tally.drawn), (Verdict::Undecided, 12));
}

#[test]
fn a_comparison_at_a_table_names_forfeits_and_counts_them_as_losses() {
    let quitter = checked("name: Quitter\ngame: price-war\nno-move: forfeit\nstart: a\nnodes: {a: {block: veto}}");
    let setup = Setup { games: 6, ..compare::usual_setup(&market(3), Seed(0)) };
    // Neither earns anything, since the other sells at cost.
    let specs = [PlayerSpec::Graph(quitter), asking(2)];
    let compared = finish(compare::compare(&setup, specs, &Job::default())).unwrap().unwrap();
    assert_eq!(compared.tally.lost, 6);
    assert!(compared.notes[1].to_string().starts_with("Quitter forfeited 6 markets"), "{:?}", compared.notes);
}

#[test]
fn a_firm_behind_two_level_leaders_has_lost() {
    let players = market(3).players.prepare(&[asking(2), asking(4)], limits::STEPS).unwrap();
    let fixture = Fixture::in_rotation(&[0, 1, 1], 0, Seed(0), 2);
    let record = players.referee().play(&fixture, &Job::default()).unwrap();
    let [last, leader] = [0, 1].map(|player| PlayedGame::of(&record, &fixture, player));
    assert_eq!((last.is_lost(), leader.is_lost(), leader.is_won()), (true, false, false));
}
