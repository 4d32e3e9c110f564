//! The board as a picture.

use super::rules::{Action, DefinedGame, State};
use crate::base::scene::{Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::game::{BoardPicture, Game, Marks, Move, NamedCell, Pictured, Piece, Pieced, Place, Seat, Spot};

const CELL: f32 = 44.0;

impl DefinedGame {
    fn square(&self, place: usize) -> Rect {
        let cell = self.layout.cell(place);
        Rect::around(self.point((cell.column as i8, cell.row as i8)), CELL, CELL)
    }
}

impl Pictured for DefinedGame {
    fn picture(&self, state: &State, _: Option<Move>, _: Marks, palette: &Palette) -> BoardPicture {
        let mut layer = Layer::default();
        for place in self.layout.all.places() {
            let centre = self.square(place).centre();
            layer.fill(Outline::circle(centre, 20.0), palette.board);
            if let Some((seat, _)) = state.piece_at(place) {
                self.draw_token(&mut layer, seat, centre, 17.0, palette);
            }
        }
        let mut spots = Vec::new();
        for step in self.steps(state).into_iter().filter(|_| self.outcome(state).is_none()) {
            let from = if let Action::Shift { from, .. } = step.action { Some(self.square(from)) } else { None };
            let target = self.square(step.to);
            spots.push(Spot { stands_for: self.code(step.action), from, target, label: target });
        }
        let (columns, rows) = self.size();
        let width =
            f32::from(columns) + if self.layout.board.shape.has_hexagons() { f32::from(rows) / 2.0 } else { 0.0 };
        BoardPicture { area: Rect::new(0.0, 0.0, CELL * width, CELL * f32::from(rows)), layer, spots }
    }

    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
        layer.fill(Outline::circle(centre, radius), palette.seats[seat.index()]);
    }

    fn cells(&self, _: &State, _: Marks) -> Vec<Vec<NamedCell>> {
        Vec::new()
    }

    fn look_of(&self, seat: Seat) -> Text {
        if seat == Seat::First { text!("look-yellow") } else { text!("look-red") }
    }

    fn gloss_of(&self, named: Move) -> Option<Text> {
        Some(text!("move-in-defined", name = crate::engine::game::Notation::name(self, named)))
    }
}

impl Pieced for DefinedGame {
    const KINDS: &[&str] = &["token", "king", "tower", "star"];

    fn size(&self) -> Place {
        (self.layout.board.columns as i8, self.layout.board.rows as i8)
    }

    fn pieces(&self, state: &State) -> impl Iterator<Item = Piece> {
        state.occupied().places().filter_map(|place| {
            let (cell, (owner, kind)) = (self.layout.cell(place), state.piece_at(place)?);
            Some(Piece { place: (cell.column as i8, cell.row as i8), kind: kind as u8, owner })
        })
    }

    fn point(&self, (column, row): Place) -> Point {
        let slant = if self.layout.board.shape.has_hexagons() { f32::from(row) / 2.0 } else { 0.0 };
        point(CELL * (f32::from(column) + slant + 0.5), CELL * (f32::from(self.size().1 - row) - 0.5))
    }
}
