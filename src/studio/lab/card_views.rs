//! Cards and piles, as several benches show them.

use crate::base::scene::{Outline, Placement, Rect, Scene};
use crate::base::text::say;
use crate::engine::game::{Game, Move, Seat};
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::view::{Align, Gap, Group, Picture, Surface, Tint, TypeSize, column, flow, quiet, small, strong};
use crate::teach::learn::cards::{CARD, CardFace, CardSet, Deck, grid_after};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Faded,
    Played,
}

/// As high as a card of this width. `draw` works in the units of [`CARD`].
pub fn card_sized<'a, M>(width: f32, draw: impl Fn(Surface) -> Scene + 'a) -> Picture<'a, M> {
    let placed = move |surface: Surface| draw(surface).placed(Placement::into_area(CARD, Rect::of_size(surface.size)));
    Picture::new(width, width * CARD.height / CARD.width, placed)
}

pub fn card_view<'a, M>(face: CardFace, me: Seat, look: Look, width: f32) -> Picture<'a, M> {
    card_sized(width, move |Surface { palette, .. }| {
        let mut layer = face.draw(me, palette);
        match look {
            Look::Plain => {}
            Look::Faded => layer.fill(Outline::rounded(CARD, 11.0), palette.surface.faded(0.6)),
            Look::Played => layer.stroke(Outline::rounded(CARD.grown(-2.5), 9.0), palette.good, 5.0),
        }
        layer.into()
    })
}

/// The mover's pile after `moves`, saying of each card whether it is the one that is played.
pub fn pile_in_play<'a, M>(deck: &Deck, cards: &CardSet, moves: &[Move], width: f32) -> Group<'a, M> {
    let grid = grid_after(moves);
    let played = deck.first_fit(&grid, cards).map(|(card, _)| card);
    let mut pile = flow![].align_y(Align::Start);
    let mut is_below_played = false;
    for &card in deck.0.get(Deck::turn_at(&grid)).into_iter().flatten() {
        let (look, verdict) = if played == Some(card) {
            is_below_played = true;
            (Look::Played, strong(say!("pile-fits")).size(TypeSize::Small).tint(Tint::Good))
        } else if is_below_played {
            (Look::Faded, quiet(say!("pile-not-needed")))
        } else {
            (Look::Faded, small(say!("pile-does-not-fit")))
        };
        let face = card_view(CardFace::of(card, cards), TicTacToe::Usual.mover(&grid), look, width);
        let words = verdict.align(Align::Centre).width(width);
        pile = pile.push(column![face.named(cards.title(card)), words].gap(Gap::Hair));
    }
    pile
}
