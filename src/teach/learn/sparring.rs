//! Whom the classroom's machines play against.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::base::chance::Chance;
use crate::engine::game::{Batch, Bits, Game, HasNumberedMoves, Move, Outcome, Tactics};
use crate::games::catalog::{self, AnyGame};
use crate::games::tic_tac_toe::{Grid, TicTacToe};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Random,
    /// Takes a win and avoids a loss that is one move away, and otherwise plays any move.
    Watchful,
    /// Plays any of the best moves.
    Perfect,
}

pub fn any_game(game: TicTacToe) -> AnyGame {
    let name = match game {
        TicTacToe::Usual => "tic-tac-toe",
        TicTacToe::Lose => "lose-tic-tac-toe",
    };
    catalog::game(name).unwrap_or(catalog::default_game())
}

pub fn legal_squares(game: TicTacToe, grid: &Grid) -> Bits {
    game.legal_from(grid, Move(0))
}

pub fn pick(squares: Bits, chance: &mut Chance) -> Option<Move> {
    squares.into_iter().nth(chance.below(squares.0.count_ones() as usize)).map(Move::at)
}

impl Opponent {
    /// While the game goes on.
    pub fn choose(self, game: TicTacToe, grid: &Grid, chance: &mut Chance) -> Option<Move> {
        let squares = match self {
            Self::Random => legal_squares(game, grid),
            Self::Watchful => watchful_squares(game, grid),
            Self::Perfect => best_squares(game, grid),
        };
        pick(squares, chance)
    }
}

fn watchful_squares(game: TicTacToe, grid: &Grid) -> Bits {
    let me = game.mover(grid);
    let legal = Batch { first: Move(0), places: legal_squares(game, grid) };
    let winning = game.winning_among(grid, me, legal);
    if winning.0 != 0 {
        return winning;
    }
    let safe = legal.places_where(|square| !game.would_lose(grid, me, square));
    if safe.0 != 0 { safe } else { legal.places }
}

/// For each position, the squares that win soonest or lose latest, and their score for the mover.
type Solutions = HashMap<Grid, (Bits, i32)>;

/// The engine's solver is long work that may pause. Millions of practice games want a plain look-up.
pub(super) fn best_squares(game: TicTacToe, grid: &Grid) -> Bits {
    static USUAL: LazyLock<Solutions> = LazyLock::new(|| solutions(TicTacToe::Usual));
    static LOSE: LazyLock<Solutions> = LazyLock::new(|| solutions(TicTacToe::Lose));
    let solutions = match game {
        TicTacToe::Usual => &USUAL,
        TicTacToe::Lose => &LOSE,
    };
    solutions.get(grid).map(|(squares, _)| *squares).unwrap_or_default()
}

fn solutions(game: TicTacToe) -> Solutions {
    let mut solutions = Solutions::new();
    negamax(game, &game.start(), 0, &mut solutions);
    solutions
}

fn negamax(game: TicTacToe, grid: &Grid, plies: i32, solutions: &mut Solutions) -> i32 {
    match game.outcome(grid) {
        Some(Outcome::Won(winner)) if winner == game.mover(grid) => return 10 - plies,
        Some(Outcome::Won(_)) => return plies - 10,
        Some(Outcome::Drawn) => return 0,
        None => {}
    }
    if let Some((_, score)) = solutions.get(grid) {
        return *score;
    }
    let mut best_score = i32::MIN;
    let mut best = Bits(0);
    for place in legal_squares(game, grid) {
        let score = -negamax(game, &game.play(grid, Move::at(place)), plies + 1, solutions);
        if score > best_score {
            best_score = score;
            best = Bits(0);
        }
        if score == best_score {
            best.0 |= 1 << place;
        }
    }
    solutions.insert(*grid, (best, best_score));
    best_score
}
