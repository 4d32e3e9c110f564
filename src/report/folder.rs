//! The folder that a tournament's results are written to.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;

use super::json::{GameLine, fingerprint, header_json};
use super::{Dialect, csv, html, results_json};
use crate::base::problem::{Problem, Result};
use crate::base::store;
use crate::base::text::text;
use crate::player::Record;
use crate::tournament::{Lineup, Results, Setup};

const RESULTS: &str = "results.json";
const GAMES: &str = "games.jsonl";

pub struct Folder<'a> {
    path: PathBuf,
    setup: &'a Setup,
    lineup: &'a Lineup,
    games: File,
}

impl<'a> Folder<'a> {
    /// Refuses a folder with another tournament's results, unless told to `overwrite`.
    pub fn open(path: &Path, setup: &'a Setup, lineup: &'a Lineup, overwrite: bool) -> Result<Self> {
        let (results, games) = (path.join(RESULTS), path.join(GAMES));
        let before = fs::read(&results).ok().and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
        let is_same = before.is_some_and(|before| before["fingerprint"] == fingerprint(setup, lineup));
        if (results.exists() || games.exists()) && !is_same && !overwrite {
            return Err(Problem::with_file(path, text!("results-in-the-way")).into());
        }
        store::write(&results, format!("{:#}\n", header_json(setup, lineup)).as_bytes())?;
        let games = File::create(&games).map_err(|error| store::cannot_write(&games, &error))?;
        Ok(Self { path: path.to_owned(), setup, lineup, games })
    }

    /// Writes at once, so that a killed run keeps these games.
    pub fn add_games(&mut self, records: &[Record]) -> Result<()> {
        let mut lines = Vec::new();
        let written = records.iter().try_for_each(|record| {
            serde_json::to_writer(&mut lines, &GameLine::new(self.setup, self.lineup, record))?;
            lines.write_all(b"\n")
        });
        Ok(written
            .and_then(|()| self.games.write_all(&lines))
            .map_err(|error| store::cannot_write(&self.path.join(GAMES), &error))?)
    }

    /// Writes every file that it can: one that is open in a spreadsheet holds up no other.
    pub fn finish(self, results: &Results, dialect: Dialect) -> Result<()> {
        let files: [(&str, io::Result<Vec<u8>>); 3] = [
            (RESULTS, Ok(format!("{:#}\n", results_json(results)).into_bytes())),
            ("standings.csv", csv::standings(results, dialect)),
            ("report.html", Ok(html::page(results).into_bytes())),
        ];
        let save = |(name, content): (&str, io::Result<Vec<u8>>)| {
            let path = self.path.join(name);
            content
                .map_err(|error| store::cannot_write(&path, &error))
                .and_then(|content| store::write(&path, &content))
                .err()
        };
        let problems: Vec<Problem> = files.into_iter().filter_map(save).collect();
        if problems.is_empty() { Ok(()) } else { Err(problems.into()) }
    }
}
