//! How the bench of rule cards looks.

use super::bench::{CardsBench, Message};
use super::inventor::Inventor;
use crate::arena::analysis::prove::Proof;
use crate::base::scene::{Align as LabelAlign, Color, Font, Layer, Outline, point};
use crate::base::text::say;
use crate::engine::game::Seat;
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::lab::card_views::{Look, card_sized, card_view};
use crate::studio::lab::parts::{bench, highlighted, introduction, open_buttons, small_board};
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Mood, Picture, Surface, View, button, card, choices, column,
    field, flow, heading, icon_and_label, notice, quiet, row, scrolling, small, strong,
};
use crate::teach::learn::any_game;
use crate::teach::learn::cards::{CARD, CardFace, TURNS, card_frame};

const OFFERED_WIDTH: f32 = 100.0;
const PILED_WIDTH: f32 = 92.0;

impl CardsBench {
    pub fn view(&self) -> View<'_, Message> {
        if let Some(inventor) = &self.inventor {
            return self.inventor_view(inventor);
        }
        let offers = Group::flow(self.shelf.cards.numbers().map(|card| self.offer(card)));
        let work = column![
            heading(say!("deck-pick", turn = self.turn + 1)),
            offers.push(self.shelf.cards.free_number().map(invitation)).gap(Gap::Hair).align_y(Align::Start),
            quiet(say!("deck-hint")),
            Group::row((0..TURNS).map(|turn| self.pile(turn))).align_y(Align::Start).turning(),
        ];
        bench(self.controls(), scrolling(work))
    }

    fn inventor_view<'a>(&'a self, inventor: &'a Inventor) -> View<'a, Message> {
        let objection = inventor.objection(&self.shelf);
        let buttons = flow![
            button(say!("invent-keep"), objection.is_none().then_some(Message::KeepCard)).primary(),
            button(say!("cancel"), Message::StopInventing),
            (!inventor.is_new).then(|| icon_and_label(Icon::Trash, say!("invent-remove"), Message::RemoveCard)),
        ];
        let side = column![inventor.naming().map(Message::Inventor), objection.map(quiet), buttons];
        bench(side, scrolling(inventor.painting().map(Message::Inventor)))
    }

    fn controls(&self) -> Group<'_, Message> {
        let shelf = &self.shelf;
        let has_cards = !self.deck().is_empty();
        let has_several = shelf.decks.len() > 1;
        let decks = (0..shelf.decks.len())
            .map(|place| (shelf.deck_name(place), place == self.chosen, Message::ChooseDeck(place)));
        let name = field(say!("deck-name"), &shelf.decks[self.chosen].name, Message::NameDeck);
        let editor_has_another = self.edited.is_some() && !self.shows_edited();
        column![
            introduction(say!("lab-cards"), say!("deck-about")),
            has_several.then(|| choices(decks)),
            name.placeholder(shelf.deck_name(self.chosen)).labelled(),
        ]
        .extend(self.proofs.iter().map(|(seat, proof)| proof_view(*seat, proof)))
        .push(has_cards.then(|| open_buttons(Message::OpenIn)))
        .push(editor_has_another.then(|| button(say!("deck-take-edited"), Message::TakeEdited)))
        .push(flow![
            icon_and_label(Icon::Plus, say!("deck-new"), shelf.has_room_for_deck().then_some(Message::NewDeck)),
            has_cards.then(|| button(say!("start-again"), Message::Clear)),
            (has_several && !has_cards).then(|| icon_and_label(
                Icon::Trash,
                say!("deck-throw-away"),
                Message::RemoveDeck
            )),
        ])
    }

    fn card_button(&self, card: u8, look: Look, width: f32, message: Option<Message>) -> Button<'_, Message> {
        bare(card_view(CardFace::of(card, &self.shelf.cards), Seat::First, look, width), message)
    }

    fn offer(&self, card: u8) -> Group<'_, Message> {
        let title = self.shelf.cards.title(card);
        let offered = if self.deck().0[self.turn].contains(&card) {
            self.card_button(card, Look::Faded, OFFERED_WIDTH, None)
        } else {
            self.card_button(card, Look::Plain, OFFERED_WIDTH, Some(Message::Add(card)))
        };
        let change = self.shelf.cards.0.contains_key(&card).then(|| {
            let name = say!("invent-change-named", card = &title);
            button(say!("invent-change"), Message::Invent(card)).small().quiet().named(name)
        });
        column![offered.named(&title), change].gap(Gap::Zero).align_x(Align::Centre)
    }

    fn pile(&self, turn: usize) -> Group<'_, Message> {
        let mut cards = flow![].gap(Gap::Zero);
        for (&card, place) in self.deck().0[turn].iter().zip(1_usize..) {
            let order = if place == 1 { say!("deck-first") } else { say!("deck-else", place = place) };
            let name = say!("deck-remove", turn = turn + 1, card = self.shelf.cards.title(card));
            let face = self.card_button(card, Look::Plain, PILED_WIDTH, Some(Message::Remove(turn, card)));
            cards = cards.push(column![quiet(order), face.named(name)].gap(Gap::Zero).align_x(Align::Centre));
        }
        if self.deck().0[turn].is_empty() {
            let slot = bare(empty_slot(), Some(Message::Turn(turn))).named(say!("deck-fill", turn = turn + 1));
            cards = cards.push(column![quiet(say!("deck-no-card")), slot].gap(Gap::Zero).align_x(Align::Centre));
        }
        let title = button(say!("deck-turn", turn = turn + 1), Message::Turn(turn)).width(Length::Fill);
        let title = if turn == self.turn { title.primary() } else { title };
        let pile = card(column![title, cards].gap(Gap::Tight).align_x(Align::Centre))
            .padding(Gap::Snug, Gap::Snug)
            .width(Length::Fill);
        if turn == self.turn { highlighted(Mood::Tip, pile) } else { pile }
    }
}

fn bare(picture: Picture<'_, Message>, message: Option<Message>) -> Button<'_, Message> {
    Button::new(picture, message).quiet().size(ButtonSize::Bare)
}

fn empty_slot<'a>() -> Picture<'a, Message> {
    card_sized(PILED_WIDTH, |Surface { palette, .. }| {
        let mut layer = Layer::default();
        layer.dash(Outline::rounded(CARD.grown(-1.5), 10.0), palette.muted.faded(0.6), 1.5);
        layer.into()
    })
}

/// The card after the last, which asks to be invented.
fn invitation<'a>(number: u8) -> Button<'a, Message> {
    let picture = card_sized(OFFERED_WIDTH, |Surface { palette, .. }| {
        let color = palette.brights[5];
        let mut layer = card_frame(color, palette);
        let centre = point(CARD.centre().x, 50.0);
        layer.fill(Outline::circle(centre, 27.0), color);
        for arm in [point(12.0, 0.0), point(0.0, 12.0)] {
            layer.stroke(Outline::Line(vec![centre - arm, centre + arm]), Color::BLACK, 4.5);
        }
        let font = Font::bold(13.0);
        for (line, row) in font.wrapped(&say!("invent-card"), 70.0, 2).into_iter().zip(0u8..) {
            layer.label(line, point(centre.x, 98.0 + 15.0 * f32::from(row)), LabelAlign::Centre, font, palette.ink);
        }
        layer.into()
    });
    bare(picture, Some(Message::Invent(number))).named(say!("invent-card"))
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
