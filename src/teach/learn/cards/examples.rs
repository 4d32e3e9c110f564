//! Shows what an invented card does in real games.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::base::chance::Seed;
use crate::engine::game::{Game, Move};
use crate::games::tic_tac_toe::cards::Slips;
use crate::games::tic_tac_toe::invented::{InventedCard, Squares, squares_of};
use crate::games::tic_tac_toe::{Grid, TicTacToe};
use crate::teach::learn::sparring::legal_squares;

/// Every position in which the game goes on, by the number of marks. Each list is shuffled, so that examples differ.
static POSITIONS: LazyLock<Vec<Vec<Grid>>> = LazyLock::new(|| {
    let game = TicTacToe::Usual;
    let mut chance = Seed(0).chance();
    let mut levels = Vec::new();
    let mut level = vec![game.start()];
    while !level.is_empty() {
        let mut seen = HashSet::new();
        let mut next_level = Vec::new();
        for grid in &level {
            for place in legal_squares(game, grid) {
                let next = Slips::Squares.bag_of(&game.play(grid, Move::at(place)));
                if game.outcome(&next).is_none() && seen.insert(next) {
                    next_level.push(next);
                }
            }
        }
        chance.shuffle(&mut next_level);
        levels.push(std::mem::replace(&mut level, next_level));
    }
    levels
});

/// One board for each number of marks at which the card can apply, the emptiest first. There is none if it never does.
pub fn boards_that_fit(card: &InventedCard) -> Vec<Squares> {
    let mut boards = Vec::new();
    for level in POSITIONS.iter() {
        if let Some(grid) = level.iter().find(|grid| card.allowed(grid).0 != 0) {
            boards.push(squares_of(grid, card.allowed(grid)));
        }
    }
    boards
}
