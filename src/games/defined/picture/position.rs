//! Draws a position: its pieces, what can be done in it, and what has just happened.

use super::pieces::draw_piece;
use crate::base::scene::celebration::draw_winning_line;
use crate::base::scene::{Color, Layer, Outline, Palette, Point, Rect, point};
use crate::engine::game::{Game, HasGrid, Marks, Move, Spot};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::Condition;
use crate::games::defined::rules::{Action, Cause, DefinedGame, State};
use crate::games::upright::{self, CELL, RADIUS};

impl DefinedGame {
    pub(super) fn centre_of(&self, place: usize) -> Point {
        self.plan().centre(self.layout.cell(place))
    }

    fn area_of(&self, place: usize) -> Rect {
        self.plan().cell_area(self.layout.cell(place))
    }

    pub(super) fn draw_pieces(&self, layer: &mut Layer, state: &State, palette: &Palette, but: Option<usize>) {
        for place in state.occupied().places().filter(|place| Some(*place) != but) {
            self.draw_piece_of(layer, state, place, self.centre_of(place), RADIUS, palette);
        }
    }

    fn draw_piece_of(&self, layer: &mut Layer, state: &State, place: usize, at: Point, size: f32, palette: &Palette) {
        if let Some((owner, kind)) = state.piece_at(place) {
            draw_piece(layer, owner, kind, at, size, palette);
        }
    }

    /// The piece of the last move on its way, and what that move took.
    pub(super) fn draw_arrival(&self, layer: &mut Layer, before: &State, last: Move, marks: Marks, palette: &Palette) {
        let Some(to) = self.arrival(before, last) else { return };
        let after = self.play(before, last);
        let opponent = before.mover().other();
        if let Action::Shift { from, .. } = self.action(last) {
            let trace = palette.seats[before.mover().index()].faded(0.35);
            layer.fill(self.plan().outline(self.layout.cell(from)), trace);
        }
        for place in (before.pieces(opponent) & !after.pieces(opponent)).places() {
            let centre = self.centre_of(place);
            if marks.unfinished > 0.0 {
                self.draw_piece_of(layer, before, place, centre, RADIUS * (2.0 * marks.unfinished).min(1.0), palette);
            } else if after.occupied().contains(place) && place != to {
                // A speck of the colour that was there.
                let speck = Outline::circle(centre + point(12.5, -12.5), 4.5);
                layer.fill(speck.clone(), palette.seats[opponent.index()]);
                layer.stroke(speck, Color::WHITE, 1.5);
            } else if place != to {
                layer.dash(Outline::circle(centre, RADIUS - 4.0), palette.seats[opponent.index()].shaded(), 2.2);
            }
        }
        let rest = self.centre_of(to);
        let (at, radius) = match self.action(last) {
            Action::Shift { from, .. } => (rest + (self.centre_of(from) - rest) * marks.unfinished, RADIUS),
            _ if self.plan().upright.is_some() => (upright::falling(rest, marks.unfinished), RADIUS),
            _ => (rest, RADIUS * marks.growth()),
        };
        self.draw_piece_of(layer, &after, to, at, radius, palette);
        if marks.unfinished == 0.0 {
            upright::ring_newest(layer, rest);
        }
    }

    /// Where a legal move puts its piece.
    pub(super) fn arrival(&self, state: &State, legal: Move) -> Option<usize> {
        Some(self.layout.place(self.landing(state, legal)?))
    }

    /// The line, the chain or the pieces that have ended the game.
    pub(super) fn draw_ending(&self, layer: &mut Layer, state: &State, palette: &Palette) {
        let Some(Cause::Ending(index, seat)) = state.cause() else { return };
        let ending = &self.rules.endings[usize::from(index)];
        let pieces = self.deciding_pieces(state, index.into(), seat);
        let steps = self.layout.steps(ending.directions.both_ways(), seat);
        let holds = |place: usize, step: i32| pieces.contains(place.wrapping_add_signed(step as isize));
        let shortest = match ending.condition {
            Condition::Line(length) => usize::from(length),
            Condition::Connect(_) => 2,
            _ => usize::MAX,
        };
        let mut rows = Vec::new();
        for &step in steps.iter().filter(|step| **step > 0) {
            for first in pieces.places().filter(|place| !holds(*place, -step)) {
                let row = CellSet::single(first).grown(pieces, &[step]);
                if let Some(last) = row.places().last().filter(|_| row.count() as usize >= shortest) {
                    rows.push(vec![self.centre_of(first), self.centre_of(last)]);
                }
            }
        }
        for place in pieces.places() {
            upright::ring_winner(layer, self.centre_of(place));
        }
        let has_won = self.outcome(state).and_then(|outcome| outcome.winner()) == Some(seat);
        let palette = Palette { gold: if has_won { palette.gold } else { Color::WHITE }, ..palette.clone() };
        let mut lines = Layer::default();
        for row in rows {
            draw_winning_line(&mut lines, row, 5.0, &palette);
        }
        // All edges go first, so that a chain looks like one piece.
        layer.shapes.extend(lines.shapes.iter().step_by(2).chain(lines.shapes.iter().skip(1).step_by(2)).cloned());
    }

    /// For all but a pass.
    pub(super) fn spots(&self, state: &State) -> Vec<Spot> {
        let mut legal = Vec::new();
        self.legal_moves(state, &mut legal);
        if let Some(upright) = self.plan().upright.filter(|_| self.rules.only_drops()) {
            let columns = 0..usize::from(upright.columns);
            return columns.map(|column| upright.spot(column, self.code(Action::Drop { column }))).collect();
        }
        let spot = |stands_for, from: Option<usize>, to: usize| {
            let target = self.area_of(to);
            // On a piece, a score leaves most of it in view.
            let is_free = from.is_none() && !state.occupied().contains(to);
            let label = if is_free { target } else { Rect::new(target.x + 2.0, target.y, CELL - 4.0, 0.36 * CELL) };
            Spot { stands_for, from: from.map(|from| self.area_of(from)), target, label }
        };
        let mut spots = Vec::new();
        // A replay shows the scores of the move before, so a cell has a spot even while no piece may go there.
        if !self.rules.only_drops() && self.rules.moves.iter().any(|rule| rule.way.adds_piece()) {
            spots.extend(self.layout.all.places().map(|to| spot(self.code(Action::Place { to }), None, to)));
        }
        for next in legal {
            match self.action(next) {
                Action::Shift { from, to } => spots.push(spot(next, Some(from), to)),
                Action::Drop { .. } => spots.extend(self.arrival(state, next).map(|to| spot(next, None, to))),
                Action::Place { .. } | Action::Pass => {}
            }
        }
        spots
    }

    /// Dots show where a piece may go, unless that is any empty cell.
    pub(super) fn draw_choices(
        &self,
        layer: &mut Layer,
        state: &State,
        spots: &[Spot],
        marks: Marks,
        palette: &Palette,
    ) {
        if let Some(Action::Shift { from, .. }) = marks.picked.map(|picked| self.action(picked)) {
            layer.stroke(self.plan().outline(self.layout.cell(from)), palette.good, 3.5);
            for spot in spots.iter().filter(|spot| spot.from == Some(self.area_of(from))) {
                layer.fill(Outline::circle(spot.target.centre(), 9.0), palette.surface);
                layer.fill(Outline::circle(spot.target.centre(), 7.0), palette.good);
            }
            return;
        }
        let placings = || spots.iter().filter(|spot| spot.from.is_none() && self.is_legal(state, spot.stands_for));
        let empty = (self.layout.all & !state.occupied()).count() as usize;
        if self.plan().upright.is_none() && !marks.is_bare && placings().count() < empty {
            for spot in placings() {
                layer.fill(Outline::circle(spot.target.centre(), 4.5), palette.muted.faded(0.6));
            }
        }
    }

    /// A faint piece, and a ring in the mover's colour around each that it would take.
    pub(super) fn draw_preview(&self, layer: &mut Layer, state: &State, candidate: Move, palette: &Palette) {
        let Some(to) = self.arrival(state, candidate) else { return };
        let (after, at, mover) = (self.play(state, candidate), self.centre_of(to), state.mover());
        for place in (state.pieces(mover.other()) & !after.pieces(mover.other())).places() {
            layer.stroke(Outline::circle(self.centre_of(place), RADIUS), palette.seats[mover.index()], 4.0);
        }
        if let Action::Shift { from, .. } = self.action(candidate) {
            return layer.arrow(self.centre_of(from), at, palette.accent.faded(0.85), 4.0);
        }
        self.draw_piece_of(layer, &after, to, at, RADIUS, palette);
        layer.fill(Outline::circle(at, RADIUS + 0.5), self.plan().cell_color(palette).faded(0.55));
    }
}
