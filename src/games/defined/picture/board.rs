//! Draws the board that the pieces stand on.

use super::pieces::draw_piece;
use super::plan::BoardPlan;
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::engine::game::{BoardPicture, Cell, Seat};
use crate::games::defined::definition::{Shape, cell_name};
use crate::games::upright::{CELL, RADIUS};

impl BoardPlan<'_> {
    /// The board with the starting position, and no spots. `tints` lie on their cells, under the pieces.
    pub fn start(self, tints: &[(Cell, Color)], is_bare: bool, palette: &Palette) -> BoardPicture {
        let mut picture = self.empty(is_bare, palette);
        for &(cell, color) in tints {
            picture.layer.fill(self.outline(cell), color);
        }
        let (rules, board) = (self.rules, &self.rules.board);
        for cell in board.cells().filter(|cell| !rules.left_empty.contains(board, Seat::First, *cell)) {
            if let Some(placed) = rules.start.iter().rfind(|placed| placed.area.contains(board, placed.owner, cell)) {
                draw_piece(&mut picture.layer, placed.owner, placed.kind, self.centre(cell), RADIUS, palette);
            }
        }
        picture
    }

    pub(super) fn empty(self, is_bare: bool, palette: &Palette) -> BoardPicture {
        let mut layer = Layer::default();
        let board = &self.rules.board;
        match self.upright {
            Some(upright) => {
                let is_small = is_bare || board.cells().count() > 100;
                upright.draw(&mut layer, board.cells().map(|cell| self.centre(cell)), is_small, palette);
            }
            None => {
                self.draw_plate(&mut layer, palette);
                self.draw_cells(&mut layer, palette);
            }
        }
        for (cell, claim) in self.goals().cells {
            layer.fill(self.outline(cell), self.cell_color(palette).mixed(claim.color(palette), 0.45));
        }
        let mut area = self.frame();
        match self.upright {
            _ if is_bare => {}
            Some(upright) if self.rules.only_drops() => {
                upright.number_columns(&mut layer, palette);
                area = upright.area();
            }
            _ => {
                self.name_lines(&mut layer, palette);
                let names =
                    layer.labels.iter().map(|name| Rect::around(name.at, 1.3 * name.font.size, 1.3 * name.font.size));
                area = names.fold(area, Rect::union);
            }
        }
        BoardPicture { area, layer, spots: Vec::new() }
    }

    pub(super) fn cell_color(self, palette: &Palette) -> Color {
        match (self.upright, palette.is_dark) {
            (Some(_), _) => palette.ground,
            (None, true) => palette.ground.mixed(palette.board, 0.22),
            (None, false) => Color::WHITE.mixed(palette.board, 0.09),
        }
    }

    /// What the cells lie on, with a band along each side that is to be joined.
    fn draw_plate(self, layer: &mut Layer, palette: &Palette) {
        const DEPTH: f32 = 3.0;
        let reach = self.reach();
        if self.has_hexagons() {
            let corners = |down| self.corners().into_iter().map(|at| self.centre(at) + point(0.0, down)).collect();
            layer.stroke(Outline::Polygon(corners(0.0)), palette.board.shaded(), 2.0 * reach);
            layer.stroke(Outline::Polygon(corners(-DEPTH / 2.0)), palette.board, 2.0 * reach - DEPTH);
            layer.fill(Outline::Polygon(corners(0.0)), palette.board);
        } else {
            let frame = self.frame();
            layer.fill(Outline::rounded(frame, 10.0), palette.board.shaded());
            layer.fill(Outline::rounded(Rect { height: frame.height - DEPTH, ..frame }, 10.0), palette.board);
        }
        let sides = self.sides();
        for (side, claim) in self.goals().bands {
            let cells = &sides[side];
            let (from, to) = (self.centre(cells[0]), self.centre(cells[cells.len() - 1]));
            let along = (to - from) * (1.0 / from.distance(to));
            // Beside hexagons, it fills the notches between them.
            let (width, overhang) = if self.has_hexagons() { (21.0, 1.0) } else { (6.0, 18.0) };
            let out = point(-along.y, along.x) * (reach - 4.0 - width / 2.0);
            let ends = vec![from + out - along * overhang, to + out + along * overhang];
            layer.stroke(Outline::Line(ends), claim.color(palette), width);
        }
    }

    /// A hole has none, so the plate shows there.
    fn draw_cells(self, layer: &mut Layer, palette: &Palette) {
        let (board, color) = (&self.rules.board, self.cell_color(palette));
        if self.has_hexagons() {
            for cell in board.cells() {
                // Faint stripes show that the columns slant.
                let shade = if cell.column % 2 == 1 { 0.12 } else { 0.0 };
                layer.fill(self.outline(cell), color.mixed(palette.board, shade));
            }
            return;
        }
        // One sheet with lines on it takes far fewer shapes than a square for each cell.
        let sheet = Rect::new(0.0, 0.0, CELL * f32::from(board.columns), CELL * f32::from(board.rows));
        layer.fill(Outline::rounded(sheet, 3.0), color);
        if self.rules.moves_pieces() {
            for cell in board.cells().filter(|cell| (cell.column + cell.row) % 2 == 0) {
                layer.fill(self.outline(cell), color.mixed(palette.board, 0.18));
            }
        }
        let mut line =
            |ends: [Point; 2]| layer.stroke(Outline::Line(ends.to_vec()), color.mixed(palette.board, 0.55), 1.5);
        for x in (1..board.columns).map(|column| CELL * f32::from(column)) {
            line([point(x, 0.5), point(x, sheet.height - 0.5)]);
        }
        for y in (1..board.rows).map(|row| CELL * f32::from(row)) {
            line([point(0.5, y), point(sheet.width - 0.5, y)]);
        }
        for &hole in board.holes.iter().filter(|hole| board.encloses(**hole)) {
            layer.fill(Outline::rounded(self.cell_area(hole).grown(0.8), 0.0), palette.board);
        }
    }

    /// Each name lies just outside the board, nearer to its column's or row's end than to any other cell.
    fn name_lines(self, layer: &mut Layer, palette: &Palette) {
        let font = Font::regular(12.0 * self.zoom());
        let pitch = self.cell_area(Cell { column: 0, row: 0 }).height;
        let distance = self.reach() + 0.8 * font.size;
        let mut name = |words: &str, end: Cell, outwards: Point| {
            layer.label(words, self.centre(end) + outwards * distance, Align::Centre, font, palette.muted);
        };
        let rows = self.rows();
        for column in 0..self.rules.board.columns.into() {
            if let Some(&lowest) = rows.iter().flatten().rfind(|cell| cell.column == column) {
                let letter = cell_name(lowest)[..1].to_owned();
                // Only on a hexagon do columns begin above the bottom row, along its lower left side.
                let outwards = if lowest.row == 0 { point(0.0, 1.0) } else { point(-0.866, 0.5) };
                name(&if self.rules.only_drops() { (column + 1).to_string() } else { letter }, lowest, outwards);
            }
        }
        // On the left of a hexagon, they would meet the letters.
        let is_right = self.rules.board.shape == Shape::Hexagon;
        for row in &rows {
            if let Some(&end) = if is_right { row.last() } else { row.first() } {
                name(&(end.row + 1).to_string(), end, point(if is_right { 1.0 } else { -1.0 }, 0.0) * (CELL / pitch));
            }
        }
    }
}
