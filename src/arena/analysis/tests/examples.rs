//! Games and strategies for the tests.

use crate::engine::game::Move;
use crate::engine::player::PlayerSpec;
use crate::games::catalog::{self, AnyGame};
use crate::testing::bundled;

pub fn four() -> AnyGame {
    catalog::default_game()
}

pub fn three() -> AnyGame {
    catalog::game("tic-tac-toe").unwrap()
}

pub fn moves(game: &AnyGame, typed: &str) -> Vec<Move> {
    game.rules.read_moves(typed).unwrap()
}

pub fn graph(stem: &str) -> PlayerSpec {
    PlayerSpec::Graph(bundled(stem))
}

/// It has a block that helps, one that harms, one that changes nothing and one that never runs.
pub const MIXED: &str = "knobs:\n  guard: {value: -500, min: -1000, max: 1000}\nstart: win\nnodes:
  win: {block: sudden-death, exits: {next: flat}}
  flat: {block: change-score, with: {value: 0}, exits: {next: danger}}
  danger: {block: would-win, with: {who: opponent}, exits: {yes: guard, no: late}}
  guard: {block: change-score, with: {value: $guard}}
  late: {block: turn-is, with: {turn: 30}, exits: {yes: never}}
  never: {block: veto}";
