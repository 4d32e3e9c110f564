use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::limits;
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::Fixture;
use crate::games::catalog::{self, Trial};

fn stems(name: &str) -> String {
    ladder(&catalog::game(name).unwrap()).map(|source| source.label()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_variant_gets_the_ladder_that_makes_sense_in_it() {
    assert_eq!(stems("connect-five"), "stacker sentry architect");
    assert_eq!(stems("connect-four:{columns: 5, ends: [{lose: {line: 3}}]}"), "dodger loner miser");
    assert_eq!(stems("connect-four:{line: 5, holes: [d3]}"), stems("connect-four"));
    assert_eq!(stems("hex:size=5"), "pathfinder roadblock bridge-builder");
    assert_eq!(stems("reversi:{ends: [{lose: most-pieces}]}"), "finisher lookout planner");
    assert_eq!(stems("reversi:{must-take: never}"), "finisher lookout planner collector");
    assert_eq!(stems("hex:{ends: [{win: {connect: [bottom, top]}}]}"), "finisher lookout planner scout");
    assert_eq!(stems("own-game"), "finisher lookout planner line-builder");
}

/// The first one's wins less its losses.
fn lead(game: &AnyGame, pair: &[PlayerSpec], games: u64) -> i32 {
    let players = game.players.prepare(pair, limits::STEPS).unwrap();
    let mut referee = players.referee();
    let mut lead = 0;
    for number in 0..games {
        let fixture = Fixture::in_rotation(&[0, 1], 2, Seed(1), number);
        let own = if fixture.players[0] == 0 { Seat::First } else { Seat::Second };
        if let Outcome::Won(winner) = referee.play(&fixture, &Job::default()).unwrap().outcome {
            lead += if winner == own { 1 } else { -1 };
        }
    }
    lead
}

#[test]
fn each_rung_beats_the_one_below_and_the_lowest_beats_random_play() {
    let games = [
        ("hex", 10),
        ("reversi", 60),
        ("gomoku", 10),
        ("clobber:rows=4,columns=5", 40),
        ("yavalath", 20),
        ("connect-five", 10),
        ("lose-connect-four", 40),
        ("own-game:size=6", 20),
    ];
    for (name, games) in games {
        let game = catalog::game(name).unwrap();
        let mut below = PlayerSpec::Random;
        for rung in rungs(&game) {
            assert!(lead(&game, &[rung.clone(), below], games) > 0, "{} in {name}", rung.title());
            below = rung;
        }
    }
}

#[test]
fn the_strongest_rungs_pass_the_trial() {
    for name in ["hex", "reversi", "gomoku"] {
        let game = catalog::game(name).unwrap();
        let strongest = rungs_of(&game).last().unwrap();
        assert_eq!(finish(Trial::of(&game).find_forfeit(strongest, limits::STEPS, &Job::default())), None, "{name}");
    }
}

#[test]
fn any_rules_have_a_ladder_that_can_play_them() {
    let own_game = defined::bundled::definition(OWN_GAME).unwrap();
    for seed in 0..30 {
        let game =
            catalog::defined_game(Definition { rules: defined::random::rulebook(seed), ..own_game.clone() }).unwrap();
        let moves = game.rules.random_position(&mut Seed(seed).chance());
        assert!(rungs_of(&game).count() >= 3, "{game:?}");
        for rung in rungs_of(&game) {
            assert!(game.players.ratings(rung, &moves, Seed(seed), limits::STEPS).is_ok(), "{game:?}");
        }
    }
}
