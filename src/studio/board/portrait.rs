//! Who sits in a seat: a face that holds the seat's token.

use super::view::token;
use crate::base::face::Face;
use crate::base::scene::{Layer, Outline, Rect, Scene};
use crate::engine::game::Seat;
use crate::games::catalog::AnyGame;
use crate::studio::view::{Picture, Surface, View};

/// The token keeps its seat's colour and shape, so two teams of one colour are still told apart.
/// With no face, and in a market, there is only the token.
pub fn portrait<'a, M>(game: &AnyGame, seat: Seat, face: Option<Face>, side: f32) -> View<'a, M> {
    if game.market().is_some() {
        return token(game, seat, side.min(28.0));
    }
    let game = game.clone();
    let draw = move |Surface { palette, .. }| {
        let Some(face) = face else {
            let area = Rect::new(0.0, 0.0, side, side).grown(-0.14 * side);
            return Scene::from(game.artist.token(seat, area, palette));
        };
        let mut scene = face.scene(Rect::new(0.0, 0.0, 0.92 * side, 0.92 * side));
        let badge = Rect::new(0.6 * side, 0.6 * side, 0.38 * side, 0.38 * side);
        let mut front = Layer::default();
        front.fill(Outline::circle(badge.centre(), 0.21 * side), palette.surface);
        front.append(game.artist.token(seat, badge, palette));
        scene.layers.push(front);
        scene
    };
    Picture::new(side, side, draw).into()
}
