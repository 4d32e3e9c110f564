//! A deck of rule cards: for each turn a pile, of which the first card that applies is played.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::spelling::shortened;
use crate::base::text::{Text, text};
use crate::engine::game::Bits;
use crate::engine::strategy::{Document, Graph, NoMove, Node};
use crate::games::tic_tac_toe::Grid;
use crate::games::tic_tac_toe::cards::{CARDS, allowed_by};
use crate::teach::learn::nodes::node;

pub const TURNS: usize = 5;
const VETO: &str = "no-card";

/// No pile holds a card twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Deck(pub [Vec<u8>; TURNS]);

impl Deck {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    /// The squares of the first card that applies in this turn, from 0. There are none if no card does.
    pub fn squares(&self, turn: usize, grid: &Grid) -> Bits {
        self.0[turn].iter().map(|card| allowed_by(*card, grid)).find(|squares| squares.0 != 0).unwrap_or_default()
    }

    /// Piles set apart by `/`, as in `6 / 3 6 / 1 2 6`, or each in square brackets.
    pub fn parse(typed: &str) -> Result<Self, Text> {
        let piles = typed.trim().trim_end_matches(']').split(['/', ']']);
        let mut deck = Self::default();
        for (turn, pile) in piles.enumerate() {
            for word in pile.split([' ', ',', '[']).filter(|word| !word.is_empty()) {
                match word.parse() {
                    Ok(card @ 1..=CARDS) if turn < TURNS => deck.add(turn, card),
                    _ => return Err(text!("bad-deck", word = shortened(word))),
                }
            }
        }
        Ok(deck)
    }

    /// At the bottom of the pile.
    pub fn add(&mut self, turn: usize, card: u8) {
        if !self.0[turn].contains(&card) {
            self.0[turn].push(card);
        }
    }

    /// Its own piles for the first so many turns, and then the other's.
    pub fn spliced(&self, other: &Self, turns: usize) -> Self {
        Self(std::array::from_fn(|turn| if turn < turns { self.0[turn].clone() } else { other.0[turn].clone() }))
    }

    /// An earlier card gives more points, and a square that no card allows is vetoed.
    fn graph(&self) -> Graph {
        let mut graph = Graph { start: Some("turn-1".to_owned()), ..Graph::default() };
        for (pile, turn) in self.0.iter().zip(1..) {
            let asking =
                |place: usize| if place < pile.len() { format!("card-{turn}-{}", place + 1) } else { VETO.to_owned() };
            let later = if turn < TURNS { format!("turn-{}", turn + 1) } else { VETO.to_owned() };
            graph.nodes.insert(
                format!("turn-{turn}"),
                node("turn-is", &[("turn", turn.to_string())], &[("yes", &asking(0)), ("no", &later)]),
            );
            for (place, card) in pile.iter().enumerate() {
                let playing = format!("play-{turn}-{}", place + 1);
                graph.nodes.insert(
                    asking(place),
                    node("rule-card", &[("card", card.to_string())], &[("yes", &playing), ("no", &asking(place + 1))]),
                );
                graph.nodes.insert(playing, node("change-score", &[("value", (100 - 10 * place).to_string())], &[]));
            }
        }
        graph.nodes.insert(VETO.to_owned(), node("veto", &[], &[]));
        graph
    }

    pub fn to_document(&self, name: &str) -> Document {
        Document {
            about: Some(self.to_string()),
            no_move: NoMove::Forfeit,
            main: self.graph(),
            ..Document::new(name, "tic-tac-toe")
        }
    }

    /// The deck that a strategy is, unless it has been rewired.
    pub fn of(document: &Document) -> Option<Self> {
        let nodes = &document.main.nodes;
        let mut deck = Self::default();
        for turn in 0..TURNS {
            let cards = (1..)
                .map_while(|place| nodes.get(&format!("card-{}-{place}", turn + 1))?.with.get("card")?.parse().ok());
            for card in cards.filter(|card| (1..=CARDS).contains(card)) {
                deck.add(turn, card);
            }
        }
        let is_kept = |(id, own): (&String, &Node)| {
            nodes.get(id).is_some_and(|node| {
                node.block == own.block && node.with == own.with && node.exits == own.exits && !node.is_off
            })
        };
        let graph = deck.graph();
        (graph.start == document.main.start && graph.nodes.iter().all(is_kept)).then_some(deck)
    }

    pub fn pile_in_words(&self, turn: usize) -> String {
        self.0[turn].iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&(0..TURNS).map(|turn| self.pile_in_words(turn)).collect::<Vec<_>>().join(" / "))
    }
}

impl From<Deck> for String {
    fn from(deck: Deck) -> Self {
        deck.to_string()
    }
}

impl TryFrom<String> for Deck {
    type Error = Text;

    fn try_from(typed: String) -> Result<Self, Text> {
        Self::parse(&typed)
    }
}
