//! Rule cards: a pile for each turn, and at once whether the deck can lose.

use std::sync::Arc;

use super::parts::{bench, highlighted, open_buttons, open_learned, small_board};
use crate::arena::analysis::prove::{self, Proof};
use crate::arena::workshop;
use crate::base::job::Job;
use crate::base::scene::{Placement, Rect};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::engine::strategy::{Document, Origin, Source, free_name};
use crate::games::catalog;
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::{CARDS, card_title};
use crate::studio::reply::{Effect, Reply};
use crate::studio::request::{Request, Screen};
use crate::studio::running::Running;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Length, Mood, Picture, Surface, View, body, button, card, column, flow,
    heading, notice, quiet, row, scrolling, small, strong,
};
use crate::teach::learn::any_game;
use crate::teach::learn::cards::{CARD, Deck, TURNS, card_picture, print_page};

#[derive(Clone, Debug)]
pub enum Message {
    Turn(usize),
    Add(u8),
    /// From this turn's pile.
    Remove(usize, u8),
    Clear,
    TakeEdited,
    Print,
    OpenIn(Screen),
    Proved(Deck, Vec<(Seat, Proof)>),
}

#[derive(Default)]
pub struct CardsBench {
    pub deck: Deck,
    /// The pile that a click on a card adds to.
    turn: usize,
    /// They stay while the next are worked out, so that the panel does not jump.
    proofs: Vec<(Seat, Proof)>,
    proving: Option<Running>,
    /// The editor's strategy, if that is a deck.
    edited: Option<Deck>,
}

impl CardsBench {
    /// A deck that is opened in the editor is shown here too, unless cards that are laid out here would be lost.
    pub fn follow(&mut self, document: &Document) -> Reply<Message> {
        let may_replace = self.deck.is_empty() || self.edited.as_ref() == Some(&self.deck);
        let edited = Deck::of(document);
        if may_replace
            && edited != self.edited
            && let Some(deck) = &edited
        {
            self.deck = deck.clone();
        }
        self.edited = edited;
        self.prove()
    }

    fn prove(&mut self) -> Reply<Message> {
        if self.deck.is_empty() {
            self.proofs.clear();
            self.proving = None;
            return Reply::none();
        }
        let deck = self.deck.clone();
        Reply::work(&self.proving.insert(Running::default()).job, |job| async move {
            let proofs = proofs_of(&deck, &job).await?;
            Some(Message::Proved(deck, proofs))
        })
    }

    pub fn update(&mut self, message: Message, folder: &Location) -> Reply<Message> {
        match message {
            Message::Turn(turn) => {
                self.turn = turn;
                return Reply::none();
            }
            Message::Add(card) => self.deck.add(self.turn, card),
            Message::Remove(turn, card) => {
                self.deck.0[turn].retain(|own| *own != card);
                self.turn = turn;
            }
            Message::TakeEdited => self.deck = self.edited.clone().unwrap_or_default(),
            Message::Clear => {
                self.deck = Deck::default();
                self.turn = 0;
            }
            Message::OpenIn(screen) => {
                return open_learned(self.deck.to_document(&say!("my-deck")), screen, Seat::First);
            }
            Message::Print => return self.print(folder),
            Message::Proved(deck, proofs) => {
                if deck == self.deck {
                    self.proofs = proofs;
                    self.proving = None;
                }
                return Reply::none();
            }
        }
        self.prove()
    }

    fn print(&self, folder: &Location) -> Reply<Message> {
        let named = |stem: &str| folder.join(workshop::PRINTS).join(format!("{stem}.html"));
        let file = named(&free_name("cards", |stem| named(stem).exists()));
        let deck = if self.deck.is_empty() { None } else { Some(&self.deck) };
        match file.write(print_page(deck)) {
            // With no browser, the toast still says where the page is.
            Ok(()) => Reply::from(Request::Printed(file.clone())).and(Effect::OpenFile(file, None)),
            Err(problem) => Reply::tell(Mood::Bad, problem),
        }
    }

    pub fn view(&self) -> View<'_, Message> {
        let has_cards = !self.deck.is_empty();
        let editor_has_another = self.edited.as_ref().is_some_and(|edited| *edited != self.deck);
        let controls = column![body(say!("deck-about"))]
            .extend(self.proofs.iter().map(|(seat, proof)| proof_view(*seat, proof)))
            .push(has_cards.then(|| open_buttons(Message::OpenIn)))
            .push(editor_has_another.then(|| button(say!("deck-take-edited"), Message::TakeEdited)))
            .push(flow![
                button(say!("print-cards"), Message::Print),
                has_cards.then(|| button(say!("start-again"), Message::Clear))
            ]);
        let offer = |card: u8| {
            let is_in_pile = self.deck.0[self.turn].contains(&card);
            card_button(card, 96.0, (!is_in_pile).then_some(Message::Add(card))).named(card_title(card))
        };
        let work = column![
            heading(say!("deck-pick", turn = self.turn + 1)),
            Group::flow((1..=CARDS).map(offer)).gap(Gap::Zero),
            quiet(say!("deck-hint")),
            Group::row((0..TURNS).map(|turn| self.pile(turn))).align_y(Align::Start).turning(),
        ];
        bench(controls, scrolling(work))
    }

    fn pile(&self, turn: usize) -> Group<'_, Message> {
        let mut cards = flow![].gap(Gap::Zero);
        for (&card, place) in self.deck.0[turn].iter().zip(1_usize..) {
            let order = if place == 1 { say!("deck-first") } else { say!("deck-else", place = place) };
            let name = say!("deck-remove", turn = turn + 1, card = card_title(card));
            let face = card_button(card, 84.0, Some(Message::Remove(turn, card))).named(name);
            cards = cards.push(column![quiet(order), face].gap(Gap::Zero).align_x(Align::Centre));
        }
        let title = button(say!("deck-turn", turn = turn + 1), Message::Turn(turn)).width(Length::Fill);
        let title = if turn == self.turn { title.primary() } else { title };
        let pile = card(column![title, cards].gap(Gap::Tight).align_x(Align::Centre))
            .padding(Gap::Snug, Gap::Snug)
            .width(Length::Fill);
        if turn == self.turn { highlighted(Mood::Tip, pile) } else { pile }
    }
}

/// `None` if the job was cancelled.
async fn proofs_of(deck: &Deck, job: &Job) -> Option<Vec<(Seat, Proof)>> {
    let source = Source::new(Origin::Upload, Arc::new(deck.to_document("")));
    let strategy = catalog::check(Arc::new(source)).checked?;
    let game = any_game(TicTacToe::Usual);
    let mut proofs = Vec::new();
    for seat in Seat::BOTH {
        let proof = prove::prove(&game, &strategy, seat, prove::usual_budget(&strategy), job).await;
        proofs.push((seat, proof.ok()??));
    }
    Some(proofs)
}

fn card_button<'a>(card: u8, width: f32, message: Option<Message>) -> Button<'a, Message> {
    let draw = move |Surface { size, palette, .. }| {
        card_picture(card, palette).placed(Placement::into_area(CARD, Rect::of_size(size)))
    };
    Button::new(Picture::new(width, width * CARD.height / CARD.width, draw), message).quiet().size(ButtonSize::Bare)
}

fn proof_view<'a>(seat: Seat, proof: &Proof) -> Group<'a, Message> {
    let title = match seat {
        Seat::First => say!("beat-first"),
        Seat::Second => say!("beat-second"),
    };
    let titled = |words: String| column![strong(&title), small(words)].gap(Gap::Zero).width(Length::Fill);
    let Proof::CanLose { moves, .. } = proof else {
        return notice(Mood::Good, titled(say!("deck-safe")));
    };
    let game = any_game(TicTacToe::Usual);
    let position = game.rules.position(moves);
    let words = match position.outcome {
        Some(_) => say!("deck-loses"),
        None => say!("deck-stuck", turn = position.turn),
    };
    notice(Mood::Warning, row![titled(words), small_board(&game, moves.clone(), 72.0)])
}
