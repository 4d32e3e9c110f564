//! `playgraph solve`, and the commands that build the bundled book and exams.

use std::io::{self, Write};

use serde_json::json;

use super::arguments::{GameArgument, Options};
use super::terminal::with_progress;
use crate::arena::analysis::exam;
use crate::base::encoding;
use crate::base::job::Job;
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::games::catalog;

const LINE_BYTES: usize = 1000;
/// Later bad lines are only counted.
const MOST_PROBLEMS: usize = 100;

/// Answers each line as it comes. A bad line is reported at the end, and holds up no other.
pub fn solve(uses_book: bool) -> Result<()> {
    let (game, oracle) = (catalog::game("connect-four")?, catalog::connect_four_oracle(uses_book));
    let (mut problems, mut out, mut has_scores) = (Vec::new(), io::stdout().lock(), false);
    let mut bad_lines: usize = 0;
    for (number, line) in (1u64..).zip(encoding::lines(io::stdin().lock(), LINE_BYTES)) {
        let moves = match line.map_err(|error| Problem::cannot_read("stdin", &error))? {
            Ok(line) => match game.rules.read_moves(without_score(&line, &mut has_scores)) {
                Ok(moves) if moves.is_empty() && !line.trim().starts_with('-') => continue,
                moves => moves,
            },
            Err(too_long) => Err(too_long),
        };
        let moves = match moves {
            Ok(moves) => moves,
            Err(message) => {
                bad_lines += 1;
                if bad_lines <= MOST_PROBLEMS {
                    problems.push(Problem::error("stdin", u32::try_from(number).ok(), message));
                }
                continue;
            }
        };
        let score = oracle.score(&moves, &Job::default()).unwrap_or_default();
        let names = if moves.is_empty() { "-".to_owned() } else { game.rules.names(&moves).concat() };
        match writeln!(out, "{names} {score}") {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written.map_err(|error| Problem::cannot_write("stdout", &error))?,
        }
    }
    if bad_lines > MOST_PROBLEMS {
        problems.push(Problem::error("stdin", None, text!("solve-more-bad-lines", count = bad_lines - MOST_PROBLEMS)));
    }
    Error::unless_none(problems)
}

/// Lets the command read its own output. `7 2` is two moves, unless an earlier line came with a score.
fn without_score<'a>(line: &'a str, has_scores: &mut bool) -> &'a str {
    let moves = match line.split_whitespace().collect::<Vec<_>>()[..] {
        [moves, score]
            if !moves.contains(',')
                && let Ok(score) = score.parse::<i32>() =>
        {
            *has_scores |= moves.len() > 1 || moves == "-" || score <= 0;
            if *has_scores { moves } else { line }
        }
        _ => line,
    };
    if moves.trim() == "-" { "" } else { moves }
}

pub fn book(out: &Location, plies: u8, megabytes: u16, options: &Options) -> Result<()> {
    let positions = with_progress(options, |job| catalog::build_book(out, plies.into(), megabytes.into(), job))?;
    options.answer(|| json!({"positions": positions}), || say!("book-built", positions = positions))
}

pub fn exam(game: &GameArgument, positions: usize, options: &Options) -> Result<()> {
    let game = game.read(None)?;
    let questions = with_progress(options, |job| exam::generate(&game, positions, options.seed(), job))?;
    let lines = exam::to_lines(&game, &questions);
    options.answer(|| json!({"lines": lines.lines().collect::<Vec<_>>()}), || lines.clone())
}
