//! A child's own cards and decks.

use serde::{Deserialize, Serialize};

use super::deck::Deck;
use super::duel::Contestant;
use super::set::CardSet;
use crate::base::name;
use crate::base::text::{Text, say, text};
use crate::games::tic_tac_toe::invented::{InventedCard, Square};

/// Of a card or a deck. A longer one would not fit on a card.
pub const NAME_LETTERS: usize = 30;
const MOST_DECKS: usize = 8;

pub fn tidy_name(typed: &str) -> String {
    name::tidy(&typed.chars().take(NAME_LETTERS).collect::<String>())
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NamedDeck {
    /// As typed. It may be empty.
    pub name: String,
    pub deck: Deck,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shelf {
    pub cards: CardSet,
    /// At least one.
    pub decks: Vec<NamedDeck>,
}

impl Default for Shelf {
    fn default() -> Self {
        Self { cards: CardSet::default(), decks: vec![NamedDeck::default()] }
    }
}

impl Shelf {
    pub fn has_room_for_deck(&self) -> bool {
        self.decks.len() < MOST_DECKS
    }

    /// Whether a stored one is as the Lab could have left it.
    pub fn is_sound(&self) -> bool {
        self.cards.is_sound()
            && (1..=MOST_DECKS).contains(&self.decks.len())
            && self.decks.iter().all(|own| own.deck.is_made_of(&self.cards))
    }

    pub fn deck_name(&self, place: usize) -> String {
        match self.decks.get(place).map(|own| tidy_name(&own.name)) {
            Some(name) if !name.is_empty() => name,
            _ if place == 0 => say!("my-deck"),
            _ => say!("my-deck-numbered", number = place + 1),
        }
    }

    pub fn contestant(&self, place: usize) -> Contestant {
        let deck = self.decks.get(place).map(|own| own.deck.clone()).unwrap_or_default();
        Contestant { name: self.deck_name(place), deck, cards: self.cards.clone() }
    }

    /// Why the card cannot be kept under this number yet.
    pub fn objection_to(&self, number: u8, card: &InventedCard) -> Option<Text> {
        let key = name::key(&card.name);
        if !card.squares.contains(&Square::Play) {
            Some(text!("invent-needs-square"))
        } else if key.is_empty() {
            Some(text!("invent-needs-name"))
        } else if self.cards.numbers().any(|other| other != number && name::key(&self.cards.title(other)) == key) {
            Some(text!("invent-name-taken"))
        } else {
            None
        }
    }

    /// It leaves every deck too.
    pub fn remove_card(&mut self, number: u8) {
        self.cards.0.remove(&number);
        for pile in self.decks.iter_mut().flat_map(|own| &mut own.deck.0) {
            pile.retain(|card| *card != number);
        }
    }

    /// A deck from elsewhere in this shelf's numbers, with the set that holds its cards too. `None` if they have no room.
    pub fn renumbered(&self, other: &Contestant) -> Option<(Deck, CardSet)> {
        let mut cards = self.cards.clone();
        let mut deck = other.deck.clone();
        for card in deck.0.iter_mut().flatten() {
            if let Some(invented) = other.cards.0.get(card) {
                // A strategy's file may give it any name, or none.
                let name = Some(tidy_name(&invented.name)).filter(|name| !name.is_empty()).unwrap_or("?".to_owned());
                *card = cards.take_in(&InventedCard { name, ..*invented })?;
            }
        }
        Some((deck, cards))
    }
}
