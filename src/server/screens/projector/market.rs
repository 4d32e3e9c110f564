//! The market that a team has in Play, on the projector.

use super::slide::Slide;
use crate::base::scene::{Align, Font, Placement, Rect, Scene, Size, point};
use crate::engine::game::{Marks, Seat};
use crate::studio::play::WatchedGame;

const NAMES_WIDTH: f32 = 380.0;
/// The picture is laid out for a smaller room and enlarged, so that the back row can read it.
const ENLARGEMENT: f32 = 1.7;

/// A person's firm goes by the name of the team.
pub fn draw(slide: &mut Slide, play: &WatchedGame, team: &str) {
    let (body, palette) = (slide.body, slide.palette);
    let line = (body.height / play.players.len() as f32).min(70.0);
    for (seat, player) in Seat::ALL.into_iter().zip(&play.players) {
        let token = Rect::new(body.x, body.y + line * seat.index() as f32, line, line).grown(-0.15 * line);
        slide.add(play.game.artist.token(seat, token, palette));
        let at = point(token.right() + 12.0, token.centre().y);
        let font = Font { size: 0.52 * line, bold: player.is_none() };
        slide.write(player.as_deref().unwrap_or(team), at, body.x + NAMES_WIDTH - at.x, Align::Left, font, palette.ink);
    }
    let area = Rect { x: body.x + NAMES_WIDTH + 20.0, width: body.width - NAMES_WIDTH - 20.0, ..body };
    let room = Size { width: area.width / ENLARGEMENT, height: area.height / ENLARGEMENT };
    let marks = Marks { room: Some(room), viewer: play.lone_person(), hides_choices: true, ..Marks::default() };
    let board = play.game.artist.board(&play.moves, marks, palette);
    slide.add(Scene::from(board.layer).placed(Placement::into_area(board.area, area)));
}
