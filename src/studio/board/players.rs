//! The players as pictures: each holds its seat's token, and they sit to the left and right of a board.

use crate::base::face::Face;
use crate::base::scene::{Layer, Outline, Palette, Placement, Rect, Scene, Size, point};
use crate::engine::game::Seat;
use crate::games::catalog::AnyGame;

/// With less room beside the board, they would only crowd it.
const LEAST_ROOM: f32 = 130.0;
const LARGEST_DISC: f32 = 220.0;

#[derive(Clone, Copy)]
pub struct Players {
    /// By seat.
    pub faces: [Option<Face>; 2],
    /// Who is to move, or has won.
    pub lit: Option<Seat>,
}

impl Players {
    /// `board` is where it lies in the `room`.
    pub(super) fn beside(self, game: &AnyGame, board: Rect, room: Size, palette: &Palette) -> Layer {
        let mut layer = Layer::default();
        if board.x < LEAST_ROOM {
            return layer;
        }
        let width = (0.72 * board.x).min(0.6 * room.height).min(LARGEST_DISC);
        for (seat, x) in [(Seat::First, board.x / 2.0), (Seat::Second, room.width - board.x / 2.0)] {
            let centre = point(x, board.centre().y);
            let (rim, rim_width) = if self.lit == Some(seat) { (palette.accent, 6.0) } else { (palette.line, 2.0) };
            layer.fill(Outline::circle(centre, width / 2.0 + rim_width), rim);
            layer.fill(Outline::circle(centre, width / 2.0), palette.surface);
            let side = 0.7 * width;
            let placement = Placement { scale: 1.0, shift: Rect::around(centre, side, side).top_left() };
            layer.append(with_token(game, seat, self.faces[seat.index()], side, palette).placed(placement));
        }
        layer
    }
}

/// A face that holds its seat's token, or with no face the token alone.
pub(super) fn with_token(game: &AnyGame, seat: Seat, face: Option<Face>, side: f32, palette: &Palette) -> Scene {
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
}
