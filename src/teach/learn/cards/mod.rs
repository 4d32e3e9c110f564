//! The classroom's rule cards: the ten usual ones and invented ones, decks of them, and their pictures.

mod deck;
mod duel;
mod examples;
mod picture;
mod set;
mod shelf;
#[cfg(test)]
mod tests;

pub use deck::{Deck, TURNS, grid_after};
pub use duel::{Contestant, DuelGame, GAMES_IN_DUEL};
pub use examples::boards_that_fit;
pub use picture::{CARD, CardFace, STRIP, card_frame, draw_square, draw_squares, square_area};
pub use set::CardSet;
pub use shelf::{NAME_LETTERS, NamedDeck, Shelf, tidy_name};
