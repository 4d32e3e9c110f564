//! The checkered board as a picture.

use super::{Checkered, Man, Square, ends};
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::game::{BoardPicture, Marks, Move, NamedCell, Place, Seat, Spot};

const CELL: f32 = 44.0;
/// To the left and below, for the squares' names.
const NAMES: f32 = 16.0;
const BOARD: Rect = Rect::new(NAMES, 0.0, 8.0 * CELL, 8.0 * CELL);
const RADIUS: f32 = 18.0;
/// The side of each choice of a promotion. A finger can hit it on a board of 200 pixels.
const CHOICE: f32 = 82.0;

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
            layer.fill(Outline::circle(spot.target.centre(), 7.0), Palette::LIGHT.good);
        }
    }
    if let Some(placed) = marks.picked.filter(|_| marks.is_placed) {
        spots.retain(|spot| ends(spot.stands_for) == ends(placed));
        lay_out_choices(&mut spots);
        layer.fill(Outline::rounded(BOARD, 0.0), Color::BLACK.faded(0.55));
        for spot in &spots {
            let is_previewed = marks.preview == Some(spot.stands_for);
            layer.fill(Outline::rounded(spot.target, 10.0), if is_previewed { dark } else { light });
            if let Some(man) = arriving(spot.stands_for) {
                draw(&mut layer, man, spot.target.centre(), 0.38 * CHOICE);
            }
        }
    }
    BoardPicture {
        area: if marks.is_bare { BOARD } else { Rect::new(0.0, 0.0, BOARD.right(), BOARD.bottom() + NAMES) },
        layer,
        spots,
    }
}

/// Moves may share their squares, as promotions do. Only the first has room for a score.
fn sharing(alike: &[Move], from: Rect, to: Rect) -> impl Iterator<Item = Spot> {
    alike.iter().enumerate().map(move |(place, legal)| Spot {
        stands_for: *legal,
        from: Some(from),
        target: to,
        label: if place == 0 { Rect::new(to.x + 2.0, to.y, CELL - 4.0, 0.36 * CELL) } else { Rect::default() },
    })
}

/// Side by side, across the middle of the board.
fn lay_out_choices(spots: &mut [Spot]) {
    let middle = (spots.len() as f32 - 1.0) / 2.0;
    for (place, spot) in spots.iter_mut().enumerate() {
        let centre = BOARD.centre() + point((place as f32 - middle) * (CHOICE + 4.0), 0.0);
        spot.target = Rect::around(centre, CHOICE, CHOICE);
        spot.label = Rect::around(centre - point(0.0, CHOICE / 2.0 + 16.0), 56.0, 24.0);
    }
}

/// `kinds` are the game's names for its pieces.
pub fn cells<G: Checkered>(game: &G, state: &G::State, marks: Marks, kinds: &[&str]) -> Vec<Vec<NamedCell>> {
    let cell = |column: u8, row: u8| {
        let seen = 8 * column + row;
        let square = if marks.is_turned { 63 - seen } else { seen };
        let name: String = [b'a' + square / 8, b'1' + square % 8].map(char::from).iter().collect();
        let content = game.man_at(state, square).map(|(kind, seat)| {
            let piece = Text::new(format!("piece-{}", kinds[usize::from(kind)]));
            text!("cell-piece", piece = piece, side = side(seat))
        });
        NamedCell::new(name, content, area_of(square, marks.is_turned))
    };
    (0..8).rev().map(|row| (0..8).map(|column| cell(column, row)).collect()).collect()
}
