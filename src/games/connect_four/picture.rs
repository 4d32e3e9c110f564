//! The connect-four board as a picture.

use super::{Board, COLUMNS, ConnectFour, LINES, ROWS, column, fours};
use crate::base::scene::celebration::draw_winning_line;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::game::{
    Bits, BoardPicture, Game, Marks, Move, NamedCell, Outcome, Pictured, Piece, Pieced, Place, Seat, Spot,
};

const CELL: f32 = 44.0;
const RADIUS: f32 = 18.0;
const RIM: f32 = 5.0;
/// Above the board, for the scores.
const HEAD: f32 = 30.0;
/// Below it, for the columns' numbers.
const FOOT: f32 = 20.0;
const FRAME: Rect = Rect::new(0.0, HEAD, COLUMNS as f32 * CELL + 2.0 * RIM, ROWS as f32 * CELL + 2.0 * RIM);

fn centre(place: usize) -> Point {
    point(RIM + CELL * ((place / 8) as f32 + 0.5), FRAME.bottom() - RIM - CELL * ((place % 8) as f32 + 0.5))
}

impl Pictured for ConnectFour {
    fn picture(&self, board: &Board, last: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture {
        let mut layer = Layer::default();
        layer.fill(Outline::rounded(FRAME, 14.0), palette.board.shaded());
        layer.fill(Outline::rounded(Rect { height: FRAME.height - 3.5, ..FRAME }, 14.0), palette.board);
        for place in Bits(super::BOARD) {
            // A small picture would not show a hole's depth.
            if !marks.is_bare {
                layer.fill(Outline::circle(centre(place) - point(0.0, 1.2), RADIUS + 1.0), palette.board.shaded());
            }
            layer.fill(Outline::circle(centre(place), RADIUS), palette.ground);
        }
        let newest = last.and_then(|last| Bits(board.all & column(last)).last());
        for seat in Seat::BOTH {
            for place in Bits(board.tokens(seat)) {
                let mut at = centre(place);
                if Some(place) == newest {
                    at.y -= height_in_fall(at.y - HEAD + 0.25 * CELL, marks.unfinished);
                }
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
        let spots: Vec<Spot> = (0..COLUMNS).map(spot).collect();
        for spot in &spots {
            let at = point(spot.target.centre().x, FRAME.bottom() + FOOT / 2.0 + 1.0);
            layer.label((spot.stands_for.0 + 1).to_string(), at, Align::Centre, Font::regular(12.0), palette.muted);
        }
        let area = if marks.is_bare { FRAME } else { Rect::new(0.0, 0.0, FRAME.width, FRAME.bottom() + FOOT) };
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
        let color = palette.seats[seat.index()];
        let emboss = color.mixed(Color::BLACK, 0.35);
        let reach = radius * 0.5;
        layer.fill(Outline::circle(centre, radius), color.shaded());
        let centre = centre - point(0.0, 0.06 * radius);
        layer.fill(Outline::circle(centre, 0.92 * radius), color);
        match seat {
            Seat::First => layer.stroke(Outline::circle(centre, reach), emboss, radius * 0.15),
            _ => {
                let corners = [point(0.0, -reach), point(reach, 0.0), point(0.0, reach), point(-reach, 0.0)];
                layer.fill(Outline::Polygon(corners.map(|corner| centre + corner).to_vec()), emboss);
            }
        }
    }
}

/// A token falls ever faster from the height `start`, and bounces once.
fn height_in_fall(start: f32, unfinished: f32) -> f32 {
    /// The share of the time that is left for the bounce.
    const BOUNCE: f32 = 0.375;
    if unfinished > BOUNCE {
        return start * (1.0 - ((1.0 - unfinished) / (1.0 - BOUNCE)).powi(2));
    }
    let left = unfinished / BOUNCE;
    0.07 * start * 4.0 * left * (1.0 - left)
}

fn spot(column: u16) -> Spot {
    let left = RIM + CELL * f32::from(column);
    Spot {
        stands_for: Move(column),
        from: None,
        target: Rect::new(left, HEAD, CELL, FRAME.height + FOOT),
        label: Rect::new(left + 1.0, 2.0, CELL - 2.0, HEAD - 7.0),
    }
}

fn mark_result(layer: &mut Layer, board: &Board, newest: Option<usize>, palette: &Palette) {
    if let Some(place) = newest {
        let ring = Outline::circle(centre(place), RADIUS + 0.5);
        layer.stroke(ring.clone(), Color::BLACK, 4.5);
        layer.stroke(ring, Color::WHITE, 2.0);
    }
    for step in LINES {
        let starts = fours(board.mine ^ board.all, step);
        // A row of five has two starts, and gets one line.
        for first in Bits(starts & !(starts << step)) {
            let more = (1..4).take_while(|count| starts >> (first as u32 + count * step).min(63) & 1 == 1).count();
            let tokens: Vec<Point> = (0..4 + more).map(|count| centre(first + count * step as usize)).collect();
            for token in &tokens {
                layer.stroke(Outline::circle(*token, RADIUS + 1.0), Color::WHITE, 3.5);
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

#[cfg(test)]
mod tests {
    use super::height_in_fall;

    #[test]
    fn a_token_falls_bounces_a_little_and_comes_to_rest() {
        let heights = [1.0, 0.7, 0.375, 0.2, 0.0].map(|unfinished| height_in_fall(200.0, unfinished));
        assert!(matches!(heights, [200.0, 100.0..200.0, 0.0, 5.0..20.0, 0.0]), "{heights:?}");
    }
}
