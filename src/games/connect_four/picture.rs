//! The connect-four board as a picture.

use super::{Board, COLUMNS, ConnectFour, LINES, ROWS, column, fours};
use crate::base::scene::celebration::draw_winning_line;
use crate::base::scene::{Layer, Outline, Palette, Point, Rect};
use crate::base::text::{Text, text};
use crate::engine::game::{
    Bits, BoardPicture, Game, Marks, Move, NamedCell, Outcome, Pictured, Piece, Pieced, Place, Seat,
};
use crate::games::upright::{self, CELL, RADIUS, Upright};

const UPRIGHT: Upright = Upright { columns: COLUMNS as u8, rows: ROWS as u8 };

fn centre(place: usize) -> Point {
    UPRIGHT.centre(place / 8, place % 8)
}

impl Pictured for ConnectFour {
    fn picture(&self, board: &Board, last: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture {
        let mut layer = Layer::default();
        UPRIGHT.draw(&mut layer, Bits(super::BOARD).map(centre), marks.is_bare, palette);
        let newest = last.and_then(|last| Bits(board.all & column(last)).last());
        for seat in Seat::BOTH {
            for place in Bits(board.tokens(seat)) {
                let at = if Some(place) == newest {
                    upright::falling(centre(place), marks.unfinished)
                } else {
                    centre(place)
                };
                self.draw_token(&mut layer, seat, at, RADIUS, palette);
            }
        }
        if marks.unfinished == 0.0 {
            mark_result(&mut layer, board, newest, palette);
        }
        for place in Bits(marks.preview.map_or(0, |candidate| board.landing(candidate))) {
            self.draw_token(&mut layer, board.mover(), centre(place), RADIUS, palette);
            layer.fill(Outline::circle(centre(place), RADIUS + 0.5), palette.ground.faded(0.55));
        }
        UPRIGHT.number_columns(&mut layer, palette);
        let spots = (0..COLUMNS).map(|column| UPRIGHT.spot(column.into(), Move(column))).collect();
        let area = if marks.is_bare { UPRIGHT.frame() } else { UPRIGHT.area() };
        BoardPicture { area, layer, spots }
    }

    fn cells(&self, board: &Board, _: Marks) -> Vec<Vec<NamedCell>> {
        let cell = |column: usize, row: usize| {
            let place = 8 * column + row;
            let owner = Seat::BOTH.into_iter().find(|seat| board.tokens(*seat) >> place & 1 == 1);
            let name = text!("cell-column-row", column = column + 1, row = row + 1);
            NamedCell::new(name, owner.map(|seat| self.look_of(seat)), Rect::around(centre(place), CELL, CELL))
        };
        (0..ROWS as usize).rev().map(|row| (0..COLUMNS as usize).map(|column| cell(column, row)).collect()).collect()
    }

    fn look_of(&self, seat: Seat) -> Text {
        if seat == Seat::First { text!("look-yellow") } else { text!("look-red") }
    }

    fn comment(&self, board: &Board) -> Option<Text> {
        (self.outcome(board) == Some(Outcome::Drawn)).then(|| text!("draw-board-full"))
    }

    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
        upright::draw_token(layer, seat, centre, radius, palette);
    }
}

fn mark_result(layer: &mut Layer, board: &Board, newest: Option<usize>, palette: &Palette) {
    if let Some(place) = newest {
        upright::ring_newest(layer, centre(place));
    }
    for step in LINES {
        let starts = fours(board.mine ^ board.all, step);
        // A row of five has two starts, and gets one line.
        for first in Bits(starts & !(starts << step)) {
            let more = (1..4).take_while(|count| starts >> (first as u32 + count * step).min(63) & 1 == 1).count();
            let tokens: Vec<Point> = (0..4 + more).map(|count| centre(first + count * step as usize)).collect();
            for token in &tokens {
                upright::ring_winner(layer, *token);
            }
            draw_winning_line(layer, tokens, 5.0, palette);
        }
    }
}

impl Pieced for ConnectFour {
    const KINDS: &[&str] = &["token"];

    fn size(&self) -> Place {
        (COLUMNS as i8, ROWS as i8)
    }

    fn pieces(&self, state: &Self::State) -> impl Iterator<Item = Piece> {
        Seat::BOTH.into_iter().flat_map(|owner| {
            Bits(state.tokens(owner)).map(move |bit| Piece { place: (bit as i8 / 8, bit as i8 % 8), kind: 0, owner })
        })
    }

    fn point(&self, (column, row): Place) -> Point {
        centre(8 * column as usize + row as usize)
    }
}
