mod balance;
mod blocks;
mod picture;
mod rules;

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::engine::game::Move;
use crate::engine::player::{Fixture, PlayerSpec, ReadyPlayers, Record};
use crate::games::catalog::{self, AnyGame};

fn venture(scenario: &str) -> AnyGame {
    catalog::game(&format!("venture:{scenario}")).unwrap()
}

fn moves(game: &AnyGame, typed: &str) -> Vec<Move> {
    game.rules.read_moves(typed).unwrap()
}

fn market(ready: &dyn ReadyPlayers, players: &[usize], seed: u64) -> Record {
    let fixture =
        Fixture { players: players.iter().copied().collect(), ..Fixture::in_rotation(&[0, 0], 0, Seed(seed), 0) };
    ready.referee().play(&fixture, &Job::default()).unwrap()
}

/// One player for each seat.
fn played(game: &AnyGame, specs: &[PlayerSpec], seed: u64) -> Record {
    let ready = game.players.prepare(specs, 100_000).unwrap();
    market(&*ready, &(0..specs.len()).collect::<Vec<_>>(), seed)
}
