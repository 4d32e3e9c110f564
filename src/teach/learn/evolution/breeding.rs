//! How two decks have two children.

use serde::{Deserialize, Serialize};

use crate::base::chance::Chance;
use crate::teach::learn::cards::{CardSet, Deck, TURNS};

const SIDES_OF_DIE: usize = 6;
const MUTANTS_IN_100: usize = 25;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Splice {
    /// Places in their generation.
    pub parents: [usize; 2],
    /// The cut comes after this turn.
    pub die: usize,
    pub children: [Deck; 2],
}

impl Splice {
    /// Each parent comes with its place.
    pub(super) fn of(parents: [(usize, &Deck); 2], mutates: bool, cards: &CardSet, chance: &mut Chance) -> Self {
        let [(first_place, first), (second_place, second)] = parents;
        let die = 1 + chance.below(SIDES_OF_DIE);
        let mut children = [first.spliced(second, die), second.spliced(first, die)];
        for child in &mut children {
            if mutates && chance.below(100) < MUTANTS_IN_100 {
                mutate(child, cards, chance);
            }
        }
        Self { parents: [first_place, second_place], die, children }
    }
}

pub fn random_card(cards: &CardSet, chance: &mut Chance) -> u8 {
    cards.numbers().nth(chance.below(cards.numbers().count())).unwrap_or(1)
}

/// One pile loses a card, or gets one somewhere.
fn mutate(deck: &mut Deck, cards: &CardSet, chance: &mut Chance) {
    let pile = &mut deck.0[chance.below(TURNS)];
    let card = random_card(cards, chance);
    if pile.contains(&card) {
        pile.retain(|own| *own != card);
    } else {
        pile.insert(chance.below(pile.len() + 1), card);
    }
}
