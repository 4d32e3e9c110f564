//! Whom the classroom's machines play against.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::engine::game::{Game, Move, MoveSet};
use crate::engine::search::solver::{Exhaustive, Solver};
use crate::games::catalog::{self, AnyGame, Grid, TicTacToe};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// Plays any move
    Random,
    /// Takes a win and avoids a loss that is one move away, and otherwise plays any move
    Watchful,
    /// Plays any of the best moves
    Perfect,
}

pub fn entry_of(game: TicTacToe) -> AnyGame {
    let name = if game == TicTacToe::Usual { "tic-tac-toe" } else { "lose-tic-tac-toe" };
    catalog::game(name).unwrap_or(catalog::default_game())
}

pub fn pick(moves: MoveSet, chance: &mut Chance) -> Option<Move> {
    moves.into_iter().nth(chance.below(moves.0.count_ones() as usize)).map(Move::at)
}

impl Opponent {
    /// `None` once the game is over.
    pub fn choose(self, game: TicTacToe, grid: &Grid, chance: &mut Chance) -> Option<Move> {
        static SOLVERS: LazyLock<[Exhaustive<TicTacToe>; 2]> =
            LazyLock::new(|| [TicTacToe::Usual, TicTacToe::Lose].map(|game| Exhaustive::new(Arc::new(game))));
        let (legal, me) = (game.move_set(grid)?, game.mover(grid));
        match self {
            Self::Random => pick(legal, chance),
            Self::Perfect => chance.pick(&SOLVERS[game as usize].best_moves(grid, &Job::default())?),
            Self::Watchful => {
                let safe = MoveSet(
                    legal.filter(|place| !game.would_lose(grid, me, Move::at(*place))).map(|place| 1 << place).sum(),
                );
                pick(
                    [game.winning_among(grid, me, legal), safe].into_iter().find(|moves| moves.0 != 0).unwrap_or(legal),
                    chance,
                )
            }
        }
    }
}
