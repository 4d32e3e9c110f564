//! The classroom's rule cards: decks of them, and their pictures.

mod deck;
mod picture;

pub use deck::{Deck, TURNS};
pub use picture::{CARD, card_picture, print_page};
