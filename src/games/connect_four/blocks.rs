//! The blocks for any grid, on bitboards. They give the same answers, and faster.

use super::{BOARD, BOTTOM, Board, COLUMNS, ConnectFour, LINES, columns, flags};
use crate::engine::blocks::pattern_shapes;
use crate::engine::game::{Batch, Bits, Move};
use crate::engine::interpreter::{
    Block, Cursor, DIRECTIONS, Exits, Points, Run, Scores, Stop, Who, question, scoring, split,
};
use crate::engine::strategy::declaration::{Arguments, Cell};

/// From a cell to its neighbour, in the order of [`DIRECTIONS`].
const STEPS: [i32; 7] = [-8, 8, -1, -9, 7, -7, 9];
/// Rows 1, 3 and 5, counted from the bottom.
const ODD_ROWS: u64 = BOTTOM * 0b01_0101;

type At = Cursor<ConnectFour>;

pub fn make(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<ConnectFour>>> {
    Some(match name {
        "count-tokens" => {
            let direction = DIRECTIONS.iter().position(|known| *known == arguments.word("direction"));
            Box::new(CountTokens { who: Who::of(arguments), direction: direction.map(|place| place as u8) })
        }
        "pattern" => {
            let shapes = pattern_shapes(arguments)?;
            Box::new(Matches(shapes.into_iter().map(|shape| shape.0.into_iter().collect()).collect()))
        }
        "open-lines" => {
            let who = Who::of(arguments);
            let points = arguments.number("points");
            let tokens = arguments.number("tokens") as u32;
            scoring(move |_, at: &At| points * f64::from(open_lines(&at.state, at.current, who, tokens)))
        }
        "center-distance" => {
            let points = arguments.number("points");
            scoring(move |_, at: &At| -points * f64::from(at.current.0.abs_diff(COLUMNS / 2)))
        }
        "column-is" => {
            let column = Move(arguments.number("column") as u16 - 1);
            question(move |_, at: &At| at.current == column)
        }
        "row-is" => {
            let rows = if arguments.word("row") == "odd" { ODD_ROWS } else { !ODD_ROWS };
            question(move |_, at: &At| at.state.landing(at.current) & rows != 0)
        }
        "follows-last-move" => question(|_, at: &At| at.last == Some(at.current) && at.state.landing(at.current) != 0),
        _ => return None,
    })
}

struct CountTokens {
    who: Who,
    /// `None` is the direction of the loop around the block.
    direction: Option<u8>,
}

impl CountTokens {
    /// Those of `cells` that have at least one, two and three tokens in a row beside them.
    #[inline(always)]
    fn rows(&self, board: &Board, in_loop: Option<u8>, cells: u64) -> [u64; 3] {
        let step = STEPS[usize::from(self.direction.or(in_loop).unwrap_or(0))];
        let tokens = board.tokens(self.who.seat(&ConnectFour, board));
        // A row that leaves the board meets an empty bit first, so wrapping round does no harm.
        let beside = |distance: i32| tokens.rotate_right((step * distance) as u32);
        let one = cells & beside(1);
        let two = one & beside(2);
        [one, two, two & beside(3)]
    }
}

impl Block<ConnectFour> for CountTokens {
    fn run(&self, _: &ConnectFour, at: &At, _: &mut Run<'_>) -> Result<usize, Stop> {
        Ok(self.rows(&at.state, at.direction, at.state.landing(at.current)).iter().filter(|cells| **cells != 0).count())
    }

    fn run_all(&self, _: &ConnectFour, at: &At, batch: Batch, _: &mut Scores, _: &mut Run<'_>) -> Exits {
        let [one, two, three] =
            self.rows(&at.state, at.direction, at.state.playable()).map(|cells| columns(cells).0 & batch.places.0);
        [batch.places.0 ^ one, one ^ two, two ^ three, three].map(Bits)
    }

    fn tally_around(
        &self,
        _: &ConnectFour,
        at: &At,
        batch: Batch,
        points: &Points,
        scores: &mut Scores,
        _: &mut Run<'_>,
    ) {
        let mut sums: [f64; COLUMNS as usize] = std::array::from_fn(|column| scores[column]);
        for direction in 0..DIRECTIONS.len() as u8 {
            let [one, two, three] = self.rows(&at.state, Some(direction), at.state.playable());
            let lengths = (flags(one) + flags(two) + flags(three)).to_le_bytes();
            for (sum, length) in sums.iter_mut().zip(lengths) {
                *sum += points[usize::from(length & 3)];
            }
        }
        for (column, sum) in sums.into_iter().enumerate() {
            scores[column] = if batch.places.0 >> column & 1 == 1 { sum } else { scores[column] };
        }
    }
}

/// The cells of each shape that a pattern may take.
struct Matches(Vec<Vec<((i8, i8), Cell)>>);

impl Matches {
    /// Those of `cells` around which some shape fits.
    fn fitting(&self, board: &Board, cells: u64) -> u64 {
        let holders = [board.mine, board.mine ^ board.all, BOARD ^ board.all, board.playable()];
        let fits = |left: u64, &((right, up), cell): &((i8, i8), Cell)| {
            let rows_with_room = BOTTOM * (0x3f & (0x3f00 >> (8 + up)));
            let holder = holders[cell as usize];
            let distance = 8 * right + up;
            left & rows_with_room & if distance >= 0 { holder >> distance } else { holder << -distance }
        };
        self.0.iter().fold(0, |found, shape| found | shape.iter().fold(cells, fits))
    }
}

impl Block<ConnectFour> for Matches {
    fn run(&self, _: &ConnectFour, at: &At, _: &mut Run<'_>) -> Result<usize, Stop> {
        Ok(usize::from(self.fitting(&at.state, at.state.landing(at.current)) == 0))
    }

    fn run_all(&self, _: &ConnectFour, at: &At, batch: Batch, _: &mut Scores, _: &mut Run<'_>) -> Exits {
        split(batch, Bits(columns(self.fitting(&at.state, at.state.playable())).0 & batch.places.0))
    }
}

/// The lines of four through a move's cell that hold exactly `count` of `who`'s tokens, and no other.
fn open_lines(board: &Board, candidate: Move, who: Who, count: u32) -> u32 {
    let own = board.tokens(who.seat(&ConnectFour, board));
    let open = BOARD ^ board.all ^ own;
    let mut found = 0;
    for (place, step) in Bits(board.landing(candidate)).flat_map(|place| LINES.map(|step| (place as u32, step))) {
        let four = 1u64 | 1 << step | 1 << (2 * step) | 1 << (3 * step);
        let starts = (0..4).filter_map(|back| place.checked_sub(back * step));
        found += starts
            .filter(|start| (open >> start) & four == four && ((own >> start) & four).count_ones() == count)
            .count() as u32;
    }
    found
}
