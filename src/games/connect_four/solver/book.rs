//! The opening book: one best move for each early position that a player who follows it can meet.
//!
//! After the line with its format, each line of `book.txt` is the moves so far (`-` for none), the move to play and the
//! score.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::super::{Board, CELLS, ConnectFour};
use super::search::key;
use crate::base::format;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Playthrough, Rules};

pub const HEADER: &str = "format ";

#[derive(Default)]
pub struct Book(HashMap<u64, (Move, i32)>);

/// A position and its mirror image share an entry. This turns a move from the one's side to the other's.
fn as_filed(board: &Board, column: Move) -> Move {
    if key(board.mine, board.all) == board.mine + board.all { column } else { Move(6 - column.0) }
}

pub fn board_after(moves: &[Move]) -> Board {
    *Playthrough::after(&ConnectFour, moves).state()
}

impl Book {
    pub fn bundled() -> &'static Self {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::parse(include_str!("book.txt")).expect("the book is valid"));
        &BOOK
    }

    /// Fails with the number of a line, and what is wrong with it.
    pub fn parse(content: &str) -> Result<Self, (u32, Text)> {
        let mut book = Self::default();
        for (number, line) in (1u32..).zip(content.lines()) {
            match line.strip_prefix(HEADER).and_then(|found| found.parse().ok()) {
                Some(found) => format::check(Some(found)).map_err(|message| (number, message))?,
                None => book.read_line(line).ok_or_else(|| (number, text!("not-a-book")))?,
            }
        }
        Ok(book)
    }

    fn read_line(&mut self, line: &str) -> Option<()> {
        let (moves, score) = line.trim_start_matches('-').rsplit_once(' ')?;
        let moves = ConnectFour.read_moves(&moves.replace(' ', "")).ok()?;
        let (best, before) = moves.split_last()?;
        let score = score.parse::<i32>().ok().filter(|score| score.unsigned_abs() <= u32::from(CELLS) / 2)?;
        self.insert(&board_after(before), *best, score);
        Some(())
    }

    pub fn insert(&mut self, board: &Board, best: Move, score: i32) {
        self.0.insert(key(board.mine, board.all), (as_filed(board, best), score));
    }

    pub fn get(&self, board: &Board) -> Option<(Move, i32)> {
        self.0.get(&key(board.mine, board.all)).map(|(best, score)| (as_filed(board, *best), *score))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }
}
