//! The opening book: one best move for each early position that a player who follows it can meet.
//!
//! After the line with its format, each line of `book.txt` is the moves so far (`-` for none), the move to play and the
//! score.

use std::collections::{HashMap, HashSet};
use std::io::{ErrorKind, Read};
use std::sync::LazyLock;

use super::super::{Board, CELLS, ConnectFour};
use super::FourSolver;
use super::search::key;
use crate::base::format::{self, FORMAT};
use crate::base::job::{self, Job};
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::game::{Game, Move, Playthrough, Rules};

const HEADER: &str = "format ";
const MEGABYTES: usize = 32;

#[derive(Default)]
pub struct Book(HashMap<u64, (Move, i32)>);

/// A position and its mirror image share an entry. This turns a move from the one's side to the other's.
fn as_filed(board: &Board, column: Move) -> Move {
    if key(board.mine, board.all) == board.mine + board.all { column } else { Move(6 - column.0) }
}

fn board_after(moves: &[Move]) -> Board {
    *Playthrough::after(&ConnectFour, moves).state()
}

impl Book {
    pub fn bundled() -> &'static Self {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::parse(include_str!("book.txt")).expect("the book is valid"));
        &BOOK
    }

    /// Fails with the number of a line, and what is wrong with it.
    fn parse(content: &str) -> Result<Self, (u32, Text)> {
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

    fn insert(&mut self, board: &Board, best: Move, score: i32) {
        self.0.insert(key(board.mine, board.all), (as_filed(board, best), score));
    }

    pub fn get(&self, board: &Board) -> Option<(Move, i32)> {
        self.0.get(&key(board.mine, board.all)).map(|(best, score)| (as_filed(board, *best), *score))
    }

    /// The distinct positions after the book's move, if it has one, and any reply.
    fn next_turns(&self, lines: &[Vec<Move>]) -> Vec<Vec<Move>> {
        let (mut seen, mut next) = (HashSet::new(), Vec::new());
        for line in lines {
            let line: Vec<Move> =
                line.iter().copied().chain(self.get(&board_after(line)).map(|(best, _)| best)).collect();
            for reply in ConnectFour.position(&line).legal {
                let line = [&line[..], &[reply]].concat();
                let board = board_after(&line);
                if ConnectFour.outcome(&board).is_none() && seen.insert(key(board.mine, board.all)) {
                    next.push(line);
                }
            }
        }
        next
    }
}

/// Adds to the file until it holds every position of up to `plies` plies, for either seat. Returns how many it holds.
pub fn build_book(path: &Location, plies: usize, megabytes: usize, job: &Job) -> Result<usize> {
    let failed = |error| Problem::cannot_write(path, &error);
    let mut file = path.lock().and_then(|file| file.ok_or(ErrorKind::ResourceBusy.into())).map_err(failed)?;
    let mut bytes = Vec::new();
    let most = MEGABYTES << 20;
    (&mut file).take(most as u64 + 1).read_to_end(&mut bytes).map_err(|error| Problem::cannot_read(path, &error))?;
    if bytes.len() > most {
        return Err(Problem::with_file(path, text!("file-over-megabytes", limit = MEGABYTES)).into());
    }
    let content = String::from_utf8_lossy(&bytes);
    // A killed run may have left half a line.
    let (whole, half) = content.split_at(content.rfind('\n').map_or(0, |end| end + 1));
    let refusal = |(line, message)| Problem::error(&path.to_string(), Some(line), message);
    let mut book = Book::parse(whole).map_err(refusal)?;
    if half.contains(|letter| !"0123456789 -".contains(letter)) {
        return Err(refusal((whole.lines().count() as u32 + 1, text!("not-a-book"))).into());
    }
    file.truncate(whole.len() as u64).map_err(failed)?;
    if whole.is_empty() {
        file.append(format!("{HEADER}{FORMAT}\n").as_bytes()).map_err(failed)?;
    }
    let solver = FourSolver { megabytes, ..FourSolver::new(false) };
    let mut turns = [vec![Vec::new()], Book::default().next_turns(&[Vec::new()])];
    for ply in 0..=plies {
        let missing: Vec<&Vec<Move>> =
            turns[ply % 2].iter().filter(|line| book.get(&board_after(line)).is_none()).collect();
        let mut written = Ok(());
        job.announce(missing.len() as u64);
        let hire =
            || |index: usize| (missing[index], job::finish(solver.best_and_score(&board_after(missing[index]), job)));
        job::finish(job.run_in_order(0..missing.len(), hire, |(line, solved): (&Vec<Move>, _)| {
            let Some((best, score)) = solved else { return false };
            let moves = if line.is_empty() { "-".to_owned() } else { ConnectFour.names(line).concat() };
            written = file.append(format!("{moves} {} {score}\n", ConnectFour.name(best)).as_bytes());
            book.insert(&board_after(line), best, score);
            job.advance(1);
            written.is_ok()
        }));
        written.map_err(failed)?;
        if job.is_cancelled() {
            break;
        }
        turns[ply % 2] = book.next_turns(&turns[ply % 2]);
    }
    Ok(book.0.len())
}
