//! How well a deck plays as the first player.

use super::breeding::random_card;
use crate::base::chance::{Chance, Seed};
use crate::engine::game::{Game, Move, Outcome, Seat};
use crate::games::tic_tac_toe::{Grid, TicTacToe};
use crate::teach::learn::cards::{CardSet, Deck};
use crate::teach::learn::sparring::{Opponent, pick};

const GAME: TicTacToe = TicTacToe::Usual;
/// For each deck, when it is measured and not bred.
const FRESH_GAMES: u32 = 200;
/// For the curve, by all of a generation's decks together. Chance then moves it by a point or two.
const TEST_GAMES: usize = 1200;

#[derive(Clone, Debug, PartialEq)]
pub struct Individual {
    pub deck: Deck,
    pub moves: Vec<Move>,
    /// 4, 3 or 2 for a win in 3, 4 or 5 moves, 1 for a draw, and 0 for a loss or a forfeit.
    pub fitness: u32,
}

/// With `adds_cards`, a turn in which no card applies draws cards until one does, and the deck keeps them.
pub fn next_move(deck: &mut Deck, cards: &CardSet, grid: &Grid, adds_cards: bool, chance: &mut Chance) -> Option<Move> {
    while adds_cards && deck.squares(grid, cards).0 == 0 {
        deck.add(Deck::turn_at(grid), random_card(cards, chance));
    }
    pick(deck.squares(grid, cards), chance)
}

/// Of a game that ended, or was given up, on this board.
pub fn fitness_at(grid: &Grid) -> u32 {
    match GAME.outcome(grid) {
        Some(Outcome::Won(Seat::First)) => 7 - GAME.moves_made(grid, Seat::First),
        Some(Outcome::Drawn) => 1,
        _ => 0,
    }
}

pub fn play(mut deck: Deck, cards: &CardSet, opponent: Opponent, adds_cards: bool, chance: &mut Chance) -> Individual {
    let mut grid = GAME.start();
    let mut moves = Vec::new();
    while GAME.outcome(&grid).is_none() {
        let next = if GAME.mover(&grid) == Seat::First {
            next_move(&mut deck, cards, &grid, adds_cards, chance)
        } else {
            opponent.choose(GAME, &grid, chance)
        };
        let Some(next) = next else { break };
        grid = GAME.play(&grid, next);
        moves.push(next);
    }
    Individual { deck, moves, fitness: fitness_at(&grid) }
}

/// In games that have no part in the breeding.
pub fn mean_fitness(deck: &Deck, cards: &CardSet, opponent: Opponent, chance: &mut Chance) -> f64 {
    let points: u32 = (0..FRESH_GAMES).map(|_| play(deck.clone(), cards, opponent, false, chance).fitness).sum();
    f64::from(points) / f64::from(FRESH_GAMES)
}

/// The shares of won and of lost test games. Every generation is tested with the same chance.
pub fn test_shares(played: &[Individual], cards: &CardSet, opponent: Opponent) -> (f64, f64) {
    let mut chance = Seed(0).with_text("test").chance();
    let games = TEST_GAMES.next_multiple_of(played.len().max(1));
    let mut won = 0.0;
    let mut lost = 0.0;
    for one in played.iter().cycle().take(games) {
        match play(one.deck.clone(), cards, opponent, false, &mut chance).fitness {
            0 => lost += 1.0,
            1 => {}
            _ => won += 1.0,
        }
    }
    (won / games as f64, lost / games as f64)
}
