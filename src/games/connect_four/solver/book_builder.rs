//! Writes an opening book, and goes on with one that was begun.

use std::collections::HashSet;
use std::io::{ErrorKind, Read};

use super::FourSolver;
use super::book::{Book, HEADER, board_after};
use super::search::key;
use crate::base::format::FORMAT;
use crate::base::job::Job;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::game::{Game, Move, Rules};
use crate::games::connect_four::ConnectFour;

const MEGABYTES: usize = 32;

/// Adds to the file until it holds every position of up to `plies` plies, for either seat. Returns how many it holds.
pub async fn build_book(path: &Location, plies: usize, megabytes: usize, job: &Job) -> Result<usize> {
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
    let mut turns = [vec![Vec::new()], next_turns(&Book::default(), &[Vec::new()])];
    for ply in 0..=plies {
        let missing: Vec<&Vec<Move>> =
            turns[ply % 2].iter().filter(|line| book.get(&board_after(line)).is_none()).collect();
        let mut written = Ok(());
        job.announce(missing.len() as u64);
        let new_worker =
            || async |index: usize| (missing[index], solver.best_and_score(&board_after(missing[index]), job).await);
        job.run_in_order(0..missing.len(), new_worker, |(line, solved): (&Vec<Move>, _)| {
            let Some((best, score)) = solved else { return false };
            let moves = if line.is_empty() { "-".to_owned() } else { ConnectFour.names(line).concat() };
            written = file.append(format!("{moves} {} {score}\n", ConnectFour.name(best)).as_bytes());
            book.insert(&board_after(line), best, score);
            job.advance(1);
            written.is_ok()
        })
        .await;
        written.map_err(failed)?;
        if job.is_cancelled() {
            break;
        }
        turns[ply % 2] = next_turns(&book, &turns[ply % 2]);
    }
    Ok(book.len())
}

/// The distinct positions after the book's move, if it has one, and any reply.
fn next_turns(book: &Book, lines: &[Vec<Move>]) -> Vec<Vec<Move>> {
    let mut seen = HashSet::new();
    let mut next = Vec::new();
    for line in lines {
        let line: Vec<Move> = line.iter().copied().chain(book.get(&board_after(line)).map(|(best, _)| best)).collect();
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
