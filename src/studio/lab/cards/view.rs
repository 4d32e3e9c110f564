//! How the bench of rule cards looks.

use super::bench::{CardsBench, Message};
use super::inventor::Inventor;
use crate::arena::analysis::prove::Proof;
use crate::base::scene::{Align as LabelAlign, Color, Font, Layer, Outline, Rect, point};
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
use crate::teach::learn::cards::{CARD, CardFace, STRIP, TURNS, card_frame};

const OFFERED_WIDTH: f32 = 100.0;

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
            Group::row((0..TURNS).map(|turn| self.pile(turn))).gap(Gap::Tight).align_y(Align::Start).turning(),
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

    fn offer(&self, card: u8) -> Group<'_, Message> {
        let title = self.shelf.cards.title(card);
        let is_in_pile = self.deck().0[self.turn].contains(&card);
        let look = if is_in_pile { Look::Faded } else { Look::Plain };
        let face = card_view(CardFace::of(card, &self.shelf.cards), Seat::First, look, OFFERED_WIDTH);
        let offered = bare(face, (!is_in_pile).then_some(Message::Add(card)));
        let change = self.shelf.cards.0.contains_key(&card).then(|| {
            let name = say!("invent-change-named", card = &title);
            button(say!("invent-change"), Message::Invent(card)).small().quiet().named(name)
        });
        column![offered.named(&title), change].gap(Gap::Zero).align_x(Align::Centre)
    }

    fn pile(&self, turn: usize) -> Group<'_, Message> {
        let mut cards = flow![].gap(Gap::Zero);
        for &card in &self.deck().0[turn] {
            let name = say!("deck-remove", turn = turn + 1, card = self.shelf.cards.title(card));
            let face = CardFace::of(card, &self.shelf.cards);
            let strip = Picture::new(STRIP.width, STRIP.height, move |surface| face.draw_strip(surface.palette).into());
            cards = cards.push(bare(strip, Some(Message::Remove(turn, card))).named(name));
        }
        let slot = empty_slot(self.deck().0[turn].len() + 1);
        cards = cards.push(bare(slot, Some(Message::Turn(turn))).named(say!("deck-fill", turn = turn + 1)));
        let title = button(say!("deck-turn", turn = turn + 1), Message::Turn(turn)).width(Length::Fill);
        let title = if turn == self.turn { title.primary() } else { title };
        let pile = card(column![title, cards].gap(Gap::Tight).align_x(Align::Centre))
            .padding(Gap::Snug, Gap::Tight)
            .width(Length::Fill);
        if turn == self.turn { highlighted(Mood::Tip, pile) } else { pile }
    }
}

fn bare(picture: Picture<'_, Message>, message: Option<Message>) -> Button<'_, Message> {
    Button::new(picture, message).quiet().size(ButtonSize::Bare)
}

/// Where the next card goes. An empty pile's is higher, so that it looks like a place for cards.
fn empty_slot<'a>(place: usize) -> Picture<'a, Message> {
    let height = if place == 1 { 2.5 * STRIP.height } else { 0.75 * STRIP.height };
    Picture::new(STRIP.width, height, move |Surface { size, palette, .. }| {
        let area = Rect::of_size(size).grown(-1.0);
        let words = if place == 1 { say!("deck-first") } else { say!("deck-else", place = place) };
        let mut layer = Layer::default();
        layer.dash(Outline::rounded(area, 8.0), palette.muted.faded(0.6), 1.5);
        layer.label(words, area.centre(), LabelAlign::Centre, Font::regular(12.5), palette.muted);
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
        _ => say!("beat-second"),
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
