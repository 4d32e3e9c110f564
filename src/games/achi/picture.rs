//! The achi board as a picture.

use super::{Achi, Points, between, ends};
use crate::base::scene::celebration::draw_winning_line;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::game::{BoardPicture, Marks, Move, NamedCell, Pictured, Piece, Pieced, Place, Seat, Spot};
use crate::games::nine;

const CELL: f32 = 104.0;
const RADIUS: f32 = 25.0;
const AREA: Rect = Rect::new(0.0, 0.0, 3.0 * CELL, 3.0 * CELL);

fn centre(place: usize) -> Point {
    point(CELL * ((place % 3) as f32 + 0.5), CELL * ((place / 3) as f32 + 0.5) + 6.0)
}

fn line(row: u16) -> Outline {
    Outline::Line(nine::places(row).map(centre).collect())
}

impl Pictured for Achi {
    fn picture(&self, points: &Points, last: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture {
        let mut layer = Layer::default();
        let last = last.map(ends);
        layer.fill(Outline::rounded(AREA, 12.0), palette.tint(palette.board));
        for row in nine::ROWS {
            layer.stroke(line(row), palette.board, 4.0);
        }
        for place in 0..9 {
            layer.fill(Outline::circle(centre(place), 8.0), palette.board);
            layer.label(
                (place + 1).to_string(),
                centre(place) + point(-17.0, 35.0),
                Align::Centre,
                Font::regular(12.0),
                palette.muted,
            );
        }
        for seat in Seat::BOTH {
            for place in nine::places(points.marks[seat.index()]) {
                let (at, radius) = match last.filter(|(_, to)| *to == place) {
                    Some((Some(from), _)) => {
                        (centre(place) + (centre(from) - centre(place)) * marks.unfinished, RADIUS)
                    }
                    Some((None, _)) => (centre(place), RADIUS * marks.growth()),
                    None => (centre(place), RADIUS),
                };
                self.draw_token(&mut layer, seat, at, radius, palette);
            }
        }
        if let Some((_, to)) = last
            && marks.unfinished == 0.0
        {
            layer.stroke(Outline::circle(centre(to), RADIUS + 3.0), palette.ink, 2.5);
            for row in points.marks.into_iter().flat_map(nine::full_rows) {
                draw_winning_line(&mut layer, nine::places(row).map(centre).collect(), 7.0, palette);
            }
        }
        if let Some((from, to)) = marks.preview.map(ends) {
            self.draw_token(&mut layer, points.mover(), centre(to), RADIUS, palette);
            for place in from.into_iter().chain([to]) {
                layer.fill(Outline::circle(centre(place), RADIUS + 1.0), palette.tint(palette.board).faded(0.55));
            }
        }
        BoardPicture { area: AREA, layer, spots: (0..9).map(|place| spot(points, place)).collect() }
    }

    fn cells(&self, points: &Points, _: Marks) -> Vec<Vec<NamedCell>> {
        nine::in_rows(|place| {
            let owner = nine::owner(points.marks, nine::cell_of(place));
            let name = text!("move-in-achi", name = place + 1);
            NamedCell::new(name, owner.map(|seat| self.look_of(seat)), spot(points, place).target)
        })
    }

    fn look_of(&self, seat: Seat) -> Text {
        if seat == Seat::First { text!("look-yellow") } else { text!("look-red") }
    }

    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
        let color = palette.seats[seat.index()];
        let reach = radius * 0.45;
        layer.fill(Outline::circle(centre, radius), color.shaded());
        let centre = centre - point(0.0, 0.06 * radius);
        layer.fill(Outline::circle(centre, 0.92 * radius), color);
        let emboss = match seat {
            Seat::First => Outline::circle(centre, reach),
            _ => Outline::rounded(Rect::around(centre, 1.7 * reach, 1.7 * reach), 1.0),
        };
        layer.stroke(emboss, color.mixed(Color::BLACK, 0.35), radius * 0.15);
    }
}

/// Once all markers are placed, there is one empty point, so a click on a marker says all.
fn spot(points: &Points, place: usize) -> Spot {
    let empty = if points.is_placing(points.mover()) {
        None
    } else {
        nine::places(nine::ALL ^ points.marks[0] ^ points.marks[1]).next()
    };
    Spot {
        stands_for: empty.map_or(between(None, place), |to| between(Some(place), to)),
        from: None,
        target: Rect::around(centre(place) - point(0.0, 6.0), CELL - 6.0, CELL - 6.0),
        label: Rect::around(centre(place) - point(0.0, if empty.is_some() { 30.0 } else { 0.0 }), 52.0, 22.0),
    }
}

impl Pieced for Achi {
    const KINDS: &[&str] = &["marker"];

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
