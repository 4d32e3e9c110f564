//! Blocks, scripts and players on a board of 19 × 19, which has 361 moves.

use std::sync::Arc;

use super::advisors::{Advisor, Advisors};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::limits;
use crate::engine::game::toys::InARow;
use crate::engine::game::{Outcome, Rules, Seat};
use crate::engine::interpreter::best_moves;
use crate::engine::player::{Ending, Fixture, Opinion, PlayerFactory, PlayerSpec, Players};
use crate::engine::strategy::knowledge::Knowledge;
use crate::testing::{bundled, checked};

/// The first seat has four in the top row, and can win only on `o19`.
const FOUR_IN_A_ROW: &str = "p19 a1 q19 c1 r19 e1 s19 g1";

/// It goes by the name of connect-four, so that it takes that game's strategies.
fn players() -> PlayerFactory<InARow> {
    PlayerFactory::new("connect-four", Arc::new(InARow::new(19, 19, 5)), |_, _| None).with_engine()
}

fn best(yaml: &str) -> Vec<String> {
    let players = players();
    let moves = players.game.read_moves(FOUR_IN_A_ROW).unwrap();
    let ratings = players.ratings(&checked(yaml), &moves, Seed(0), limits::STEPS).unwrap();
    assert_eq!(ratings.len(), 361 - 8);
    players.game.names(&best_moves(&ratings).collect::<Vec<_>>())
}

fn leaving_by(block: &str, exit: &str) -> Vec<String> {
    best(&format!(
        "start: a\nnodes:\n  a: {{block: {block}, exits: {{{exit}: b}}}}\n  b: {{block: change-score, with: {{value: 1}}}}"
    ))
}

#[test]
fn blocks_and_scripts_see_the_far_corner() {
    assert_eq!(leaving_by("would-win", "yes"), ["o19"]);
    assert_eq!(leaving_by("count-tokens, with: {direction: east}", "three"), ["o19"]);
    assert_eq!(leaving_by("pattern, with: {pattern: mmm/..x, turned: mirrored}", "yes"), ["p18", "q18", "r18", "s18"]);
    assert_eq!(best("start: a\nnodes: {a: {block: neighbours}}"), ["q18", "r18"]);
}

#[test]
fn the_engine_tries_every_move_and_finds_the_win() {
    let players = players();
    let moves = players.game.read_moves(FOUR_IN_A_ROW).unwrap();
    let decide = |moves| finish(players.decide(&PlayerSpec::Mcts(400), moves, Seed(1), limits::STEPS, &Job::default()));
    assert_eq!(players.game.name(decide(&moves).unwrap().choice.unwrap()), "o19");
    let Opinion::Chances(advice) = decide(&[]).unwrap().opinion else { panic!("the engine gives chances") };
    assert_eq!(advice.estimates.iter().filter(|estimate| estimate.visits > 0).count(), 361);
}

#[test]
fn a_strategy_beats_random_play() {
    let specs = [PlayerSpec::Graph(bundled("average-joe")), PlayerSpec::Random];
    let ready = players().prepare(&specs, limits::STEPS).unwrap();
    let record = ready.referee().play(&Fixture::in_rotation(&[0, 1], 0, Seed(1), 0), &Job::default()).unwrap();
    assert_eq!((record.outcome, record.ending), (Outcome::Won(Seat::First), Ending::PlayedOut));
}

#[test]
fn an_advisor_sees_the_row_that_it_has_come_furthest_with() {
    let game = InARow::new(11, 9, 3);
    let moves = game.read_moves("k9 a1 j9 a3").unwrap();
    let strengths = &game.comments(&Knowledge::default(), &moves)[Advisor::Blinders as usize];
    let legal = game.names(&game.position(&moves).legal);
    let surest = legal.iter().zip(strengths).filter(|(_, strength)| **strength == 1.0);
    assert_eq!(surest.map(|(name, _)| name).collect::<Vec<_>>(), ["i9"]);
}
