//! Output: answers, tables and progress.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use super::arguments::Options;
use crate::arena::report::tables::Table;
use crate::base::job::Job;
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

pub fn aligned(table: &Table) -> String {
    let rows = || [&table.head].into_iter().chain(&table.rows);
    let width = |column: usize| rows().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..table.head.len()).map(width).collect();
    let line = |row: &Vec<String>| {
        let cell = |(column, width): (usize, &usize)| match table.word_columns.contains(&column) {
            true => format!("{:<width$}", row[column]),
            false => format!("{:>width$}", row[column]),
        };
        widths.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n"
    };
    rows().map(line).collect()
}

/// Does the work under a progress bar, which shows only on a terminal and only if the work lasts.
pub fn with_progress<T>(options: &Options, work: impl FnOnce(&Job) -> T) -> T {
    const REFRESH: Duration = Duration::from_millis(100);
    let job = threads::job(options.threads());
    let (finished, wait) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let watched = &job;
        let language = Language::current();
        scope.spawn(move || {
            language.make_current();
            let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {eta}")
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = ProgressBar::no_length();
            while wait.recv_timeout(REFRESH) == Err(mpsc::RecvTimeoutError::Timeout) {
                let (done, total) = watched.progress();
                bar.set_style(if total > 0 { style.clone() } else { ProgressStyle::default_spinner() });
                bar.set_message(if watched.searched() > 0 {
                    watched.search_in_words().to_string()
                } else {
                    String::new()
                });
                bar.update(|state| {
                    state.set_len(total);
                    state.set_pos(done);
                });
            }
            bar.finish_and_clear();
        });
        let _finished_when_dropped = finished;
        work(&job)
    })
}
