//! Who sits in a seat: a face that holds the seat's token.

use super::players::with_token;
use super::view::token;
use crate::base::face::Face;
use crate::engine::game::Seat;
use crate::games::catalog::AnyGame;
use crate::studio::view::{Picture, View};

/// The token keeps its seat's colour and shape, so two teams of one colour are still told apart.
/// With no face, and in a market, there is only the token.
pub fn portrait<'a, M>(game: &AnyGame, seat: Seat, face: Option<Face>, side: f32) -> View<'a, M> {
    if game.market().is_some() {
        return token(game, seat, side.min(28.0));
    }
    let game = game.clone();
    Picture::new(side, side, move |surface| with_token(&game, seat, face, side, surface.palette)).into()
}
