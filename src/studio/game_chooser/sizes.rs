//! The boards on which a game can be played.

use crate::base::text::say;
use crate::games::catalog::{Ability, AnyGame};
use crate::studio::view::{Dialog, Group, choices, quiet};

/// More are laid out as a square.
pub(super) const MOST_IN_A_ROW: usize = 6;

/// `choose` gets the board's notation.
pub fn sizes<'a, M: Clone + 'a>(game: &AnyGame, choose: fn(String) -> M, close: M) -> Dialog<'a, M> {
    let options = options(game, choose);
    let in_a_row = if options.len() > MOST_IN_A_ROW { options.len().isqrt() } else { MOST_IN_A_ROW };
    let content = Group::column(options.chunks(in_a_row).map(|row| choices(row.to_vec())));
    if game.has(Ability::Boxes) {
        Dialog::new(say!("board-size"), content.push(quiet(say!("board-size-about"))), close).width(340.0)
    } else {
        Dialog::new(say!("chooser-board"), content, close).width(480.0)
    }
}

pub(super) fn options<M>(game: &AnyGame, choose: fn(String) -> M) -> Vec<(String, bool, M)> {
    game.variants().into_iter().map(|variant| (variant.title, variant.is_current, choose(variant.notation))).collect()
}
