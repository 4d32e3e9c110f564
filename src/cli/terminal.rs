//! Output: answers, tables and progress.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use super::arguments::Options;
use crate::arena::report::tables::Table;
use crate::base::job::{Job, finish};
use crate::base::problem::{Problem, Result};
use crate::base::text::Language;
use crate::native::threads;

impl Options {
    /// Prints one of the two forms.
    pub fn answer(&self, json: impl FnOnce() -> Value, words: impl FnOnce() -> String) -> Result<()> {
        print(&if self.json { json().to_string() } else { words() })
    }
}

/// A reader that has gone away, as `head` does, is no error.
pub fn print(answer: &str) -> Result<()> {
    match writeln!(io::stdout(), "{}", answer.trim_end()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(Problem::cannot_write("stdout", &error).into()),
        _ => Ok(()),
    }
}

/// Ends each with a line break.
pub fn lines(lines: impl IntoIterator<Item = impl Display>) -> String {
    lines.into_iter().map(|line| format!("{line}\n")).collect()
}

/// Words stand to the left of their column, and numbers to the right.
pub fn aligned(table: &Table) -> String {
    let rows = || [&table.head].into_iter().chain(&table.rows);
    let width = |column: usize| rows().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table.head.len()).map(width).collect();
    lines(rows().map(|row| {
        let mut line = String::new();
        for (column, (cell, width)) in row.iter().zip(&widths).enumerate() {
            if table.word_columns.contains(&column) {
                line += &format!("{cell:<width$}  ");
            } else {
                line += &format!("{cell:>width$}  ");
            }
        }
        line.trim_end().to_owned()
    }))
}

/// Runs long work to its end under a progress bar, which shows only on a terminal and only if the work lasts.
pub fn finish_with_progress<T>(options: &Options, work: impl AsyncFnOnce(&Job) -> T) -> T {
    let job = &threads::job(options.threads());
    let language = Language::current();
    std::thread::scope(|scope| {
        let (_ends_when_dropped, ended) = mpsc::channel();
        scope.spawn(move || {
            language.make_current();
            show_progress(job, &ended);
        });
        finish(work(job))
    })
}

fn show_progress(job: &Job, ended: &mpsc::Receiver<()>) {
    const REFRESH: Duration = Duration::from_millis(100);
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::no_length();
    while ended.recv_timeout(REFRESH) == Err(mpsc::RecvTimeoutError::Timeout) {
        let (done, total) = job.progress();
        bar.set_style(if total > 0 { style.clone() } else { ProgressStyle::default_spinner() });
        if job.searched() > 0 {
            bar.set_message(job.search_in_words().to_string());
        }
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
    }
    bar.finish_and_clear();
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::cases;

    proptest! {
        #![proptest_config(cases(64))]

        #[test]
        fn a_table_keeps_its_cells_and_ends_its_numbers_in_one_column(
            rows in vec(("[a-zäß€]{1,9}", any::<i16>()), 0..6),
        ) {
            let rows = rows.into_iter().map(|(word, number)| vec![word, number.to_string()]).collect();
            let table = Table { head: vec!["Name".to_owned(), "%".to_owned()], faces: Vec::new(), word_columns: &[0], rows };
            let shown = aligned(&table);
            let width = shown.lines().next().unwrap().chars().count();
            prop_assert_eq!(shown.lines().count(), 1 + table.rows.len());
            for (line, row) in shown.lines().skip(1).zip(&table.rows) {
                prop_assert!(line.starts_with(&row[0]) && line.chars().count() == width, "{shown}");
                prop_assert_eq!(&line.split_whitespace().collect::<Vec<_>>(), row);
            }
        }
    }
}
