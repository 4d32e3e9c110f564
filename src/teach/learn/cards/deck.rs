//! A deck of rule cards: for each turn a pile, of which the first card that applies is played.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::set::CardSet;
use crate::base::spelling::shortened;
use crate::base::text::{Text, text};
use crate::engine::game::{Bits, Game, Move, Playthrough};
use crate::engine::strategy::{Document, Graph, NoMove, Node};
use crate::games::tic_tac_toe::cards::CARDS;
use crate::games::tic_tac_toe::invented::InventedCard;
use crate::games::tic_tac_toe::{Grid, TicTacToe};
use crate::teach::learn::nodes::node;

pub const TURNS: usize = 5;
const VETO: &str = "no-card";

pub fn grid_after(moves: &[Move]) -> Grid {
    *Playthrough::after(&TicTacToe::Usual, moves).state()
}

/// The cards are numbers in a [`CardSet`]. No pile holds one twice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Deck(pub [Vec<u8>; TURNS]);

impl Deck {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Vec::is_empty)
    }

    pub fn is_made_of(&self, cards: &CardSet) -> bool {
        self.0.iter().flatten().all(|card| cards.holds(*card))
    }

    /// The mover's turn in this position, from 0.
    pub fn turn_at(grid: &Grid) -> usize {
        TicTacToe::Usual.moves_made(grid, TicTacToe::Usual.mover(grid)) as usize
    }

    /// The first card that applies in the mover's pile, with its squares.
    pub fn first_fit(&self, grid: &Grid, cards: &CardSet) -> Option<(u8, Bits)> {
        let pile = self.0.get(Self::turn_at(grid))?;
        pile.iter().map(|card| (*card, cards.allowed_by(*card, grid))).find(|(_, squares)| squares.0 != 0)
    }

    /// Those that it may play. There are none if no card applies.
    pub fn squares(&self, grid: &Grid, cards: &CardSet) -> Bits {
        self.first_fit(grid, cards).map(|(_, squares)| squares).unwrap_or_default()
    }

    /// Piles set apart by `/`, as in `6 / 3 6 / 1 2 6`, or each in square brackets.
    pub fn parse(typed: &str) -> Result<Self, Text> {
        Self::parse_up_to(CARDS, typed)
    }

    fn parse_up_to(last_card: u8, typed: &str) -> Result<Self, Text> {
        let piles = typed.trim().trim_end_matches(']').split(['/', ']']);
        let mut deck = Self::default();
        for (turn, pile) in piles.enumerate() {
            for word in pile.split([' ', ',', '[']).filter(|word| !word.is_empty()) {
                match word.parse() {
                    Ok(card) if (1..=last_card).contains(&card) && turn < TURNS => deck.add(turn, card),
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
    fn graph(&self, cards: &CardSet) -> Graph {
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
                let mut question =
                    node("rule-card", &[("card", card.to_string())], &[("yes", &playing), ("no", &asking(place + 1))]);
                if let Some(invented) = cards.0.get(card) {
                    question.block = InventedCard::BLOCK.to_owned();
                    question.with = invented.parameters().into_iter().collect();
                }
                graph.nodes.insert(asking(place), question);
                let points = 100 - 10 * place as i32;
                graph.nodes.insert(playing, node("change-score", &[("value", points.to_string())], &[]));
            }
        }
        graph.nodes.insert(VETO.to_owned(), node("veto", &[], &[]));
        graph
    }

    pub fn to_document(&self, name: &str, cards: &CardSet) -> Document {
        Document {
            about: Some(self.to_string()),
            no_move: NoMove::Forfeit,
            main: self.graph(cards),
            ..Document::new(name, "tic-tac-toe")
        }
    }

    /// The deck that a strategy is, unless it has been rewired. Its invented cards are numbered anew.
    pub fn of(document: &Document) -> Option<(Self, CardSet)> {
        let nodes = &document.main.nodes;
        let mut deck = Self::default();
        let mut cards = CardSet::default();
        for turn in 0..TURNS {
            for node in (1..).map_while(|place| nodes.get(&format!("card-{}-{place}", turn + 1))) {
                let value_of = |name: &str| node.with.get(name).map(String::as_str);
                let card = if node.block == InventedCard::BLOCK {
                    cards.take_in(&InventedCard::from_parameters(value_of))?
                } else {
                    value_of("card")?.parse().ok().filter(|card| (1..=CARDS).contains(card))?
                };
                deck.add(turn, card);
            }
        }
        let is_kept = |(id, own): (&String, &Node)| {
            nodes.get(id).is_some_and(|node| {
                node.block == own.block && node.with == own.with && node.exits == own.exits && !node.is_off
            })
        };
        let graph = deck.graph(&cards);
        (graph.start == document.main.start && graph.nodes.iter().all(is_kept)).then_some((deck, cards))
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
        Self::parse_up_to(CardSet::LAST_NUMBER, &typed)
    }
}
