//! All the cards that a deck may hold, by their numbers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::engine::game::Bits;
use crate::games::tic_tac_toe::Grid;
use crate::games::tic_tac_toe::cards::{CARDS, allowed_by, card_title};
use crate::games::tic_tac_toe::invented::InventedCard;

/// The ten usual cards, and after them the invented ones. A card keeps its number when another is thrown away, since
/// it may be on paper already.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardSet(pub BTreeMap<u8, InventedCard>);

impl CardSet {
    pub const LAST_NUMBER: u8 = 30;

    pub fn numbers(&self) -> impl Iterator<Item = u8> {
        (1..=CARDS).chain(self.0.keys().copied())
    }

    pub fn holds(&self, card: u8) -> bool {
        self.numbers().any(|own| own == card)
    }

    /// The free squares that a card allows. It does not apply if there are none.
    pub fn allowed_by(&self, card: u8, grid: &Grid) -> Bits {
        match self.0.get(&card) {
            Some(invented) => invented.allowed(grid),
            None => allowed_by(card, grid),
        }
    }

    pub fn title(&self, card: u8) -> String {
        self.0.get(&card).map_or_else(|| card_title(card), |invented| invented.name.clone())
    }

    /// For the next invented card. `None` if the set is full.
    pub fn free_number(&self) -> Option<u8> {
        (CARDS + 1..=Self::LAST_NUMBER).find(|number| !self.0.contains_key(number))
    }

    /// The card's number. It is added unless it is there already. `None` if the set is full.
    pub fn take_in(&mut self, card: &InventedCard) -> Option<u8> {
        if let Some((number, _)) = self.0.iter().find(|(_, own)| *own == card) {
            return Some(*number);
        }
        let number = self.free_number()?;
        self.0.insert(number, card.clone());
        Some(number)
    }

    /// Whether the invented cards of a stored set have numbers that such cards can have.
    pub fn is_sound(&self) -> bool {
        self.0.keys().all(|number| (CARDS + 1..=Self::LAST_NUMBER).contains(number))
    }
}
