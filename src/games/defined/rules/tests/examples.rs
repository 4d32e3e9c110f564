//! Known games, and the corners of the rules.

use crate::base::job::{Job, finish};
use crate::engine::game::{Game, Outcome, Playthrough, Rules, Seat, Tactics};
use crate::games::defined::rules::DefinedGame;
use crate::games::defined::{bundled, file};

fn game(keys: &str) -> DefinedGame {
    let definition = file::read("test", &format!("{{format: 1, name: Test, {keys}}}"), &bundled::definition).unwrap();
    DefinedGame::new(&definition.rules).unwrap()
}

fn outcome(game: &DefinedGame, moves: &str) -> Option<Outcome> {
    game.position(&game.read_moves(moves).unwrap()).outcome
}

#[test]
fn move_counts_are_the_known_ones() {
    let perft = |keys, depth| finish(game(keys).count_continuations(&[], depth, &Job::default()));
    assert_eq!(perft("based-on: reversi", 6), [4, 12, 56, 244, 1396, 8200]);
    assert_eq!(perft("size: 3, moves: [place], ends: [{win: {line: 3}}]", 6), [9, 72, 504, 3024, 15120, 54720]);
}

#[test]
fn a_move_of_a_piece_is_read_as_books_write_it() {
    let clobber = game("based-on: clobber");
    assert_eq!(clobber.read_moves("b4-b5 A2xA1").unwrap(), clobber.read_moves("b4b5 a2a1").unwrap());
    assert!(["b-4b5", "b4b5x", "b4--b5", "b4-b3-"].iter().all(|typed| clobber.read_moves(typed).is_err()));
    assert!(game("based-on: gomoku").read_moves("h-8").is_err());
}

#[test]
fn a_position_repeats_whether_a_pass_led_to_it_or_not() {
    let game =
        game("size: 5, start: {first: a1, second: e5}, moves: [step], pass: always, ends: [{win: {reach: centre}}]");
    // The start comes up again after a pass, and then after a move.
    let twice = "a1a2 pass a2a1 pass a1a2 e5e4 a2a1";
    assert_eq!([outcome(&game, twice), outcome(&game, &format!("{twice} e4e5"))], [None, Some(Outcome::Drawn)]);
}

#[test]
fn only_two_passes_in_a_row_stop_play() {
    let game = game("size: 3, moves: [place], pass: always, ends: [{win: most-pieces}]");
    assert_eq!(outcome(&game, "a1 pass a2 pass"), None);
    assert_eq!(outcome(&game, "a1 pass pass"), Some(Outcome::Won(Seat::First)));
    let state = *Playthrough::after(&game, &game.read_moves("a1 b1 a2 pass a3 b2 pass").unwrap()).state();
    assert!(game.would_lose(&state, Seat::Second, game.pass) && !game.would_win(&state, Seat::First, game.pass));
}

#[test]
fn an_opening_is_no_longer_than_random_games_last() {
    let longest = |keys| Game::most_opening_plies(&game(keys));
    assert_eq!(longest("size: 3, moves: [place], ends: [{win: {line: 3}}]"), 8);
    assert_eq!(longest("size: 9, moves: [place], ends: [{win: {reach: everywhere}}]"), 0);
    assert_eq!(longest("based-on: hex"), 60);
}

#[test]
fn a_dropped_token_falls_past_a_hole_and_no_line_crosses_one() {
    let game = game("based-on: connect-four, holes: [d2]");
    assert_eq!(game.abilities().lines.unwrap().lines().all().len(), 69 - 10);
    assert_eq!(outcome(&game, "4 1 4 1 4 1 4 2"), None);
    assert_eq!(outcome(&game, "4 1 4 1 4 1 4 2 4"), Some(Outcome::Won(Seat::First)));
    assert_eq!(game.abilities().mirrors(), 2);
}
