//! `playgraph solve`, and the commands that build the bundled book and exams.

use std::io::{self, Write};

use serde_json::json;

use super::arguments::{GameArgument, Options};
use super::terminal::finish_with_progress;
use crate::arena::analysis::exam;
use crate::base::encoding;
use crate::base::job::{Job, finish};
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, say, text};
use crate::engine::game::Move;
use crate::games::catalog::{self, AnyGame};

const GAME: &str = "connect-four";
const LINE_BYTES: usize = 1000;
/// Later bad lines are only counted.
const MOST_PROBLEMS: usize = 100;

/// Answers each line as it comes. A bad line is reported at the end, and holds up no other.
pub fn solve(uses_book: bool) -> Result<()> {
    let game = catalog::game(GAME)?;
    let oracle = game.book.as_ref().ok_or_else(no_book)?.new_oracle(uses_book);
    let mut out = io::stdout().lock();
    let mut reader = LineReader::default();
    let mut problems = Vec::new();
    let mut bad_lines: usize = 0;
    for (number, line) in (1u64..).zip(encoding::lines(io::stdin().lock(), LINE_BYTES)) {
        let line = line.map_err(|error| Problem::cannot_read("stdin", &error))?;
        let moves = match line.and_then(|line| reader.read(&game, &line)) {
            Ok(Some(moves)) => moves,
            Ok(None) => continue,
            Err(message) => {
                bad_lines += 1;
                if bad_lines <= MOST_PROBLEMS {
                    problems.push(Problem::error("stdin", u32::try_from(number).ok(), message));
                }
                continue;
            }
        };
        let score = finish(oracle.perfect_score(&moves, &Job::default())).unwrap_or_default();
        match writeln!(out, "{}", answer_line(&game, &moves, score)) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => break,
            written => written.map_err(|error| Problem::cannot_write("stdout", &error))?,
        }
    }
    if bad_lines > MOST_PROBLEMS {
        problems.push(Problem::error("stdin", None, text!("solve-more-bad-lines", count = bad_lines - MOST_PROBLEMS)));
    }
    Error::unless_none(problems)
}

fn no_book() -> Text {
    text!("no-solver")
}

fn answer_line(game: &AnyGame, moves: &[Move], score: i32) -> String {
    if moves.is_empty() { format!("- {score}") } else { format!("{} {score}", game.rules.names(moves).concat()) }
}

/// Reads positions, also from the command's own output.
#[derive(Default)]
struct LineReader {
    /// `7 2` is two moves, unless an earlier line came with a score.
    has_scores: bool,
}

impl LineReader {
    /// `None` for a blank line. A dash is the empty board.
    fn read(&mut self, game: &AnyGame, line: &str) -> Result<Option<Vec<Move>>, Text> {
        let typed = self.without_score(line);
        if typed.trim() == "-" {
            return Ok(Some(Vec::new()));
        }
        let moves = game.rules.read_moves(typed)?;
        Ok(if moves.is_empty() { None } else { Some(moves) })
    }

    fn without_score<'a>(&mut self, line: &'a str) -> &'a str {
        let [moves, score] = line.split_whitespace().collect::<Vec<_>>()[..] else { return line };
        let Ok(score) = score.parse::<i32>() else { return line };
        if moves.contains(',') {
            return line;
        }
        self.has_scores |= moves.len() > 1 || moves == "-" || score <= 0;
        if self.has_scores { moves } else { line }
    }
}

pub fn book(out: &Location, plies: u8, megabytes: u16, options: &Options) -> Result<()> {
    let book = catalog::game(GAME)?.book.clone().ok_or_else(no_book)?;
    let positions =
        finish_with_progress(options, async |job| book.build(out, plies.into(), megabytes.into(), job).await)?;
    options.answer(|| json!({"positions": positions}), || say!("book-built", positions = positions))
}

pub fn exam(game: &GameArgument, count: usize, options: &Options) -> Result<()> {
    let game = game.read(None)?;
    let positions = finish_with_progress(options, async |job| exam::generate(&game, count, options.seed(), job).await)?;
    let Some(positions) = positions else { return Ok(()) };
    let lines = exam::to_lines(&game, &positions);
    options.answer(|| json!({"lines": lines.lines().collect::<Vec<_>>()}), || lines.clone())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::cases;

    proptest! {
        #![proptest_config(cases(64))]

        /// No game of six moves fills a column, or ends.
        #[test]
        fn the_output_can_be_read_again(positions in vec((vec(0..7u16, 0..=6), -18..=18), 1..6)) {
            let game = catalog::game(GAME).unwrap();
            let mut reader = LineReader::default();
            prop_assert_eq!(reader.read(&game, "7 2"), Ok(Some(vec![Move(6), Move(1)])));
            prop_assert_eq!(reader.read(&game, "- 1"), Ok(Some(Vec::new())));
            for (columns, score) in positions {
                let moves: Vec<Move> = columns.into_iter().map(Move).collect();
                prop_assert_eq!(reader.read(&game, &answer_line(&game, &moves, score)), Ok(Some(moves)));
                prop_assert_eq!(reader.read(&game, " "), Ok(None));
            }
        }
    }
}
