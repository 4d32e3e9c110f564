//! Rule cards: a pile for each turn, and at once whether the deck can lose.

use std::sync::Arc;

use iced::widget::{Column, Row, column, container, row};
use iced::{Center, Element, Fill};

use super::parts::{bench, buttons, keep, keep_buttons, small_board};
use crate::arena::analysis::prove::{self, Proof};
use crate::arena::workshop;
use crate::base::job::Job;
use crate::base::scene::{Placement, Rect};
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::game::Seat;
use crate::engine::strategy::{Document, Origin, Source, free_name};
use crate::games::catalog::cards::CARDS;
use crate::games::catalog::{self, TicTacToe};
use crate::studio::reply::Reply;
use crate::studio::request::Screen;
use crate::teach::learn::cards::{CARD, Deck, TURNS, card_picture, print_page};
use crate::teach::learn::entry_of;
use crate::window::look::{self, GAP, SMALL, TIGHT};
use crate::window::old::{Mood, Picture, Press, Tone, body, button, heading, notice, quiet, scrolling, strong};

#[derive(Clone, Debug)]
pub enum Message {
    Turn(usize),
    Add(u8),
    /// From this turn's pile.
    Remove(usize, u8),
    Clear,
    TakeEdited,
    Print,
    Keep(Screen),
}

#[derive(Default)]
pub struct Cards {
    pub deck: Deck,
    /// The pile that a click on a card adds to.
    turn: usize,
    /// As the first player and as the second, once there are cards.
    proofs: Vec<Proof>,
    /// The editor's strategy, if that is a deck.
    followed: Option<Deck>,
}

fn card_view<'a>(card: u8, width: f32, message: Option<Message>) -> Element<'a, Message> {
    let draw =
        move |size, palette: &_, _| card_picture(card, palette).placed(Placement::into_area(CARD, Rect::of_size(size)));
    Press::new(Picture::new(width, width * CARD.height / CARD.width, draw), message).tone(Tone::Quiet).padding(2).into()
}

impl Cards {
    pub fn with(deck: Deck) -> Self {
        let mut cards = Self { deck, ..Self::default() };
        cards.prove();
        cards
    }

    /// A deck that is opened in the editor is shown here too, unless cards that are laid out here would be lost.
    pub fn follow(&mut self, edited: &Document) {
        let is_free = self.deck == Deck::default() || self.followed.as_ref() == Some(&self.deck);
        let before = std::mem::replace(&mut self.followed, Deck::of(edited));
        if let Some(deck) = self.followed.clone().filter(|_| is_free && before != self.followed) {
            self.deck = deck;
            self.prove();
        }
    }

    fn prove(&mut self) {
        let source = Source::new(Origin::Upload, Arc::new(self.deck.to_document("")));
        let strategy = catalog::check(Arc::new(source)).checked.filter(|_| self.deck != Deck::default());
        let proof = |seat| {
            let strategy = strategy.as_ref()?;
            crate::base::job::finish(prove::prove(
                &entry_of(TicTacToe::Usual),
                strategy,
                seat,
                prove::usual_budget(strategy),
                &Job::default(),
            ))
            .ok()?
        };
        self.proofs = Seat::BOTH.into_iter().filter_map(proof).collect();
    }

    pub fn update(&mut self, message: Message, folder: &Location) -> Reply<Message> {
        match message {
            Message::Turn(turn) => self.turn = turn,
            Message::Add(card) => self.deck.add(self.turn, card),
            Message::Remove(turn, card) => {
                self.deck.0[turn].retain(|own| *own != card);
                self.turn = turn;
            }
            Message::TakeEdited => self.deck = self.followed.clone().unwrap_or_default(),
            Message::Clear => (self.deck, self.turn) = Default::default(),
            Message::Keep(then) => return keep(self.deck.to_document(&say!("my-deck")), then, Seat::First),
            Message::Print => return self.print(folder),
        }
        self.prove();
        Reply::none()
    }

    fn print(&self, folder: &Location) -> Reply<Message> {
        let file = |stem: &str| folder.join(workshop::PRINTS).join(format!("{stem}.html"));
        let path = file(&free_name("cards", |stem| file(stem).exists()));
        match path.write(print_page(Some(&self.deck).filter(|deck| **deck != Deck::default()))) {
            Ok(()) => {
                // With no browser, the toast still says where the page is.
                let _ = open::that_detached(path.path());
                Reply::tell(Mood::Good, text!("saved-as", file = path.to_string()))
            }
            Err(problem) => Reply::tell(Mood::Bad, problem),
        }
    }

    pub fn view(&self) -> Element<'_, Message> {
        let controls = column![body(say!("deck-about"))]
            .extend(
                self.proofs
                    .iter()
                    .zip([say!("beat-first"), say!("beat-second")])
                    .map(|(proof, seat)| verdict(proof, seat)),
            )
            .push((self.deck != Deck::default()).then(|| keep_buttons(Message::Keep)))
            .push(
                self.followed
                    .as_ref()
                    .filter(|deck| **deck != self.deck)
                    .map(|_| button(say!("deck-take-edited"), Message::TakeEdited)),
            )
            .push(buttons(row![
                button(say!("print-cards"), Message::Print),
                (self.deck != Deck::default()).then(|| button(say!("start-again"), Message::Clear))
            ]));
        let offer =
            |card: u8| card_view(card, 96.0, (!self.deck.0[self.turn].contains(&card)).then_some(Message::Add(card)));
        let work = column![
            heading(say!("deck-pick", turn = self.turn + 1)),
            Row::with_children((1..=CARDS).map(offer)).wrap(),
            quiet(say!("deck-hint")),
            Row::with_children((0..TURNS).map(|turn| self.pile(turn))).spacing(GAP),
        ];
        bench(controls, scrolling(work.spacing(GAP)))
    }

    fn pile(&self, turn: usize) -> Element<'_, Message> {
        let title = button(say!("deck-turn", turn = turn + 1), Message::Turn(turn)).width(Fill);
        let cards = self.deck.0[turn].iter().zip(1_usize..).map(|(card, place)| {
            let face = card_view(*card, 84.0, Some(Message::Remove(turn, *card)));
            column![quiet(if place == 1 { say!("deck-first") } else { say!("deck-else", place = place) }), face]
                .align_x(Center)
                .into()
        });
        let pile = column![if turn == self.turn { title.primary() } else { title }, Row::with_children(cards).wrap()];
        let pile = container(pile.spacing(TIGHT).align_x(Center)).padding(TIGHT + 2.0).width(Fill);
        if turn == self.turn {
            pile.style(look::tinted(Mood::Tip.shade())).into()
        } else {
            pile.style(look::card).into()
        }
    }
}

fn verdict(proof: &Proof, seat: String) -> Element<'_, Message> {
    let game = entry_of(TicTacToe::Usual);
    let Proof::CanLose { moves, .. } = proof else {
        return notice(Mood::Good, column![strong(seat), body(say!("deck-safe")).size(SMALL)]).width(Fill).into();
    };
    let words = match game.rules.position(moves) {
        position if position.outcome.is_none() => say!("deck-stuck", turn = position.turn),
        _ => say!("deck-loses"),
    };
    let words: Column<'_, Message> = column![strong(seat), body(words).size(SMALL)].width(Fill);
    notice(Mood::Warning, row![words, small_board(&game, moves.clone(), 72.0)].spacing(GAP).align_y(Center))
        .width(Fill)
        .into()
}
