//! The tic-tac-toe grid as a picture.

use super::{Grid, TicTacToe};
use crate::base::scene::celebration::draw_winning_line;
use crate::base::scene::{Align, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::game::{
    Bits, BoardPicture, Game, Marks, Move, NamedCell, Notation, Outcome, Pictured, Piece, Pieced, Place, Seat, Spot,
};
use crate::games::nine;

const CELL: f32 = 102.0;
const RIM: f32 = 4.0;
const RADIUS: f32 = 27.0;

fn cell(place: usize) -> Rect {
    Rect::new(RIM + CELL * (place % 3) as f32, RIM + CELL * (place / 3) as f32, CELL, CELL).grown(-3.0)
}

/// A little below the middle, to leave room for the score.
fn centre(place: usize) -> Point {
    cell(place).centre() + point(0.0, 8.0)
}

impl Pictured for TicTacToe {
    fn picture(&self, grid: &Grid, last: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture {
        let area = Rect::new(0.0, 0.0, 3.0 * CELL + 2.0 * RIM, 3.0 * CELL + 2.0 * RIM);
        let mut layer = Layer::default();
        let mut spots = Vec::new();
        layer.fill(Outline::rounded(area, 16.0), palette.board);
        for (place, stands_for) in (0..9).map(|place| (place, Move::at(place))) {
            let square = cell(place);
            let is_last = last == Some(stands_for);
            layer.fill(Outline::rounded(square, 11.0), palette.line);
            layer.fill(Outline::rounded(Rect { height: square.height - 4.0, ..square }, 11.0), palette.ground);
            let corner = point(square.x + 7.0, square.bottom() - 14.0);
            layer.label(self.name(stands_for), corner, Align::Left, Font::regular(12.0), palette.muted);
            for seat in Seat::BOTH.into_iter().filter(|seat| grid.marks[seat.index()] >> place & 1 == 1) {
                let grown = if is_last { marks.growth() } else { 1.0 };
                self.draw_token(&mut layer, seat, centre(place), RADIUS * grown, palette);
            }
            if is_last && !marks.is_bare {
                layer.stroke(Outline::rounded(square.grown(-1.0), 10.0), palette.ink, 2.5);
            }
            if marks.preview == Some(stands_for) {
                self.draw_token(&mut layer, self.mover(grid), centre(place), RADIUS, palette);
                layer.fill(Outline::rounded(square, 11.0), palette.ground.faded(0.65));
            }
            let label = Rect::around(point(square.centre().x, square.y + 17.0), 52.0, 22.0);
            spots.push(Spot { stands_for, from: None, target: square, label });
        }
        if marks.unfinished == 0.0 {
            for row in grid.marks.into_iter().flat_map(nine::full_rows) {
                draw_winning_line(&mut layer, Bits(row.into()).map(centre).collect(), 7.0, palette);
            }
        }
        BoardPicture { area, layer, spots }
    }

    fn cells(&self, grid: &Grid, _: Marks) -> Vec<Vec<NamedCell>> {
        nine::in_rows(|place| {
            let owner = nine::owner(grid.marks, nine::cell_of(place));
            let name = text!("move-in-tic-tac-toe", name = place + 1);
            NamedCell::new(name, owner.map(|seat| self.look_of(seat)), cell(place))
        })
    }

    fn look_of(&self, seat: Seat) -> Text {
        if seat == Seat::First { text!("look-cross") } else { text!("look-circle") }
    }

    fn comment(&self, grid: &Grid) -> Option<Text> {
        (self.outcome(grid) == Some(Outcome::Drawn)).then(|| text!("draw-board-full"))
    }

    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
        let width = radius * 0.4;
        let reach = radius * 0.75;
        match seat {
            Seat::First => {
                for arm in [point(reach, reach), point(reach, -reach)] {
                    layer.stroke(Outline::Line(vec![centre - arm, centre + arm]), palette.hues[1], width);
                }
            }
            _ => layer.stroke(Outline::circle(centre, radius - width / 2.0), palette.seats[1], width),
        }
    }
}

impl Pieced for TicTacToe {
    const KINDS: &[&str] = &["mark"];

    fn size(&self) -> Place {
        (3, 3)
    }

    fn pieces(&self, state: &Self::State) -> impl Iterator<Item = Piece> {
        nine::pieces(state.marks)
    }

    fn point(&self, (column, row): Place) -> Point {
        centre(nine::place_at(column, row))
    }
}
