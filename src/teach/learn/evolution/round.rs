//! A generation's games while a person plays them, one deck after another.

use super::fitness::{Individual, fitness_at, next_move, play};
use crate::base::chance::Chance;
use crate::engine::game::{Game, Move};
use crate::games::tic_tac_toe::TicTacToe;
use crate::teach::learn::cards::{CardSet, Deck, grid_after};
use crate::teach::learn::sparring::Opponent;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    /// Those whose games are over.
    pub played: Vec<Individual>,
    /// The one that the person faces.
    pub deck: Deck,
    pub moves: Vec<Move>,
    pub waiting: Vec<Deck>,
    /// The decks are new, and draw their cards as they play.
    pub adds_cards: bool,
}

impl Round {
    pub(super) fn new(decks: Vec<Deck>, adds_cards: bool, cards: &CardSet, chance: &mut Chance) -> Self {
        let mut round =
            Self { played: Vec::new(), deck: Deck::default(), moves: Vec::new(), waiting: decks, adds_cards };
        round.call_next_deck(cards, chance);
        round
    }

    pub fn size(&self) -> usize {
        self.played.len() + 1 + self.waiting.len()
    }

    /// The deck moves at once, so if it is still its turn, none of its cards applies.
    pub fn is_stuck(&self) -> bool {
        self.moves.len().is_multiple_of(2) && TicTacToe::Usual.outcome(&grid_after(&self.moves)).is_none()
    }

    /// The deck's points, once its game is over.
    pub fn fitness(&self) -> Option<u32> {
        let grid = grid_after(&self.moves);
        (self.is_stuck() || TicTacToe::Usual.outcome(&grid).is_some()).then(|| fitness_at(&grid))
    }

    /// The person's move, and the deck's answer.
    pub(super) fn play(&mut self, square: Move, cards: &CardSet, chance: &mut Chance) {
        if self.fitness().is_none() && TicTacToe::Usual.is_legal(&grid_after(&self.moves), square) {
            self.moves.push(square);
            self.let_deck_move(cards, chance);
        }
    }

    fn let_deck_move(&mut self, cards: &CardSet, chance: &mut Chance) {
        let grid = grid_after(&self.moves);
        if TicTacToe::Usual.outcome(&grid).is_none() {
            self.moves.extend(next_move(&mut self.deck, cards, &grid, self.adds_cards, chance));
        }
    }

    fn call_next_deck(&mut self, cards: &CardSet, chance: &mut Chance) {
        if !self.waiting.is_empty() {
            self.deck = self.waiting.remove(0);
            self.moves.clear();
            self.let_deck_move(cards, chance);
        }
    }

    /// Only once the game is over, and while a deck waits.
    pub(super) fn go_on(&mut self, cards: &CardSet, chance: &mut Chance) {
        if let Some(fitness) = self.fitness()
            && !self.waiting.is_empty()
        {
            self.played.push(Individual { deck: self.deck.clone(), moves: self.moves.clone(), fitness });
            self.call_next_deck(cards, chance);
        }
    }

    /// All its games. `opponent` plays those that the person has not finished.
    pub(super) fn finish(mut self, opponent: Opponent, cards: &CardSet, chance: &mut Chance) -> Vec<Individual> {
        match self.fitness() {
            Some(fitness) => self.played.push(Individual { deck: self.deck, moves: self.moves, fitness }),
            None => self.waiting.insert(0, self.deck),
        }
        for deck in self.waiting {
            self.played.push(play(deck, cards, opponent, self.adds_cards, chance));
        }
        self.played
    }
}
