//! The sheet of dots as a picture.

use super::{Dot, DotsAndBoxes, Sheet, column_letter};
use crate::base::scene::{Align, Color, Font, Layer, Outline, Palette, Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::game::{
    Bits, BoardPicture, Game, Marks, Move, NamedCell, Notation, Outcome, Pictured, Piece, Pieced, Place, Seat, Spot,
};

const CELL: f32 = 60.0;
/// Around the dots.
const RIM: f32 = 20.0;
/// To the left and above, for the dots' names.
const NAMES: f32 = 18.0;
/// Above those, for the score.
const HEAD: f32 = 30.0;
const PEN: f32 = 6.0;

fn place((column, row): Dot) -> Point {
    point(NAMES + RIM + CELL * column as f32, HEAD + NAMES + RIM + CELL * row as f32)
}

fn color(seat: Seat, palette: &Palette) -> Color {
    [palette.hues[1], palette.seats[1]][seat.index()]
}

impl Pictured for DotsAndBoxes {
    fn picture(&self, sheet: &Sheet, last: Option<Move>, marks: Marks, palette: &Palette) -> BoardPicture {
        let paper = Rect::spanning(place((0, 0)), place((self.size.columns, self.size.rows))).grown(RIM);
        let mut layer = Layer::default();
        let newest = last.map(|last| usize::from(last.0));
        layer.fill(Outline::rounded(paper, 12.0), palette.line);
        layer.fill(Outline::rounded(Rect { height: paper.height - 4.0, ..paper }, 12.0), palette.surface);
        layer.stroke(Outline::rounded(paper.grown(-0.5), 12.0), palette.line, 1.0);
        self.draw_boxes(
            &mut layer,
            sheet,
            newest.map_or(0, |line| self.closed_by(sheet.drawn(), line)),
            marks,
            palette,
        );
        let stroke = |line: usize, done: f32| {
            let [from, to] = self.ends[line].map(place);
            Outline::Line(vec![from, from + (to - from) * done])
        };
        for line in self.free(sheet.drawn()) {
            if marks.preview == Some(Move::at(line)) {
                layer.stroke(stroke(line, 1.0), color(sheet.mover, palette).mixed(palette.surface, 0.55), PEN);
            } else if !marks.is_bare {
                layer.stroke(stroke(line, 1.0), palette.line, 1.5);
            }
        }
        let done = |line: usize| if newest == Some(line) { 1.0 - marks.unfinished } else { 1.0 };
        if let Some(line) = newest {
            layer.stroke(stroke(line, done(line)), palette.seats[0], PEN + 8.0);
        }
        for seat in Seat::BOTH {
            for line in Bits(sheet.lines[seat.index()]) {
                layer.stroke(stroke(line, done(line)), color(seat, palette), PEN);
            }
        }
        self.draw_dots(&mut layer, paper, palette);
        if marks.is_bare {
            return BoardPicture { area: paper, layer, spots: Vec::new() };
        }
        self.draw_score(&mut layer, sheet, paper.centre().x, palette);
        let spots = (0..self.ends.len()).map(|line| self.spot(line)).collect();
        BoardPicture { area: Rect::new(0.0, 0.0, paper.right() + NAMES, paper.bottom()), layer, spots }
    }

    fn cells(&self, sheet: &Sheet, _: Marks) -> Vec<Vec<NamedCell>> {
        let row = |y| (0..=2 * self.size.columns).map(|x| self.cell(sheet, x, y)).collect();
        (0..=2 * self.size.rows).map(row).collect()
    }

    fn look_of(&self, seat: Seat) -> Text {
        if seat == Seat::First { text!("look-blue") } else { text!("look-red") }
    }

    fn comment(&self, sheet: &Sheet) -> Option<Text> {
        (self.outcome(sheet) == Some(Outcome::Drawn)).then(|| text!("draw-same-boxes"))
    }

    fn draw_token(&self, layer: &mut Layer, seat: Seat, centre: Point, radius: f32, palette: &Palette) {
        let corners = [point(0.0, -radius), point(radius, 0.0), point(0.0, radius), point(-radius, 0.0)];
        let outline = match seat {
            Seat::First => Outline::circle(centre, radius * 0.85),
            _ => Outline::Polygon(corners.map(|corner| centre + corner).to_vec()),
        };
        layer.fill(outline, color(seat, palette));
    }
}

impl DotsAndBoxes {
    fn draw_boxes(&self, layer: &mut Layer, sheet: &Sheet, newest: u32, marks: Marks, palette: &Palette) {
        for seat in Seat::BOTH {
            for square in Bits(sheet.boxes[seat.index()].into()) {
                let centre = place(self.corner(square)) + point(CELL, CELL) * 0.5;
                let grown = if newest >> square & 1 == 1 { marks.growth() } else { 1.0 };
                let ground = palette.surface.mixed(color(seat, palette), 0.22);
                layer.fill(Outline::rounded(Rect::around(centre, CELL * grown, CELL * grown), 0.0), ground);
                self.draw_token(layer, seat, centre, 12.0 * grown, palette);
            }
        }
    }

    fn draw_dots(&self, layer: &mut Layer, paper: Rect, palette: &Palette) {
        let mut name = |words: String, at| layer.label(words, at, Align::Centre, Font::regular(12.0), palette.muted);
        for column in 0..=self.size.columns {
            name(column_letter(column).into(), point(place((column, 0)).x, paper.y - NAMES / 2.0));
        }
        for row in 0..=self.size.rows {
            name((row + 1).to_string(), point(NAMES / 2.0, place((0, row)).y));
        }
        for dot in (0..=self.size.columns).flat_map(|column| (0..=self.size.rows).map(move |row| (column, row))) {
            layer.fill(Outline::circle(place(dot), 5.0), palette.ink);
        }
    }

    fn draw_score(&self, layer: &mut Layer, sheet: &Sheet, middle: f32, palette: &Palette) {
        let at = |offset: f32| point(middle + offset, HEAD / 2.0);
        let font = Font::bold(17.0);
        layer.label(":", at(0.0), Align::Centre, font, palette.muted);
        for (seat, side, align) in [(Seat::First, -1.0, Align::Right), (Seat::Second, 1.0, Align::Left)] {
            layer.label(sheet.boxes[seat.index()].count_ones().to_string(), at(8.0 * side), align, font, palette.ink);
            self.draw_token(layer, seat, at(42.0 * side), 9.0, palette);
        }
    }

    /// Dots, lines and boxes each have a cell, so `x` and `y` count half boxes from the top left.
    fn cell(&self, sheet: &Sheet, x: usize, y: usize) -> NamedCell {
        let ends = [(x / 2, y / 2), (x.div_ceil(2), y.div_ceil(2))];
        // Small enough to leave the lines their room.
        let area = Rect::around((place(ends[0]) + place(ends[1])) * 0.5, 0.3 * CELL, 0.3 * CELL);
        let dot = format!("{}{}", column_letter(x / 2), y / 2 + 1);
        let look = |owns: &dyn Fn(usize) -> bool| {
            Seat::BOTH.into_iter().find(|seat| owns(seat.index())).map(|seat| self.look_of(seat))
        };
        if let Some(line) = self.ends.iter().position(|own| *own == ends) {
            let name = text!("move-in-dots-and-boxes", name = self.name(Move::at(line)));
            NamedCell::new(name, look(&|seat| sheet.lines[seat] >> line & 1 == 1), self.spot(line).target)
        } else if ends[0] == ends[1] {
            NamedCell { name: text!("cell-dot", name = dot), area }
        } else {
            let square = x / 2 * self.size.rows + y / 2;
            NamedCell::new(text!("cell-box", name = dot), look(&|seat| sheet.boxes[seat] >> square & 1 == 1), area)
        }
    }

    fn spot(&self, line: usize) -> Spot {
        let [from, to] = self.ends[line].map(place);
        let centre = (from + to) * 0.5;
        let along = 0.68 * CELL;
        let across = 0.42 * CELL;
        let target =
            if from.y == to.y { Rect::around(centre, along, across) } else { Rect::around(centre, across, along) };
        Spot { stands_for: Move::at(line), from: None, target, label: Rect::around(centre, 34.0, 17.0) }
    }
}

impl Pieced for DotsAndBoxes {
    const KINDS: &[&str] = &["line", "box"];

    fn size(&self) -> Place {
        // Dots, lines and boxes each have places of their own.
        (2 * self.size.columns as i8 + 1, 2 * self.size.rows as i8 + 1)
    }

    fn pieces(&self, state: &Self::State) -> impl Iterator<Item = Piece> {
        let piece = |(x, y): Dot, kind, owner| Piece { place: (x as i8, (2 * self.size.rows - y) as i8), kind, owner };
        Seat::BOTH.into_iter().flat_map(move |owner| {
            let lines = Bits(state.lines[owner.index()])
                .map(|line| self.ends[line])
                .map(move |[a, b]| piece((a.0 + b.0, a.1 + b.1), 0, owner));
            let boxes = Bits(state.boxes[owner.index()].into()).map(|square| self.corner(square));
            lines.chain(boxes.map(move |(x, y)| piece((2 * x + 1, 2 * y + 1), 1, owner)))
        })
    }

    fn point(&self, (column, row): Place) -> Point {
        place((0, self.size.rows)) + point(f32::from(column), -f32::from(row)) * (CELL / 2.0)
    }
}
