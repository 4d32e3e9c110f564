//! Connect-four on bitboards. A column is one byte, with two empty bits on top so that
//! no shift can carry a row over into the next column:
//!
//! ```text
//!  .  .  .  .  .  .  .
//!  .  .  .  .  .  .  .
//!  5 13 21 29 37 45 53
//!  4 12 20 28 36 44 52
//!  3 11 19 27 35 43 51
//!  2 10 18 26 34 42 50
//!  1  9 17 25 33 41 49
//!  0  8 16 24 32 40 48
//! ```

pub mod blocks;
mod family;
mod picture;
pub mod solver;

use std::sync::LazyLock;

use crate::base::chance::{self, Chance};
use crate::engine::coach::Coached;
use crate::engine::game::{
    Abilities, Axis, Batch, Bits, Cell, Game, HasGrid, HasLines, HasNumberedMoves, HasSymmetry, Lines, Move, Notation,
    OpenGame, Outcome, Seat, Tactics,
};

pub const EXAM: &str = include_str!("exam.txt");

const COLUMNS: u16 = 7;
const ROWS: u16 = 6;
const CELLS: u8 = 42;
const BOTTOM: u64 = 0x0001_0101_0101_0101;
const BOARD: u64 = BOTTOM * 0x3f;
/// The distance between neighbours: upwards, falling, across and rising.
const LINES: [u32; 4] = [1, 7, 8, 9];

/// They use 45 of its 64 bits, so the last is as good as the first.
const COLUMNS_PER_DRAW: u32 = 16;

/// A move is its column, from 0.
pub struct ConnectFour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The tokens of the player to move.
    mine: u64,
    all: u64,
    plies: u8,
    /// The last move made a row of four.
    is_won: bool,
}

impl Board {
    #[inline]
    fn mover(&self) -> Seat {
        Seat::BOTH[usize::from(self.plies & 1)]
    }

    #[inline]
    fn tokens(&self, seat: Seat) -> u64 {
        if seat == self.mover() { self.mine } else { self.mine ^ self.all }
    }

    /// The cells in which a token can land now.
    #[inline]
    fn playable(&self) -> u64 {
        if self.is_won { 0 } else { (self.all + BOTTOM) & BOARD }
    }

    /// Where a move would land, or nothing if it is not legal.
    #[inline]
    fn landing(&self, candidate: Move) -> u64 {
        self.playable() & column(candidate)
    }
}

#[inline]
fn column(of: Move) -> u64 {
    0x3f << (8 * (of.0 & 7))
}

/// A 1 in the byte of each column that holds one of `cells`.
#[inline]
fn flags(cells: u64) -> u64 {
    (cells + BOTTOM * 0x7f) >> 7 & BOTTOM
}

/// The moves whose columns hold one of `cells`.
#[inline]
fn columns(cells: u64) -> Bits {
    // The product gathers the seven flags in its top byte.
    Bits(flags(cells).wrapping_mul(0x0102_0408_1020_4080) >> 56)
}

/// The lowest cell of each row of four along one line.
#[inline]
fn fours(tokens: u64, step: u32) -> u64 {
    let pairs = tokens & (tokens >> step);
    pairs & (pairs >> (2 * step))
}

#[inline]
fn has_four(tokens: u64) -> bool {
    let [up, falling, across, rising] = LINES;
    fours(tokens, up) | fours(tokens, falling) | fours(tokens, across) | fours(tokens, rising) != 0
}

/// The empty cells that would complete a four.
#[inline]
fn threats(tokens: u64, all: u64) -> u64 {
    let along = |step: u32| {
        let (before, after) = (tokens << step & tokens << (2 * step), tokens >> step & tokens >> (2 * step));
        before & (tokens << (3 * step) | tokens >> step) | after & (tokens >> (3 * step) | tokens << step)
    };
    (tokens << 1 & tokens << 2 & tokens << 3 | along(7) | along(8) | along(9)) & (BOARD ^ all)
}

impl Game for ConnectFour {
    type State = Board;

    fn start(&self) -> Board {
        Board { mine: 0, all: 0, plies: 0, is_won: false }
    }

    #[inline]
    fn mover(&self, board: &Board) -> Seat {
        board.mover()
    }

    #[inline]
    fn outcome(&self, board: &Board) -> Option<Outcome> {
        if board.is_won {
            Some(Outcome::Won(board.mover().other()))
        } else {
            (board.plies == CELLS).then_some(Outcome::Drawn)
        }
    }

    #[inline]
    fn legal_moves(&self, board: &Board, moves: &mut Vec<Move>) {
        // The site's build, which optimises for size, would not inline `extend`.
        for column in columns(board.playable()) {
            moves.push(Move::at(column));
        }
    }

    #[inline]
    fn is_legal(&self, board: &Board, candidate: Move) -> bool {
        candidate.0 < COLUMNS && board.landing(candidate) != 0
    }

    #[inline]
    fn play(&self, board: &Board, legal: Move) -> Board {
        let cell = board.landing(legal);
        Board {
            mine: board.mine ^ board.all,
            all: board.all | cell,
            plies: board.plies + 1,
            is_won: has_four(board.mine | cell),
        }
    }

    fn moves_made(&self, board: &Board, seat: Seat) -> u32 {
        (u32::from(board.plies) + u32::from(seat == Seat::First)) / 2
    }

    fn most_plies(&self) -> u32 {
        CELLS.into()
    }

    #[inline(always)]
    fn abilities(&self) -> Abilities<'_, Board> {
        Abilities {
            grid: Some(self),
            lines: Some(self),
            symmetry: Some(self),
            numbered_moves: Some(self),
            ..Abilities::NONE
        }
    }
}

impl Notation for ConnectFour {
    fn name(&self, named: Move) -> String {
        (named.0 + 1).to_string()
    }
}

impl Tactics for ConnectFour {
    #[inline]
    fn would_win(&self, board: &Board, seat: Seat, candidate: Move) -> bool {
        let cell = board.landing(candidate);
        cell != 0 && has_four(board.tokens(seat) | cell)
    }

    #[inline]
    fn winning_among(&self, board: &Board, seat: Seat, batch: Batch) -> Bits {
        Bits(batch.places.0 & columns(threats(board.tokens(seat), board.all) & board.playable()).0)
    }

    fn is_centre(&self, candidate: Move) -> bool {
        candidate.0 == COLUMNS / 2
    }
}

impl HasGrid<Board> for ConnectFour {
    fn columns(&self) -> u8 {
        COLUMNS as u8
    }

    fn rows(&self) -> u8 {
        ROWS as u8
    }

    #[inline]
    fn owner(&self, board: &Board, cell: Cell) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|seat| Bits(board.tokens(*seat)).contains((8 * cell.column + cell.row) as usize))
    }

    fn landing(&self, board: &Board, candidate: Move) -> Option<Cell> {
        let place = Bits(board.landing(candidate)).next()? as i32;
        Some(Cell { column: place / 8, row: place % 8 })
    }

    fn column_of(&self, candidate: Move) -> Option<i32> {
        Some(candidate.0.into())
    }
}

impl HasLines for ConnectFour {
    fn lines(&self) -> &Lines {
        static ALL: LazyLock<Lines> = LazyLock::new(|| {
            Lines::new(COLUMNS as u8, ROWS as u8, 4, &[Axis::Up, Axis::Falling, Axis::Across, Axis::Rising])
        });
        &ALL
    }
}

impl HasSymmetry<Board> for ConnectFour {
    fn mirrors(&self) -> usize {
        2
    }

    fn mirrored(&self, mirror: usize, original: Move) -> Move {
        if mirror == 0 { original } else { Move(COLUMNS - 1 - original.0) }
    }

    fn is_symmetric(&self, board: &Board, _: usize) -> bool {
        [board.mine, board.all].iter().all(|cells| cells.swap_bytes() >> 8 == *cells)
    }
}

impl HasNumberedMoves<Board> for ConnectFour {
    #[inline]
    fn code_count(&self) -> usize {
        COLUMNS.into()
    }

    #[inline]
    fn legal_from(&self, board: &Board, _: Move) -> Bits {
        columns(board.playable())
    }
}

impl OpenGame for ConnectFour {
    #[inline(always)]
    fn playout(&self, board: Board, chance: &mut Chance, _: &mut Vec<Move>) -> Outcome {
        if let Some(outcome) = self.outcome(&board) {
            return outcome;
        }
        let Board { mut mine, mut all, mut plies, .. } = board;
        loop {
            // One draw serves for several moves: each product's upper half is a column, and its lower half is left over.
            let mut draw = chance.bits();
            for _ in 0..COLUMNS_PER_DRAW {
                let cell = (all + BOTTOM) & column(Move::at(chance::scaled(draw, COLUMNS.into())));
                draw = draw.wrapping_mul(COLUMNS.into());
                // Drawing again for a full column is cheaper than listing the open ones.
                if cell == 0 {
                    continue;
                }
                if has_four(mine | cell) {
                    return Outcome::Won(Seat::BOTH[usize::from(plies & 1)]);
                }
                mine ^= all;
                all |= cell;
                plies += 1;
                if plies == CELLS {
                    return Outcome::Drawn;
                }
            }
        }
    }
}

impl Coached for ConnectFour {}
