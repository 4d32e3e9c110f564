//! Solves connect-four exactly.

mod book;
mod parity;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

pub use book::build_book;

use super::{Board, CELLS, ConnectFour, columns, threats};
use crate::base::job::Job;
use crate::engine::game::{Game, Move, Outcome};
use crate::engine::search::solver::Solver;
use book::Book;
use search::{Node, Search};
use table::Table;

/// Small enough for a school computer. It is set aside only when something is solved.
const MEGABYTES: usize = 64;
/// Among equally good moves, the first of these is played.
const FROM_CENTRE: [u16; 7] = [3, 2, 4, 1, 5, 0, 6];

pub struct FourSolver {
    megabytes: usize,
    table: OnceLock<Table>,
    uses_book: bool,
}

impl FourSolver {
    pub fn new(uses_book: bool) -> Self {
        Self { megabytes: MEGABYTES, table: OnceLock::new(), uses_book }
    }

    fn in_book(&self, board: &Board) -> Option<(Move, i32)> {
        self.uses_book.then(Book::bundled)?.get(board)
    }

    /// A result of `goal` or more is a lower bound on the score, and any other an upper bound.
    fn test(&self, board: &Board, goal: i32, job: &Job) -> Option<i32> {
        let (plies, cells) = (i32::from(board.plies), i32::from(CELLS));
        match ConnectFour.outcome(board) {
            Some(Outcome::Drawn) => return Some(0),
            Some(Outcome::Won(_)) => return Some(-(cells + 2 - plies) / 2),
            None if threats(board.mine, board.all) & board.playable() != 0 => return Some((cells + 1 - plies) / 2),
            None if let Some((_, score)) = self.in_book(board) => return Some(score),
            None => {}
        }
        let node = Node { mine: board.mine, all: board.all, threats: threats(board.mine ^ board.all, board.all) };
        Search::new(self.table.get_or_init(|| Table::new(self.megabytes)), job).test(node, plies, goal)
    }

    fn best_and_score(&self, board: &Board, job: &Job) -> Option<(Move, i32)> {
        if let Some(known) = self.in_book(board) {
            return Some(known);
        }
        let score = self.score(board, job)?;
        Some((self.first_to_reach(board, score, job)?, score))
    }

    fn first_to_reach(&self, board: &Board, score: i32, job: &Job) -> Option<Move> {
        for candidate in FROM_CENTRE.map(Move).into_iter().filter(|candidate| ConnectFour.is_legal(board, *candidate)) {
            if self.test(&ConnectFour.play(board, candidate), 1 - score, job)? <= -score {
                return Some(candidate);
            }
        }
        None
    }
}

impl Solver<ConnectFour> for FourSolver {
    fn score(&self, board: &Board, job: &Job) -> Option<i32> {
        let mut most = (i32::from(CELLS - board.plies) + 2) / 2;
        let mut least = -most;
        while least < most {
            // Quick wins are quick to find or to rule out, so the tests close in on a draw from both sides.
            let guess = match least + (most - least) / 2 {
                middle if middle <= 0 && least / 2 < middle => least / 2,
                middle if middle >= 0 => middle.max(most / 2),
                middle => middle,
            };
            match self.test(board, guess + 1, job)? {
                bound if bound > guess => least = bound,
                bound => most = bound,
            }
        }
        Some(least)
    }

    fn sign(&self, board: &Board, job: &Job) -> Option<i32> {
        Some(match self.test(board, 1, job)? {
            1.. => 1,
            0 if self.test(board, 0, job)? >= 0 => 0,
            _ => -1,
        })
    }

    fn good_move(&self, board: &Board, job: &Job) -> Option<Move> {
        let winning = columns(threats(board.mine, board.all) & board.playable()).next().map(Move::at);
        match (winning.or(self.in_book(board).map(|(best, _)| best)), self.sign(board, job)?) {
            (Some(known), _) => Some(known),
            (None, sign) => self.first_to_reach(board, if sign < 0 { -i32::from(CELLS) / 2 } else { sign }, job),
        }
    }

    fn best_moves(&self, board: &Board, job: &Job) -> Option<Vec<Move>> {
        self.best_and_score(board, job).map(|(best, _)| vec![best])
    }
}
