//! Solves connect-four exactly.

mod book;
pub mod book_builder;
mod parity;
mod search;
mod table;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use super::{Board, CELLS, ConnectFour, columns, threats};
use crate::base::job::Job;
use crate::engine::game::{Game, Move, Outcome};
use crate::engine::search::Sliced;
use crate::engine::search::solver::Solver;
use book::Book;
use search::{Node, Test};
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
    async fn test(&self, board: &Board, goal: i32, job: &Job) -> Option<i32> {
        let plies = i32::from(board.plies);
        let cells = i32::from(CELLS);
        match ConnectFour.outcome(board) {
            Some(Outcome::Drawn) => return Some(0),
            Some(Outcome::Won(_)) => return Some(-(cells + 2 - plies) / 2),
            None if threats(board.mine, board.all) & board.playable() != 0 => return Some((cells + 1 - plies) / 2),
            None if let Some((_, score)) = self.in_book(board) => return Some(score),
            None => {}
        }
        let node = Node { mine: board.mine, all: board.all, threats: threats(board.mine ^ board.all, board.all) };
        Test { node, plies, goal }.run(self.table.get_or_init(|| Table::new(self.megabytes)), job).await
    }

    async fn best_and_score(&self, board: &Board, job: &Job) -> Option<(Move, i32)> {
        if let Some(known) = self.in_book(board) {
            return Some(known);
        }
        let score = self.score(board, job).await?;
        Some((self.first_to_reach(board, score, job).await?, score))
    }

    async fn first_to_reach(&self, board: &Board, score: i32, job: &Job) -> Option<Move> {
        for candidate in FROM_CENTRE.map(Move) {
            if ConnectFour.is_legal(board, candidate)
                && self.test(&ConnectFour.play(board, candidate), 1 - score, job).await? <= -score
            {
                return Some(candidate);
            }
        }
        None
    }
}

impl Solver<ConnectFour> for FourSolver {
    fn score<'a>(&'a self, board: &'a Board, job: &'a Job) -> Sliced<'a, Option<i32>> {
        Box::pin(async {
            let mut most = (i32::from(CELLS - board.plies) + 2) / 2;
            let mut least = -most;
            while least < most {
                // Quick wins are quick to find or to rule out, so the tests close in on a draw from both sides.
                let guess = match least + (most - least) / 2 {
                    middle if middle <= 0 && least / 2 < middle => least / 2,
                    middle if middle >= 0 => middle.max(most / 2),
                    middle => middle,
                };
                match self.test(board, guess + 1, job).await? {
                    bound if bound > guess => least = bound,
                    bound => most = bound,
                }
            }
            Some(least)
        })
    }

    fn optimal_moves<'a>(&'a self, board: &'a Board, job: &'a Job) -> Sliced<'a, Option<Vec<Move>>> {
        Box::pin(async { self.best_and_score(board, job).await.map(|(best, _)| vec![best]) })
    }

    fn sign<'a>(&'a self, board: &'a Board, job: &'a Job) -> Sliced<'a, Option<i32>> {
        Box::pin(async {
            let bound = self.test(board, 1, job).await?;
            if bound >= 1 {
                return Some(1);
            }
            let is_draw = bound == 0 && self.test(board, 0, job).await? >= 0;
            Some(if is_draw { 0 } else { -1 })
        })
    }

    fn good_move<'a>(&'a self, board: &'a Board, job: &'a Job) -> Sliced<'a, Option<Move>> {
        Box::pin(async {
            if let Some(winning) = columns(threats(board.mine, board.all) & board.playable()).next() {
                return Some(Move::at(winning));
            }
            if let Some((best, _)) = self.in_book(board) {
                return Some(best);
            }
            let sign = self.sign(board, job).await?;
            let least_score = if sign < 0 { -i32::from(CELLS) / 2 } else { sign };
            self.first_to_reach(board, least_score, job).await
        })
    }
}
