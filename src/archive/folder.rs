//! A results folder while its tournament runs.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::games::{self, GAMES, Reader};
use super::json::header_json;
use super::saved::{self, Summary, TOURNAMENT};
use super::{Dialect, ResultsJson, csv};
use crate::base::problem::{Error, Problem, Result};
use crate::base::text::text;
use crate::base::{format, store};
use crate::player::{Fixture, Record};
use crate::tournament::{Ledger, Lineup, Results, Setup};

pub const PAGE: &str = "report.html";
const RESULTS: &str = "results.json";
const STANDINGS: &str = "standings.csv";

pub struct Folder<'a> {
    path: PathBuf,
    setup: &'a Setup,
    lineup: &'a Lineup,
    games: File,
    /// The games of an earlier run, until the first new one is written.
    earlier: Option<Reader<'a>>,
}

impl<'a> Folder<'a> {
    /// Goes on with the same tournament, and refuses another one's folder. `overwrite` starts afresh.
    pub fn open(path: &Path, setup: &'a Setup, lineup: &'a Lineup, overwrite: bool) -> Result<Self> {
        let is_same = match Summary::load(path) {
            Err(problem) if format::is_too_new(&problem.message) && !overwrite => return Err(problem.into()),
            before => before.is_ok_and(|before| before.is_of(setup, lineup)),
        };
        let is_taken = [TOURNAMENT, RESULTS, GAMES, STANDINGS, PAGE].iter().any(|name| path.join(name).exists());
        if is_taken && !is_same && !overwrite {
            return Err(Problem::with_file(path, text!("results-in-the-way")).into());
        }
        let copy = saved::to_json(setup, lineup)?;
        let save_copy = || store::write(&path.join(TOURNAMENT), format!("{copy:#}\n").as_bytes());
        // Games never lie in a folder that does not say whose they are, whenever the run is killed.
        if !is_taken {
            save_copy()?;
        }
        let failed = |error: io::Error| store::cannot_write(&path.join(GAMES), &error);
        let games = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path.join(GAMES))
            .map_err(failed)?;
        if !store::claim(&games) {
            return Err(Problem::with_file(path, text!("results-in-use")).into());
        }
        if overwrite {
            games.set_len(0).map_err(failed)?;
            // One that cannot go now is reported when it cannot be replaced.
            let _ = [STANDINGS, PAGE].map(|stale| fs::remove_file(path.join(stale)));
        }
        if is_taken {
            save_copy()?;
        }
        store::write(&path.join(RESULTS), format!("{:#}\n", header_json(setup, lineup)).as_bytes())?;
        let earlier = Some(Reader::new(games.try_clone().map_err(failed)?, setup, lineup));
        Ok(Self { path: path.to_owned(), setup, lineup, games, earlier })
    }

    /// Writes every file that it can: one that is open in a spreadsheet holds up no other.
    pub fn finish(self, results: &Results, dialect: Dialect) -> Result<()> {
        let json = serde_json::to_string_pretty(&ResultsJson(results)).map(|json| (json + "\n").into_bytes());
        let files: [(&str, io::Result<Vec<u8>>); 2] =
            [(RESULTS, json.map_err(io::Error::from)), (STANDINGS, csv::standings(results, dialect))];
        let save = |(name, content): (&str, io::Result<Vec<u8>>)| {
            let path = self.path.join(name);
            content
                .map_err(|error| store::cannot_write(&path, &error))
                .and_then(|content| store::write(&path, &content))
                .err()
        };
        let problems: Vec<Problem> = files.into_iter().filter_map(save).collect();
        Error::unless_none(problems)
    }

    fn append(&mut self, records: &[Record]) -> io::Result<()> {
        // A killed run may have left half a line.
        if let Some(earlier) = self.earlier.take() {
            self.games.set_len(earlier.bytes_recalled)?;
            self.games.seek(SeekFrom::End(0))?;
        }
        self.games.write_all(&games::lines(self.setup, self.lineup, records)?)
    }
}

impl Ledger for Folder<'_> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        self.earlier.recall(fixture)
    }

    /// Writes at once, so that a killed run keeps these games.
    fn keep(&mut self, _: usize, records: &[Record], are_new: bool) -> Result<()> {
        let written = if are_new { self.append(records) } else { Ok(()) };
        Ok(written.map_err(|error| store::cannot_write(&self.path.join(GAMES), &error))?)
    }
}
