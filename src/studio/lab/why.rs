//! "Why that move?" for a strategy that is a deck: its cards, in place of its many blocks.

use super::card_views::{Look, card_view, pile_in_play};
use crate::base::text::say;
use crate::engine::game::{Game, Move};
use crate::engine::strategy::Document;
use crate::games::catalog::AnyGame;
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::view::{
    Gap, Group, Length, Mood, View, body, button, card, column, notice, quiet, row, scrolling, strong, title,
};
use crate::teach::learn::any_game;
use crate::teach::learn::cards::{CardFace, Deck, TURNS, grid_after};

/// `None` unless the strategy is a deck, and has a move to make after `moves`.
pub fn deck_explanation<'a, M>(
    document: &Document,
    game: &AnyGame,
    moves: &[Move],
    show_blocks: M,
) -> Option<Group<'a, M>> {
    if *game != any_game(TicTacToe::Usual) || game.rules.position(moves).outcome.is_some() {
        return None;
    }
    let (deck, cards) = Deck::of(document)?;
    let grid = grid_after(moves);
    let turn = Deck::turn_at(&grid);
    let verdict = match deck.first_fit(&grid, &cards) {
        Some((played, squares)) => {
            let names = game.rules.names(&squares.map(Move::at).collect::<Vec<_>>());
            let (card, count) = (cards.title(played), names.len());
            notice(Mood::Good, body(say!("why-deck-plays", card = card, count = count, squares = names.join(", "))))
        }
        None => notice(Mood::Warning, body(say!("deck-stuck", turn = turn + 1))),
    };
    let mut others = column![];
    for other in (0..TURNS).filter(|other| *other != turn && !deck.0[*other].is_empty()) {
        let faces = deck.0[other].iter().map(|card| {
            let face = CardFace::of(*card, &cards);
            card_view(face, TicTacToe::Usual.mover(&grid), Look::Plain, 72.0).named(cards.title(*card))
        });
        others = others.push(row![strong(say!("deck-turn", turn = other + 1)).width(60.0), Group::flow(faces)]);
    }
    let head =
        row![title(say!("deck-turn", turn = turn + 1)), View::Spacer, button(say!("why-deck-blocks"), show_blocks)];
    let content = column![
        card(column![head, pile_in_play(&deck, &cards, moves, 100.0), verdict.width(Length::Fill)]).width(Length::Fill),
        quiet(say!("deck-about")),
        others,
    ];
    let whole = column![scrolling(content).height(Length::Fill)].padding(Gap::Wide, Gap::Wide);
    Some(whole.width(Length::Fill).height(Length::Fill))
}
