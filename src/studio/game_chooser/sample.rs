//! A small picture of a game that is well under way.

use crate::base::chance::Seed;
use crate::base::scene::{Placement, Scene};
use crate::engine::game::{Marks, Move};
use crate::games::catalog::AnyGame;
use crate::studio::view::{Picture, Surface};

pub fn sample_moves(game: &AnyGame) -> Vec<Move> {
    let positions = (0..8).map(|seed| game.rules.random_position(&mut Seed(seed).chance()));
    positions.max_by_key(Vec::len).unwrap_or_default()
}

pub fn sample<'a, M>(game: &AnyGame, moves: &[Move], width: f32, height: f32) -> Picture<'a, M> {
    let (game, moves) = (game.clone(), moves.to_vec());
    Picture::new(width, height, move |Surface { size, palette, .. }| {
        let marks = Marks { room: Some(size), is_bare: true, ..Marks::default() };
        let board = game.artist.board(&moves, marks, palette).unlabelled();
        Scene::from(board.layer).placed(Placement::fitting(board.area, size, 0.01..=1.0))
    })
}
