//! The board of any definition as a picture.

mod board;
mod foot;
mod goals;
mod pieces;
mod plan;
mod position;
#[cfg(test)]
mod tests;
mod words;

use self::pieces::draw_piece;
use super::definition::{Definition, Kind, cell_name};
use super::rules::{Action, DefinedGame, State};
use crate::base::scene::{Layer, Palette, Point};
use crate::base::text::{Text, text};
use crate::engine::game::{BoardPicture, Cell, Marks, Move, NamedCell, Notation, Pictured, Piece, Pieced, Place, Seat};
use crate::games::family::AnyGame;

impl Pictured for DefinedGame {
    fn picture(&self, state: &State, _: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture {
        self.draw(state, None, marks, palette)
    }

    fn picture_after(
        &self,
        before: &State,
        last: Move,
        state: &State,
        marks: Marks,
        palette: &Palette,
    ) -> BoardPicture {
        self.draw(state, Some((before, last)), marks, palette)
    }

    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
        draw_piece(layer, seat, Kind::Token, centre, radius, palette);
    }

    fn cells(&self, state: &State, marks: Marks) -> Vec<Vec<NamedCell>> {
        self.named_cells(state, marks)
    }

    fn look_of(&self, seat: Seat) -> Text {
        words::look(seat)
    }

    fn comment(&self, state: &State) -> Option<Text> {
        self.remark_on(state)
    }

    fn gloss_of(&self, named: Move) -> Option<Text> {
        let name = |place| cell_name(self.layout.cell(place));
        Some(match self.action(named) {
            Action::Drop { .. } => text!("move-to-column", name = self.name(named)),
            Action::Place { to } => text!("move-to-cell", name = name(to)),
            Action::Shift { from, to } => text!("move-from-to", from = name(from), to = name(to)),
            Action::Pass => text!("move-pass"),
        })
    }
}

impl DefinedGame {
    /// `last` is the move that led here, after the position in which it was made.
    fn draw(&self, state: &State, last: Option<(&State, Move)>, marks: Marks, palette: &Palette) -> BoardPicture {
        let mut picture = self.plan().empty(marks.is_bare, palette);
        picture.spots = self.spots(state);
        let layer = &mut picture.layer;
        self.draw_pieces(layer, state, palette, last.and_then(|(before, last)| self.arrival(before, last)));
        if let Some((before, last)) = last {
            self.draw_arrival(layer, before, last, marks, palette);
        }
        if marks.unfinished == 0.0 {
            self.draw_ending(layer, state, palette);
        }
        self.draw_choices(layer, state, &picture.spots, marks, palette);
        if let Some(candidate) = marks.preview {
            self.draw_preview(layer, state, candidate, palette);
        }
        if !marks.is_bare {
            self.draw_foot(&mut picture, state, marks.preview, palette);
        }
        picture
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
        self.plan().centre(Cell { column: column.into(), row: row.into() })
    }
}

impl AnyGame {
    /// Its definition, unless the game is drawn by code of its own, as connect-four is with its usual rules.
    pub fn drawn_definition(&self) -> Option<&Definition> {
        self.definition().filter(|_| self.pieces.as_ref().is_some_and(|pieces| pieces.kinds() == DefinedGame::KINDS))
    }
}
