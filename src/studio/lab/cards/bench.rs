//! The decks on the bench, and what can be done to them.

use std::sync::Arc;

use super::inventor::{self, Inventor};
use crate::arena::analysis::prove::{self, Proof};
use crate::base::job::Job;
use crate::base::text::text;
use crate::engine::game::Seat;
use crate::engine::strategy::{Document, Origin, Source};
use crate::games::catalog;
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::lab::parts::open_learned;
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::studio::running::Running;
use crate::studio::view::Mood;
use crate::teach::learn::any_game;
use crate::teach::learn::cards::{Contestant, Deck, NAME_LETTERS, NamedDeck, Shelf};

#[derive(Clone, Debug)]
pub enum Message {
    Turn(usize),
    Add(u8),
    /// From this turn's pile.
    Remove(usize, u8),
    Clear,
    TakeEdited,
    ChooseDeck(usize),
    NewDeck,
    NameDeck(String),
    RemoveDeck,
    /// Opens the card with this number, which may be a free one.
    Invent(u8),
    Inventor(inventor::Message),
    KeepCard,
    RemoveCard,
    StopInventing,
    OpenIn(Screen),
    Proved(Contestant, Vec<(Seat, Proof)>),
}

impl Message {
    pub fn changes_work(&self) -> bool {
        !matches!(self, Self::Proved(..) | Self::Turn(_) | Self::Invent(_) | Self::Inventor(_) | Self::StopInventing)
    }
}

#[derive(Default)]
pub struct CardsBench {
    pub shelf: Shelf,
    /// The place of the deck that is laid out. It is always on the shelf.
    pub(super) chosen: usize,
    /// The pile that a click on a card adds to.
    pub(super) turn: usize,
    pub(super) inventor: Option<Inventor>,
    /// They stay while the next are worked out, so that the panel does not jump.
    pub(super) proofs: Vec<(Seat, Proof)>,
    proving: Option<Running>,
    /// The editor's strategy, if that is a deck.
    pub edited: Option<Contestant>,
}

impl CardsBench {
    pub fn contestant(&self) -> Contestant {
        self.shelf.contestant(self.chosen)
    }

    pub(super) fn deck(&self) -> &Deck {
        &self.shelf.decks[self.chosen].deck
    }

    fn deck_mut(&mut self) -> &mut Deck {
        &mut self.shelf.decks[self.chosen].deck
    }

    pub(super) fn shows_edited(&self) -> bool {
        let edited = self.edited.as_ref().and_then(|edited| self.shelf.renumbered(edited));
        edited.is_some_and(|(deck, _)| deck == *self.deck())
    }

    /// A deck that is opened in the editor is shown here too, unless cards that are laid out here would be lost.
    pub fn follow(&mut self, document: &Document) -> Reply<Message> {
        let may_replace = self.deck().is_empty() || (self.shows_edited() && self.shelf.decks.len() == 1);
        let edited = Contestant::of(document);
        if edited != self.edited {
            self.edited = edited;
            if may_replace {
                self.take_edited();
            }
        }
        self.prove()
    }

    /// Its invented cards come along. `false` if they have no room.
    fn take_edited(&mut self) -> bool {
        let Some((deck, cards)) = self.edited.as_ref().and_then(|edited| self.shelf.renumbered(edited)) else {
            return false;
        };
        self.shelf.cards = cards;
        *self.deck_mut() = deck;
        // The card that is being invented may just have lost its number.
        if let Some(inventor) = self.inventor.as_mut().filter(|inventor| inventor.is_new) {
            match self.shelf.cards.free_number() {
                Some(number) => inventor.number = number,
                None => self.inventor = None,
            }
        }
        true
    }

    fn prove(&mut self) -> Reply<Message> {
        if self.deck().is_empty() {
            self.proofs.clear();
            self.proving = None;
            return Reply::none();
        }
        let deck = self.contestant();
        Reply::work(&self.proving.insert(Running::default()).job, |job| async move {
            let proofs = proofs_of(&deck, &job).await?;
            Some(Message::Proved(deck, proofs))
        })
    }

    fn choose_deck(&mut self, place: usize) {
        self.chosen = place.min(self.shelf.decks.len() - 1);
        self.turn = 0;
        self.proofs.clear();
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Turn(turn) => {
                self.turn = turn;
                return Reply::none();
            }
            Message::Add(card) if self.shelf.cards.holds(card) => {
                let turn = self.turn;
                self.deck_mut().add(turn, card);
            }
            Message::Remove(turn, card) => {
                self.deck_mut().0[turn].retain(|own| *own != card);
                self.turn = turn;
            }
            Message::TakeEdited => {
                if !self.take_edited() {
                    return Reply::tell(Mood::Warning, text!("invent-no-room"));
                }
            }
            Message::Clear => {
                *self.deck_mut() = Deck::default();
                self.turn = 0;
            }
            Message::ChooseDeck(place) => self.choose_deck(place),
            Message::NewDeck if self.shelf.has_room_for_deck() => {
                self.shelf.decks.push(NamedDeck::default());
                self.choose_deck(usize::MAX);
            }
            Message::NameDeck(typed) => {
                self.shelf.decks[self.chosen].name = typed.chars().take(NAME_LETTERS).collect();
                return Reply::none();
            }
            Message::RemoveDeck if self.shelf.decks.len() > 1 => {
                self.shelf.decks.remove(self.chosen);
                self.choose_deck(self.chosen);
            }
            Message::Add(_) | Message::NewDeck | Message::RemoveDeck => return Reply::none(),
            Message::Invent(number) => {
                self.inventor = Some(Inventor::new(number, &self.shelf.cards));
                return Reply::none();
            }
            Message::Inventor(message) => {
                if let Some(inventor) = &mut self.inventor {
                    inventor.update(message);
                }
                return Reply::none();
            }
            Message::KeepCard => {
                let is_ready = |inventor: &mut Inventor| inventor.objection(&self.shelf).is_none();
                if let Some(inventor) = self.inventor.take_if(is_ready) {
                    self.shelf.cards.0.insert(inventor.number, inventor.card());
                }
            }
            Message::RemoveCard => {
                if let Some(inventor) = self.inventor.take() {
                    self.shelf.remove_card(inventor.number);
                }
            }
            Message::StopInventing => self.inventor = None,
            Message::OpenIn(screen) => return open_learned(self.contestant().to_document(), screen, Seat::First),
            Message::Proved(proved, proofs) => {
                if proved.deck == *self.deck() && proved.cards == self.shelf.cards {
                    self.proofs = proofs;
                    self.proving = None;
                }
                return Reply::none();
            }
        }
        self.prove()
    }
}

/// `None` if the job was cancelled.
async fn proofs_of(deck: &Contestant, job: &Job) -> Option<Vec<(Seat, Proof)>> {
    let source = Source::new(Origin::Upload, Arc::new(deck.to_document()));
    let strategy = catalog::check(Arc::new(source)).checked?;
    let game = any_game(TicTacToe::Usual);
    let mut proofs = Vec::new();
    for seat in Seat::BOTH {
        let proof = prove::prove(&game, &strategy, seat, prove::usual_budget(&strategy), job).await;
        proofs.push((seat, proof.ok()??));
    }
    Some(proofs)
}
