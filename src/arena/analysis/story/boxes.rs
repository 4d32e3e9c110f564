//! What a move brings and costs at once, in a game in which scoring earns another move.

use crate::arena::analysis::mistake::followed_by;
use crate::engine::game::{Move, Seat};
use crate::games::catalog::AnyGame;

#[derive(Clone, Copy)]
pub struct Trade {
    pub taken: u32,
    /// What the other can then take in a row.
    pub given: u32,
}

impl Trade {
    pub fn of(game: &AnyGame, before: &[Move], legal: Move) -> Self {
        let mover = game.rules.position(before).mover;
        let after = followed_by(before, legal);
        let taken = points(game, &after, mover).saturating_sub(points(game, before, mover));
        Self { taken, given: if taken > 0 { 0 } else { run(game, &after) } }
    }

    pub fn balance(self) -> i32 {
        self.taken as i32 - self.given as i32
    }
}

/// How many boxes the mover can take in a row.
pub fn run(game: &AnyGame, moves: &[Move]) -> u32 {
    let Some(pieces) = &game.pieces else { return 0 };
    let mut walk = pieces.walk();
    for &next in moves {
        walk.play(next);
    }
    let mover = walk.mover();
    loop {
        let plies = walk.moves().len();
        for next in walk.legal() {
            walk.play(next);
            // The last line always closes a box.
            if walk.mover() != mover && walk.outcome().is_none() {
                walk.take_back();
            }
        }
        if walk.moves().len() == plies {
            return points(game, walk.moves(), mover).saturating_sub(points(game, moves, mover));
        }
    }
}

fn points(game: &AnyGame, moves: &[Move], seat: Seat) -> u32 {
    game.rules.position(moves).payoffs.map_or(0, |points| points[seat.index()] as u32)
}
