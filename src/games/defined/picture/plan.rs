//! Where a board's cells lie in its picture.

use crate::base::scene::{Outline, Point, Rect, point};
use crate::engine::game::Cell;
use crate::games::defined::definition::{Board, Condition, Rulebook, Shape, Way};
use crate::games::defined::rules::DefinedGame;
use crate::games::upright::{CELL, RADIUS, Upright};

/// From one row of hexagons to the next.
const HEXAGON_PITCH: f32 = 0.866 * CELL;

/// It needs only a rulebook, which may be one that does not compile.
#[derive(Clone, Copy)]
pub struct BoardPlan<'a> {
    pub(super) rules: &'a Rulebook,
    /// Where pieces drop into a board of squares, it stands upright.
    pub(super) upright: Option<Upright>,
}

impl DefinedGame {
    pub(super) fn plan(&self) -> BoardPlan<'_> {
        self.rules.plan()
    }
}

impl Rulebook {
    pub fn plan(&self) -> BoardPlan<'_> {
        let has = |way| self.moves.iter().any(|rule| rule.way == way);
        let Board { shape, columns, rows, .. } = self.board;
        let stands = shape == Shape::Square && has(Way::Drop) && !has(Way::Place);
        BoardPlan { rules: self, upright: stands.then_some(Upright { columns, rows }) }
    }
}

impl BoardPlan<'_> {
    pub(super) fn has_hexagons(self) -> bool {
        self.rules.board.shape.has_hexagons()
    }

    /// All that lie within the board's outline, holes too, in rows from the top left.
    pub fn rows(self) -> Vec<Vec<Cell>> {
        let board = &self.rules.board;
        let cells = |row| (0..board.columns.into()).map(move |column| Cell { column, row });
        (0..board.rows.into()).rev().map(|row| cells(row).filter(|cell| board.encloses(*cell)).collect()).collect()
    }

    pub fn centre(self, cell: Cell) -> Point {
        let (column, row) = (cell.column as f32, cell.row as f32);
        let from_top = f32::from(self.rules.board.rows) - row - 0.5;
        match self.upright {
            Some(upright) => upright.centre(0, 0) + point(column, -row) * CELL,
            None if self.has_hexagons() => point(CELL * (column + row / 2.0 + 0.5), HEXAGON_PITCH * from_top),
            None => point(CELL * (column + 0.5), CELL * from_top),
        }
    }

    /// Where a press means the cell. These areas leave no gaps and do not overlap, on hexagons too.
    pub fn cell_area(self, cell: Cell) -> Rect {
        Rect::around(self.centre(cell), CELL, if self.has_hexagons() { HEXAGON_PITCH } else { CELL })
    }

    /// The cell as it is seen: a square, a hexagon, or an upright board's round opening.
    pub fn outline(self, cell: Cell) -> Outline {
        let centre = self.centre(cell);
        if self.upright.is_some() {
            return Outline::circle(centre, RADIUS);
        } else if !self.has_hexagons() {
            return Outline::rounded(self.cell_area(cell).grown(-0.75), 0.0);
        }
        let half = CELL / 2.0 - 0.9;
        let tip = half / 0.866;
        let corners = [point(0.0, -tip), point(half, -tip / 2.0), point(half, tip / 2.0)];
        Outline::Polygon([1.0, -1.0].iter().flat_map(|way| corners.map(|corner| centre + corner * *way)).collect())
    }

    /// Anticlockwise, from the left end of the bottom row.
    pub(super) fn corners(self) -> Vec<Cell> {
        let board = &self.rules.board;
        let (right, top) = (i32::from(board.columns) - 1, i32::from(board.rows) - 1);
        let corners = match board.shape {
            Shape::Square | Shape::Rhombus => vec![(0, 0), (right, 0), (right, top), (0, top)],
            Shape::Triangle => vec![(0, 0), (top, 0), (0, top)],
            Shape::Hexagon => vec![(top / 2, 0), (top, 0), (top, top / 2), (top / 2, top), (0, top), (0, top / 2)],
        };
        corners.into_iter().map(|(column, row)| Cell { column, row }).collect()
    }

    /// The cells along each side, anticlockwise, with the holes.
    pub(super) fn sides(self) -> Vec<Vec<Cell>> {
        let corners = self.corners();
        let mut sides = Vec::new();
        for (&from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (right, up) = (to.column - from.column, to.row - from.row);
            let steps = 0..=right.abs().max(up.abs());
            sides.push(steps.map(|count| from.moved((count * right.signum(), count * up.signum()))).collect());
        }
        sides
    }

    /// Whether the rim has room to mark the sides that are to be joined.
    pub(super) fn has_bands(self) -> bool {
        self.upright.is_none()
            && self.rules.endings.iter().any(|ending| matches!(ending.condition, Condition::Connect(_)))
    }

    /// From the middle of an outer cell to the edge of a flat board.
    pub(super) fn reach(self) -> f32 {
        let rim = if self.has_bands() { 12.0 } else { 6.0 };
        rim + if self.has_hexagons() { 0.57 * CELL } else { 0.5 * CELL }
    }

    /// The board alone, without the names of its columns and rows.
    pub(super) fn frame(self) -> Rect {
        if let Some(upright) = self.upright {
            return upright.frame();
        }
        let corners = self.corners().into_iter().map(|corner| Rect::around(self.centre(corner), 0.0, 0.0));
        corners.reduce(Rect::union).unwrap_or_default().grown(self.reach())
    }

    /// A large board is shown smaller, so what stands around it is drawn larger by this factor.
    pub(super) fn zoom(self) -> f32 {
        let frame = self.frame();
        (frame.width.max(frame.height) / 380.0).clamp(1.0, 1.7)
    }
}
