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
mod picture;
pub mod solver;

use std::sync::LazyLock;

use crate::base::chance::Chance;
use crate::engine::coach::Coached;
use crate::engine::game::{Cells, Game, Move, MoveSet, OpenGame, Outcome, Seat};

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
fn columns(cells: u64) -> MoveSet {
    // The product gathers the seven flags in its top byte.
    MoveSet(flags(cells).wrapping_mul(0x0102_0408_1020_4080) >> 56)
}

/// The lowest cell of each row of four along one line.
#[inline]
fn fours(tokens: u64, step: u32) -> u64 {
    let pairs = tokens & (tokens >> step);
    pairs & (pairs >> (2 * step))
}

#[inline]
fn has_four(tokens: u64) -> bool {
    LINES.iter().fold(0, |found, step| found | fours(tokens, *step)) != 0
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
        match board.is_won {
            true => Some(Outcome::Won(board.mover().other())),
            false => (board.plies == CELLS).then_some(Outcome::Drawn),
        }
    }

    #[inline]
    fn legal_moves(&self, board: &Board, moves: &mut Vec<Move>) {
        moves.extend(columns(board.playable()).map(Move::at));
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

    #[inline]
    fn would_win(&self, board: &Board, seat: Seat, candidate: Move) -> bool {
        let cell = board.landing(candidate);
        cell != 0 && has_four(board.tokens(seat) | cell)
    }

    fn is_centre(&self, candidate: Move) -> bool {
        candidate.0 == COLUMNS / 2
    }

    fn move_name(&self, named: Move) -> String {
        (named.0 + 1).to_string()
    }

    fn mirrors(&self) -> usize {
        2
    }

    fn rows(&self) -> &[u64] {
        static ALL: LazyLock<Vec<u64>> = LazyLock::new(|| {
            let along = |step: u32| {
                MoveSet(fours(BOARD, step))
                    .map(move |first| (0..4).map(|place| 1 << (first as u32 + place * step)).sum())
            };
            LINES.into_iter().flat_map(along).collect()
        });
        &ALL
    }

    fn longest_game(&self) -> u32 {
        CELLS.into()
    }

    fn cells(&self, board: &Board, candidate: Move) -> Cells {
        let landing = MoveSet(board.landing(candidate)).next().map(|place| (place as u8 / 8, place as u8 % 8));
        Cells { columns: COLUMNS as u8, rows: ROWS as u8, tokens: Seat::BOTH.map(|seat| board.tokens(seat)), landing }
    }

    #[inline]
    fn move_set(&self, board: &Board) -> Option<MoveSet> {
        Some(columns(board.playable()))
    }

    #[inline]
    fn winning_among(&self, board: &Board, seat: Seat, moves: MoveSet) -> MoveSet {
        MoveSet(moves.0 & columns(threats(board.tokens(seat), board.all) & board.playable()).0)
    }
}

impl OpenGame for ConnectFour {
    fn mirrored(&self, mirror: usize, original: Move) -> Move {
        if mirror == 0 { original } else { Move(COLUMNS - 1 - original.0) }
    }

    fn is_symmetric(&self, board: &Board, _: usize) -> bool {
        [board.mine, board.all].iter().all(|cells| cells.swap_bytes() >> 8 == *cells)
    }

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
                let product = u128::from(draw) * u128::from(COLUMNS);
                draw = product as u64;
                let cell = (all + BOTTOM) & column(Move((product >> 64) as u16));
                // Drawing again for a full column is cheaper than listing the open ones.
                if cell == 0 {
                    continue;
                }
                if has_four(mine | cell) {
                    return Outcome::Won(Seat::BOTH[usize::from(plies & 1)]);
                }
                (mine, all, plies) = (mine ^ all, all | cell, plies + 1);
                if plies == CELLS {
                    return Outcome::Drawn;
                }
            }
        }
    }
}

impl Coached for ConnectFour {}
