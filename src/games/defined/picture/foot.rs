//! The strip under the board: what each player has, and the button that passes.

use super::pieces::draw_piece;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Rect, point};
use crate::base::text::say;
use crate::engine::game::{BoardPicture, Game, Move, Seat, Spot};
use crate::games::defined::definition::{Condition, Kind, Passing};
use crate::games::defined::rules::{Action, DefinedGame, State};

const HEIGHT: f32 = 40.0;
/// Two counts and the button fit side by side.
const LEAST_WIDTH: f32 = 340.0;

impl DefinedGame {
    /// Under `board`, in a game that has anything to show there.
    pub(super) fn foot(&self, state: &State, board: Rect) -> Option<Rect> {
        let zoom = self.plan().zoom();
        let width = board.width.max(LEAST_WIDTH);
        let is_needed = self.rules.passing != Passing::Never || !self.counts(state, Seat::First).is_empty();
        is_needed.then(|| Rect::new(board.centre().x - width / 2.0, board.bottom() + 4.0, width, HEIGHT * zoom))
    }

    pub(super) fn draw_foot(
        &self,
        picture: &mut BoardPicture,
        state: &State,
        preview: Option<Move>,
        palette: &Palette,
    ) {
        let Some(foot) = self.foot(state, picture.area) else { return };
        picture.area = picture.area.union(foot);
        for seat in Seat::BOTH {
            draw_counts(&mut picture.layer, seat, &self.counts(state, seat), foot, palette);
        }
        let pass = self.code(Action::Pass);
        if !self.is_legal(state, pass) {
            return;
        }
        let (button, zoom) = (pass_button(foot), foot.height / HEIGHT);
        let outline = Outline::rounded(button, button.height / 2.0);
        let ground = if preview == Some(pass) { palette.tint(palette.accent) } else { palette.surface };
        picture.layer.fill(outline.clone(), ground);
        picture.layer.stroke(outline, palette.accent, 2.0 * zoom);
        picture.layer.label(say!("move-pass"), button.centre(), Align::Centre, Font::bold(15.0 * zoom), palette.accent);
        let label = Rect::around(point(button.right() + 24.0 * zoom, button.centre().y), 40.0 * zoom, 22.0 * zoom);
        picture.spots.push(Spot { stands_for: pass, from: None, target: button, label });
    }

    /// A line for each count that bears on the game.
    pub(super) fn counts(&self, state: &State, seat: Seat) -> Vec<String> {
        let mut counts = Vec::new();
        let endings = || self.rules.endings.iter();
        let by_count = |condition: &Condition| matches!(condition, Condition::MostPieces | Condition::PiecesLeft(1..));
        if let Some(ending) = endings().find(|ending| by_count(&ending.condition)) {
            counts.push(state.pieces_of(seat, ending.piece).count().to_string());
        }
        if endings().any(|ending| matches!(ending.condition, Condition::Captured(_))) {
            counts.push(say!("count-captured", count = u32::from(state.captured(seat))));
        }
        if self.rules.in_hand.is_some() {
            counts.push(say!("count-in-hand", count = u32::from(state.in_hand(seat))));
        }
        counts
    }
}

pub(super) fn pass_button(foot: Rect) -> Rect {
    Rect::around(foot.centre(), 2.0 * foot.height, 0.88 * foot.height)
}

/// The first player's stand on the left, and the second's on the right.
fn draw_counts(layer: &mut Layer, seat: Seat, counts: &[String], foot: Rect, palette: &Palette) {
    if counts.is_empty() {
        return;
    }
    let zoom = foot.height / HEIGHT;
    let (edge, inwards, align) =
        if seat == Seat::First { (foot.x, zoom, Align::Left) } else { (foot.right(), -zoom, Align::Right) };
    draw_piece(layer, seat, Kind::Token, point(edge + 18.0 * inwards, foot.centre().y), 12.0 * zoom, palette);
    let is_figure = counts.len() == 1 && counts[0].len() <= 3;
    let font = Font::bold(zoom * if is_figure { 20.0 } else { 12.0 });
    for (line, count) in counts.iter().enumerate() {
        let down = (line as f32 - (counts.len() - 1) as f32 / 2.0) * 1.1 * font.size;
        layer.label(count, point(edge + 36.0 * inwards, foot.centre().y + down), align, font, palette.ink);
    }
}
