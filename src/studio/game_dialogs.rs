//! The dialogs in which a game, or the size of its board, is chosen.

use super::view::{
    Dialog, Gap, Group, Picture, Surface, View, choices, column, list_item, name_and_about, quiet, row, scrolling,
};
use crate::base::chance::Seed;
use crate::base::scene::{Placement, Scene};
use crate::base::text::say;
use crate::engine::game::Marks;
use crate::games::catalog::{self, AnyGame};

/// `choose` gets the board's notation.
pub fn sizes<'a, M: Clone + 'a>(game: &AnyGame, choose: fn(String) -> M, close: M) -> Dialog<'a, M> {
    let options: Vec<_> = game
        .variants()
        .into_iter()
        .map(|variant| (variant.title, variant.is_current, choose(variant.notation)))
        .collect();
    let rows = options.chunks(options.len().isqrt().max(1)).map(|row| choices(row.to_vec()));
    let content = Group::column(rows).push(quiet(say!("board-size-about")));
    Dialog::new(say!("board-size"), content, close).width(340.0)
}

pub fn games<'a, M: 'a>(shown: &AnyGame, choose: fn(AnyGame) -> M, close: M) -> Dialog<'a, M> {
    let mut list = column![].gap(Gap::Zero);
    for pair in catalog::usual_games().chunks(2) {
        let mut line = Group::row(pair.iter().map(|game| {
            let words = name_and_about(&game.title().to_string(), &game.about().to_string());
            list_item(row![sample(game), words].gap(Gap::Wide), game.name == shown.name, choose(game.clone()))
        }));
        if pair.len() == 1 {
            line = line.push(View::Spacer);
        }
        list = list.push(line.turning());
    }
    Dialog::new(say!("choose-game"), scrolling(list), close).width(860.0)
}

/// A small picture of a game that is well under way.
fn sample<'a, M>(game: &AnyGame) -> Picture<'a, M> {
    let positions = (0..8).map(|seed| game.rules.random_position(&mut Seed(seed).chance()));
    let moves = positions.max_by_key(Vec::len).unwrap_or_default();
    let game = game.clone();
    Picture::new(72.0, 60.0, move |Surface { size, palette, .. }| {
        let marks = Marks { room: Some(size), is_bare: true, ..Marks::default() };
        let board = game.artist.board(&moves, marks, palette).unlabelled();
        Scene::from(board.layer).placed(Placement::fitting(board.area, size, 0.01..=1.0))
    })
}
