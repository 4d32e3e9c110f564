use std::sync::Arc;

use super::*;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::text;
use crate::engine::game::toys::{Pennies, Sticks};
use crate::engine::game::{Move, Outcome, Rules, Seat};
use crate::games::catalog;
use crate::testing::{bundled, checked};

fn games(players: &dyn Players, specs: [PlayerSpec; 2], opening: u32, count: u64) -> Vec<Record> {
    let ready = players.prepare(&specs, limits::STEPS).unwrap();
    let mut referee = ready.referee();
    let fixture = |seed| Fixture {
        players: (0..2).collect(),
        opening,
        luck: Seed(0),
        opening_seed: Seed(seed).with(1),
        seed: Seed(seed),
        number: 0,
    };
    (0..count).map(|seed| referee.play(&fixture(seed), &Job::default()).unwrap()).collect()
}

fn graph(yaml: &str) -> PlayerSpec {
    PlayerSpec::Graph(checked(&format!("game: any\n{yaml}")))
}

#[test]
fn ties_are_broken_evenly() {
    let records = games(
        &*catalog::default_game().players,
        [PlayerSpec::Graph(bundled("average-joe")), PlayerSpec::Random],
        0,
        700,
    );
    for column in (0..7).map(Move) {
        assert!((65..135).contains(&records.iter().filter(|record| record.moves[0] == column).count()));
    }
}

#[test]
fn with_every_move_vetoed_one_is_drawn_or_the_game_is_forfeited() {
    let players = &*catalog::default_game().players;
    let vetoes = "start: a\nnodes: {a: {block: veto}}";
    assert!(
        games(players, [graph(vetoes), PlayerSpec::Random], 0, 5)
            .iter()
            .all(|record| record.ending == Ending::PlayedOut)
    );
    let record = &games(players, [PlayerSpec::Random, graph(&format!("no-move: forfeit\n{vetoes}"))], 0, 1)[0];
    assert_eq!((record.outcome, record.moves.len()), (Outcome::Won(Seat::First), 1));
    assert_eq!(record.ending, Ending::Forfeit(Box::new(text!("all-vetoed"))));
}

#[test]
fn an_opening_never_ends_the_game() {
    let records =
        games(&*catalog::game("tic-tac-toe").unwrap().players, [PlayerSpec::Random, PlayerSpec::Random], 8, 50);
    assert!(records.iter().all(|record| record.moves.len() == 9));
}

#[test]
fn a_third_repetition_draws() {
    let passes = graph(
        "start: a\nnodes:\n  a: {block: prefer-center, with: {points: -1}, exits: {next: b}}\n  b: {block: would-win, exits: {yes: c}}\n  c: {block: veto}",
    );
    let record =
        &games(&PlayerFactory::new("sticks", Arc::new(Sticks(2)), |_, _| None), [passes.clone(), passes], 0, 1)[0];
    assert_eq!((record.outcome, &record.moves[..]), (Outcome::Drawn, &[Move(0); 4][..]));
}

#[test]
fn the_second_seat_cannot_see_a_simultaneous_choice() {
    let factory = PlayerFactory::new("pennies", Arc::new(Pennies), |_, _| None);
    let records = games(&factory, [PlayerSpec::Random, graph("start: a\nnodes: {a: {block: sudden-death}}")], 0, 200);
    let peeked = records.iter().filter(|record| record.outcome == Outcome::Won(Seat::Second)).count();
    assert!((70..130).contains(&peeked), "{peeked}");
    assert_eq!(Pennies.position(&[Move(1), Move(1)]).payoffs.unwrap()[..], [0.0, 1.0]);
    assert_eq!(factory.admit(&PlayerSpec::Mcts(10)).unwrap_err().key(), "engine-needs-open-game");
}

#[test]
fn the_engine_never_loses_at_tic_tac_toe() {
    let records =
        games(&*catalog::game("tic-tac-toe").unwrap().players, [PlayerSpec::Random, PlayerSpec::Mcts(3000)], 0, 60);
    assert!(records.iter().all(|record| record.outcome != Outcome::Won(Seat::First)));
}
