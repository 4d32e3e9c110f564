//! The checkered board as a picture.

use super::{Checkered, Man, Square, ends};
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::game::{BoardPicture, Marks, Move, Place, Seat, Spot};

const CELL: f32 = 44.0;
/// To the left and below, for the squares' names.
const NAMES: f32 = 16.0;
const BOARD: Rect = Rect::new(NAMES, 0.0, 8.0 * CELL, 8.0 * CELL);
const RADIUS: f32 = 18.0;

pub type Draw = fn(&mut Layer, Man, Point, f32);

pub fn point_of((file, rank): Place) -> Point {
    point(BOARD.x + CELL * (f32::from(file) + 0.5), BOARD.bottom() - CELL * (f32::from(rank) + 0.5))
}

fn area_of(square: Square, is_turned: bool) -> Rect {
    let square = if is_turned { 63 - square } else { square };
    Rect::around(point_of((square as i8 / 8, square as i8 % 8)), CELL, CELL)
}

/// The first player's pieces are white and the second's black, in either theme. Each has a rim of the other colour.
pub fn colors(seat: Seat) -> [Color; 2] {
    if seat == Seat::First {
        [Color::WHITE, Color::BLACK]
    } else {
        [Color::BLACK, Color::WHITE.mixed(Color::BLACK, 0.25)]
    }
}

pub fn side(seat: Seat) -> Text {
    if seat == Seat::First { text!("side-white") } else { text!("side-black") }
}

pub fn picture<G: Checkered>(
    game: &G,
    state: &G::State,
    last: Option<Move>,
    marks: Marks,
    palette: &Palette,
    draw: Draw,
) -> BoardPicture {
    let mut layer = Layer::default();
    let last = last.map(ends);
    let area_of = |square| area_of(square, marks.is_turned);
    let [light, dark] = [0.12, 0.45].map(|share| Color::WHITE.mixed(palette.board, share));
    layer.fill(Outline::rounded(BOARD, 0.0), light);
    for square in (0..64).filter(|square| (square / 8 + square % 8) % 2 == 0) {
        layer.fill(Outline::rounded(area_of(square), 0.0), dark);
    }
    for square in last.into_iter().flat_map(|(from, to)| [from, to]) {
        layer.fill(Outline::rounded(area_of(square), 0.0), palette.seats[0].faded(0.5));
    }
    if let Some(square) = game.in_check(state) {
        layer.fill(Outline::circle(area_of(square).centre(), CELL / 2.0 - 1.0), Palette::LIGHT.bad.faded(0.35));
        layer.stroke(Outline::circle(area_of(square).centre(), CELL / 2.0 - 1.5), Palette::LIGHT.bad, 2.5);
    }
    for (square, man) in (0..64).filter_map(|square| Some((square, game.man_at(state, square)?))) {
        let at = area_of(square).centre();
        let from = last.filter(|(_, to)| *to == square).map_or(square, |(from, _)| from);
        draw(&mut layer, man, at + (area_of(from).centre() - at) * marks.unfinished, RADIUS);
    }
    for line in 0..8 {
        let mut name = |letter: u8, at| {
            layer.label(
                char::from(letter + if marks.is_turned { 7 - line } else { line } as u8),
                at,
                Align::Centre,
                Font::regular(12.0),
                palette.muted,
            )
        };
        name(b'a', point(point_of((line, 0)).x, BOARD.bottom() + NAMES / 2.0 + 1.0));
        name(b'1', point(NAMES / 2.0 - 1.0, point_of((0, line)).y));
    }
    let mut legal = Vec::new();
    game.legal_moves(state, &mut legal);
    let arriving = |legal: Move| game.man_at(&game.play(state, legal), ends(legal).1);
    let worth = |legal: Move| arriving(legal).map_or(0.0, |(kind, _)| G::VALUES[usize::from(kind)]);
    let mut spots = Vec::new();
    for alike in legal.chunk_by_mut(|a, b| ends(*a) == ends(*b)) {
        alike.sort_by(|a, b| worth(*b).total_cmp(&worth(*a)));
        let (from, to) = ends(alike[0]);
        spots.extend(sharing(alike, area_of(from), area_of(to)));
    }
    if let Some((from, to)) = marks.preview.map(ends) {
        layer.arrow(area_of(from).centre(), area_of(to).centre(), palette.accent.faded(0.75), 4.0);
    }
    if let Some((from, _)) = marks.picked.map(ends) {
        layer.stroke(Outline::rounded(area_of(from).grown(-2.0), 4.0), Palette::LIGHT.good, 3.0);
        for spot in spots.iter().filter(|spot| ends(spot.stands_for).0 == from) {
            let at = spot.target.centre();
            let room = spot.target.width.min(spot.target.height) / 2.0;
            let choice = (spot.target.height < CELL).then(|| arriving(spot.stands_for)).flatten();
            layer.fill(Outline::circle(at, if choice.is_some() { room } else { 7.0 }), Palette::LIGHT.good);
            if let Some(man) = choice {
                draw(&mut layer, man, at, 0.82 * room);
            }
        }
    }
    BoardPicture {
        area: if marks.is_bare { BOARD } else { Rect::new(0.0, 0.0, BOARD.right(), BOARD.bottom() + NAMES) },
        layer,
        spots,
    }
}

/// Moves may share their squares, as promotions do. The first gets the middle of the target, and the rest its top.
fn sharing(alike: &[Move], from: Rect, to: Rect) -> impl Iterator<Item = Spot> {
    let third = CELL / 3.0;
    alike.iter().zip(0u8..).map(move |(legal, place)| {
        let target = match place {
            _ if alike.len() == 1 => to,
            0 => Rect::new(to.x, to.y + third, CELL, CELL - third),
            _ => Rect::new(to.x + third * f32::from(place - 1), to.y, third, third),
        };
        Spot {
            stands_for: *legal,
            from: Some(from),
            target,
            label: Rect::new(target.x + 2.0, target.y, target.width - 4.0, 0.36 * target.height),
        }
    })
}
