//! The chess pieces as pictures.

use super::Chess;
use super::position::{Position, is_dead, promotion_of};
use crate::base::scene::{Layer, Outline, Palette, Point, point};
use crate::base::text::{Text, text};
use crate::engine::game::{BoardPicture, Marks, Move, NamedCell, Outcome, Pictured, Piece, Pieced, Place, Rule, Seat};
use crate::games::checkered::{self, Checkered, Man, picture};

const KNIGHT: u8 = 1;
const BISHOP: u8 = 2;
const KING: u8 = 5;
/// For each kind, its outline from the top down to the foot, in tenths of its radius. All but the knight are
/// mirrored, so only the right half is given.
#[rustfmt::skip]
const OUTLINES: [&[(f32, f32)]; 6] = [
    &[(0., -6.5), (1.9, -5.8), (2.7, -4.), (2.2, -2.4), (1.4, -1.6), (3.2, -0.6), (1.7, 0.2), (2.3, 3.5), (4.2, 6.), (5.5, 6.6), (5.5, 9.)],
    &[
        (-6., 9.), (-6., 6.6), (-4., 6.), (-3., 3.), (-0.2, 0.), (-0.8, -1.2), (-3.2, -0.4), (-5., 1.), (-7., -0.2), (-6.8, -2.), (-3.6, -6.),
        (-2.6, -9.), (-0.8, -7.2), (2.6, -6.4), (5.4, -3.2), (6.4, 1.), (5.8, 6.), (6.6, 6.6), (6.6, 9.),
    ],
    &[(0., -9.6), (1.2, -8.6), (0.7, -7.3), (3.2, -4.6), (4., -2.), (2.6, 0.6), (3.8, 1.6), (1.9, 2.2), (2.8, 5.6), (6.4, 6.8), (6.4, 9.)],
    &[(0., -8.), (1.3, -8.), (1.3, -6.), (3., -6.), (3., -8.), (5.6, -8.), (5.6, -4.), (3.7, -2.6), (4.1, 4.6), (5.6, 6.), (6.6, 6.4), (6.6, 9.)],
    &[(0., -9.6), (1.7, -2.6), (4.4, -8.4), (4.5, -1.8), (8.6, -6.), (5.4, 3.4), (4.8, 5.6), (6.6, 6.8), (6.6, 9.)],
    &[
        (0., -10.), (1., -10.), (1., -8.4), (2.7, -8.4), (2.7, -6.6), (1., -6.6), (1., -3.8), (3.6, -4.8), (6.4, -3.8), (7.4, -1.), (4.8, 4.),
        (4.8, 5.8), (6.6, 6.8), (6.6, 9.),
    ],
];

fn draw(layer: &mut Layer, (kind, seat): Man, centre: Point, radius: f32) {
    let half = OUTLINES[usize::from(kind)];
    let [body, rim] = picture::colors(seat);
    let at = |(x, y): (f32, f32)| centre + point(x, y) * (radius / 10.0);
    let mut corners = half.to_vec();
    if kind != KNIGHT {
        corners.extend(half.iter().rev().map(|(x, y)| (-x, *y)));
    }
    let outline = Outline::Polygon(corners.into_iter().map(at).collect());
    layer.fill(outline.clone(), body);
    layer.stroke(outline, rim, radius / if seat == Seat::First { 12.0 } else { 22.0 });
    let detail = match kind {
        KNIGHT => [(-2.6, -4.), (-2.2, -4.2)],
        BISHOP => [(1.6, -4.6), (-0.2, -2.)],
        _ => [(-3.6, 6.4), (3.6, 6.4)],
    };
    layer.stroke(Outline::Line(detail.map(at).to_vec()), rim, radius / 13.0);
}

impl Pictured for Chess {
    fn picture(&self, position: &Position, last: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture {
        picture::picture(self, position, last, marks, palette, draw)
    }

    fn comment(&self, position: &Position) -> Option<Text> {
        let board = position.board();
        Some(match position.outcome {
            None => self.in_check(position).map(|_| text!("chess-check"))?,
            Some(Outcome::Won(_)) => text!("chess-checkmate"),
            Some(Outcome::Drawn) if is_dead(&board) => text!("chess-dead"),
            Some(Outcome::Drawn) if board.generate_moves(|_| true) => text!("chess-fifty-moves"),
            Some(Outcome::Drawn) => text!("chess-stalemate"),
        })
    }

    fn cells(&self, position: &Position, marks: Marks) -> Vec<Vec<NamedCell>> {
        picture::cells(self, position, marks, Self::KINDS)
    }

    fn look_of(&self, seat: Seat) -> Text {
        picture::side(seat)
    }

    fn side_of(&self, seat: Seat) -> Option<Text> {
        Some(picture::side(seat))
    }

    fn gloss_of(&self, named: Move) -> Option<Text> {
        let (_, letter) = promotion_of(named)?;
        Some(text!("chess-promotion", name = checkered::name(named), piece = letter.to_string()))
    }

    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, _: &Palette) {
        draw(layer, (KING, seat), centre, radius);
    }
}

impl Pieced for Chess {
    const KINDS: &[&str] = &["pawn", "knight", "bishop", "rook", "queen", "king"];

    fn size(&self) -> Place {
        (8, 8)
    }

    fn pieces(&self, position: &Position) -> impl Iterator<Item = Piece> {
        checkered::pieces(self, position)
    }

    fn point(&self, place: Place) -> Point {
        picture::point_of(place)
    }

    fn rule_name(&self, rule: Rule) -> Option<Text> {
        Some(match rule {
            Rule::TwoPiecesMove => text!("chess-rule-castling"),
            Rule::CaptureInPassing => text!("chess-rule-en-passant"),
            Rule::Promotion => text!("chess-rule-promotion"),
            Rule::Attacked => text!("chess-rule-check"),
            Rule::Trapped => text!("chess-checkmate"),
            Rule::Stuck => text!("chess-rule-stalemate"),
            Rule::Repetition => text!("chess-rule-repetition"),
            Rule::Quiet => text!("chess-rule-fifty-moves"),
            Rule::TooFewPieces => text!("chess-rule-material"),
        })
    }
}
