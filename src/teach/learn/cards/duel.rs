//! Deck plays deck.

use super::deck::Deck;
use super::set::CardSet;
use crate::base::chance::Chance;
use crate::base::text::say;
use crate::engine::game::{Game, Move, Outcome, Seat};
use crate::engine::strategy::Document;
use crate::games::tic_tac_toe::TicTacToe;
use crate::teach::learn::sparring::pick;

/// In the classroom, a deck has passed once it has lost none of so many.
pub const GAMES_IN_DUEL: usize = 10;

/// A deck with all that it needs to play.
#[derive(Clone, Debug, PartialEq)]
pub struct Contestant {
    pub name: String,
    pub deck: Deck,
    pub cards: CardSet,
}

impl Contestant {
    /// Rivals for a first duel, from weak to strong.
    pub fn ready_made() -> Vec<Self> {
        let decks = [
            (say!("duel-jumble"), "5 / 5 / 5 / 5 / 5"),
            (say!("duel-blocker"), "5 / 2 5 / 2 5 / 2 5 / 5"),
            (say!("duel-sly"), "7 6 / 2 9 6 / 1 2 6 5 / 1 2 6 5 / 5"),
        ];
        let contestant =
            |(name, typed)| Self { name, deck: Deck::parse(typed).unwrap_or_default(), cards: CardSet::default() };
        decks.map(contestant).into()
    }

    /// `None` unless the strategy is a deck.
    pub fn of(document: &Document) -> Option<Self> {
        let (deck, cards) = Deck::of(document)?;
        Some(Self { name: document.name.clone(), deck, cards })
    }

    pub fn to_document(&self) -> Document {
        self.deck.to_document(&self.name, &self.cards)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DuelGame {
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    /// The seat that lost because none of its cards applied.
    pub stuck: Option<Seat>,
}

impl DuelGame {
    /// `sides` are in the order of their seats.
    pub fn play(sides: [&Contestant; 2], chance: &mut Chance) -> Self {
        let game = TicTacToe::Usual;
        let mut grid = game.start();
        let mut moves = Vec::new();
        loop {
            if let Some(outcome) = game.outcome(&grid) {
                return Self { moves, outcome, stuck: None };
            }
            let mover = game.mover(&grid);
            let side = sides[mover.index()];
            let Some(next) = pick(side.deck.squares(&grid, &side.cards), chance) else {
                return Self { moves, outcome: Outcome::Won(mover.other()), stuck: Some(mover) };
            };
            grid = game.play(&grid, next);
            moves.push(next);
        }
    }
}
