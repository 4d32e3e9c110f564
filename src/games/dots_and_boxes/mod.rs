//! Dots and boxes. A line is one of up to 60 bits, in the order of its name, and a box one of 25, by columns.

pub mod blocks;
mod chains;
pub mod endgame;
pub mod family;
pub mod net;
mod picture;
mod remarks;
mod size;
#[cfg(test)]
mod tests;

pub use size::BoardSize;

use crate::base::chance::Chance;
use crate::engine::game::{
    Abilities, Bits, Cell, Game, HasGrid, HasNumberedMoves, HasPayoffs, HasSymmetry, Move, Notation, OpenGame, Outcome,
    PerSeat, Seat, Tactics, grid_mirrors, mirrored_in_grid,
};

/// A column and a row, from the top left.
type Dot = (usize, usize);

/// Stands for the box beyond the border. It has a side that nobody can draw.
const OUTSIDE: Square = Square { sides: 1 << 63, bit: 0 };

pub struct DotsAndBoxes {
    pub size: BoardSize,
    ends: Vec<[Dot; 2]>,
    all: u64,
    squares: Vec<Square>,
    /// For each line, the boxes on its two sides.
    beside: [[Square; 2]; 64],
    /// For each mirror, where each line goes.
    images: Vec<Vec<Move>>,
}

/// The place of one box.
#[derive(Clone, Copy)]
struct Square {
    sides: u64,
    bit: u32,
}

impl Square {
    #[inline]
    fn open_sides(self, drawn: u64) -> u64 {
        self.sides & !drawn
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    /// By who drew them.
    lines: [u64; 2],
    boxes: [u32; 2],
    mover: Seat,
}

impl Sheet {
    #[inline]
    fn drawn(&self) -> u64 {
        self.lines[0] | self.lines[1]
    }

    #[inline]
    fn lead(&self) -> i32 {
        self.boxes[0].count_ones() as i32 - self.boxes[1].count_ones() as i32
    }
}

impl DotsAndBoxes {
    pub fn new(size: BoardSize) -> Self {
        let last = (size.columns, size.rows);
        let dots = || (0..=size.columns).flat_map(|column| (0..=size.rows).map(move |row| (column, row)));
        let is_inside = |(column, row): Dot| column <= last.0 && row <= last.1;
        let from = |(column, row): Dot| [(column, row + 1), (column + 1, row)].map(|end| [(column, row), end]);
        let ends: Vec<[Dot; 2]> = dots().flat_map(from).filter(|[_, end]| is_inside(*end)).collect();
        let square = |((column, row), place): (Dot, u32)| {
            let is_corner = |dot: &Dot| (column..=column + 1).contains(&dot.0) && (row..=row + 1).contains(&dot.1);
            let sides = (0..ends.len()).filter(|line| ends[*line].iter().all(is_corner)).map(|line| 1 << line).sum();
            Square { sides, bit: 1 << place }
        };
        let squares: Vec<Square> =
            dots().filter(|dot| is_inside((dot.0 + 1, dot.1 + 1))).zip(0..).map(square).collect();
        let beside = std::array::from_fn(|line| {
            let mut touching = squares.iter().copied().filter(|square| square.sides >> line & 1 == 1);
            [(); 2].map(|()| touching.next().unwrap_or(OUTSIDE))
        });
        let image = |mirror: usize, line: &[Dot; 2]| {
            let [a, b] = line.map(|dot| mirrored_in_grid(mirror, dot, last));
            ends.iter().position(|other| *other == [a.min(b), a.max(b)]).map(Move::at)
        };
        let images = (0..grid_mirrors(last)).map(|mirror| ends.iter().filter_map(|line| image(mirror, line)).collect());
        Self { size, all: (1 << ends.len()) - 1, images: images.collect(), ends, squares, beside }
    }

    #[inline]
    fn free(&self, drawn: u64) -> Bits {
        Bits(self.all & !drawn)
    }

    /// The boxes that the line completes.
    #[inline]
    fn closed_by(&self, drawn: u64, line: usize) -> u32 {
        let closed = |square: Square| if square.open_sides(drawn | 1 << line) == 0 { square.bit } else { 0 };
        closed(self.beside[line % 64][0]) | closed(self.beside[line % 64][1])
    }

    /// The column and the row of a box.
    fn corner(&self, place: usize) -> Dot {
        (place / self.size.rows, place % self.size.rows)
    }

    #[cfg(feature = "train")]
    fn mirror_image(&self, sheet: &Sheet, mirror: usize) -> Sheet {
        let square = |place| {
            let (column, row) =
                mirrored_in_grid(mirror, self.corner(place), (self.size.columns - 1, self.size.rows - 1));
            1 << (column * self.size.rows + row)
        };
        Sheet {
            lines: sheet.lines.map(|lines| Bits(lines).map(|line| 1 << self.images[mirror][line].0).sum()),
            boxes: sheet.boxes.map(|boxes| Bits(boxes.into()).map(square).sum()),
            mover: sheet.mover,
        }
    }
}

impl Game for DotsAndBoxes {
    type State = Sheet;

    fn start(&self) -> Sheet {
        Sheet { lines: [0; 2], boxes: [0; 2], mover: Seat::First }
    }

    #[inline]
    fn mover(&self, sheet: &Sheet) -> Seat {
        sheet.mover
    }

    #[inline]
    fn outcome(&self, sheet: &Sheet) -> Option<Outcome> {
        (sheet.drawn() == self.all).then(|| Outcome::of_lead(sheet.lead()))
    }

    #[inline]
    fn legal_moves(&self, sheet: &Sheet, moves: &mut Vec<Move>) {
        moves.extend(self.free(sheet.drawn()).map(Move::at));
    }

    fn is_legal(&self, sheet: &Sheet, candidate: Move) -> bool {
        candidate.0 < 64 && self.free(sheet.drawn()).0 >> candidate.0 & 1 == 1
    }

    #[inline]
    fn play(&self, sheet: &Sheet, legal: Move) -> Sheet {
        let mut next = *sheet;
        let closed = self.closed_by(sheet.drawn(), legal.0.into());
        next.lines[sheet.mover.index()] |= 1 << legal.0;
        next.boxes[sheet.mover.index()] |= closed;
        if closed == 0 || next.drawn() == self.all {
            next.mover = sheet.mover.other();
        }
        next
    }

    fn moves_made(&self, sheet: &Sheet, seat: Seat) -> u32 {
        sheet.lines[seat.index()].count_ones()
    }

    fn most_plies(&self) -> u32 {
        self.all.count_ones()
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, Sheet> {
        Abilities {
            grid: Some(self),
            symmetry: Some(self),
            numbered_moves: Some(self),
            payoffs: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Notation for DotsAndBoxes {
    fn name(&self, named: Move) -> String {
        let name = |(column, row): Dot| format!("{}{}", column_letter(column), row + 1);
        self.ends.get(usize::from(named.0)).map(|ends| ends.map(name).join("-")).unwrap_or_default()
    }
}

impl Tactics for DotsAndBoxes {
    fn would_win(&self, sheet: &Sheet, seat: Seat, candidate: Move) -> bool {
        self.is_legal(sheet, candidate)
            && self.outcome(&self.play(&Sheet { mover: seat, ..*sheet }, candidate)) == Some(Outcome::Won(seat))
    }

    /// The lines whose middles lie nearest to the board's.
    fn is_centre(&self, candidate: Move) -> bool {
        let distance =
            |[a, b]: &[Dot; 2]| (a.0 + b.0).abs_diff(self.size.columns) + (a.1 + b.1).abs_diff(self.size.rows);
        self.ends.get(usize::from(candidate.0)).is_some_and(|line| distance(line) <= 1)
    }
}

/// The boxes are the cells.
impl HasGrid<Sheet> for DotsAndBoxes {
    fn columns(&self) -> u8 {
        self.size.columns as u8
    }

    fn rows(&self) -> u8 {
        self.size.rows as u8
    }

    #[inline]
    fn owner(&self, sheet: &Sheet, cell: Cell) -> Option<Seat> {
        let place = cell.column as usize * self.size.rows + self.size.rows - 1 - cell.row as usize;
        Seat::BOTH.into_iter().find(|seat| Bits(sheet.boxes[seat.index()].into()).contains(place))
    }

    fn landing(&self, _: &Sheet, _: Move) -> Option<Cell> {
        None
    }

    fn column_of(&self, _: Move) -> Option<i32> {
        None
    }
}

impl HasSymmetry<Sheet> for DotsAndBoxes {
    fn mirrors(&self) -> usize {
        self.images.len()
    }

    fn mirrored(&self, mirror: usize, original: Move) -> Move {
        self.images[mirror][usize::from(original.0)]
    }

    /// Who drew a line makes no difference, and of the boxes only their number counts.
    fn is_symmetric(&self, sheet: &Sheet, mirror: usize) -> bool {
        Bits(sheet.drawn()).all(|line| sheet.drawn() >> self.images[mirror][line].0 & 1 == 1)
    }
}

impl HasNumberedMoves<Sheet> for DotsAndBoxes {
    #[inline]
    fn code_count(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    fn legal_from(&self, sheet: &Sheet, _: Move) -> Bits {
        self.free(sheet.drawn())
    }
}

impl HasPayoffs<Sheet> for DotsAndBoxes {
    fn payoffs(&self, sheet: &Sheet) -> PerSeat<f64> {
        sheet.boxes.iter().map(|boxes| boxes.count_ones().into()).collect()
    }
}

impl DotsAndBoxes {}

fn column_letter(column: usize) -> char {
    char::from(b'a' + column as u8)
}

impl OpenGame for DotsAndBoxes {
    #[inline(always)]
    fn playout(&self, sheet: Sheet, chance: &mut Chance, _: &mut Vec<Move>) -> Outcome {
        let mut drawn = sheet.drawn();
        let mut lead = sheet.lead();
        let mut sign = if sheet.mover == Seat::First { 1 } else { -1 };
        let (mut free, mut count) = ([0u8; 64], 0);
        for line in self.free(drawn) {
            free[count % 64] = line as u8;
            count += 1;
        }
        for left in (1..=count).rev() {
            let last = free[(left - 1) % 64];
            let line = usize::from(std::mem::replace(&mut free[chance.below(left) % 64], last)) % 64;
            drawn |= 1 << line;
            let [one, other] = self.beside[line].map(|square| i32::from(square.open_sides(drawn) == 0));
            lead += sign * (one + other);
            sign *= 2 * (one | other) - 1;
        }
        Outcome::of_lead(lead)
    }
}
