//! A results folder while its tournament runs.

use std::fs::{self, File};
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::games::{self, GAMES, Reader};
use super::json::header_json;
use super::saved::{self, Saved, TOURNAMENT};
use super::{Dialect, ResultsJson, Summary, csv};
use crate::arena::tournament::{Ledger, Lineup, Results, Setup};
use crate::base::problem::{Error, Problem, Result};
use crate::base::text::text;
use crate::base::{private, store};
use crate::engine::player::{Fixture, Record};
use crate::engine::strategy::Origin;

pub const PAGE: &str = "report.html";
const RESULTS: &str = "results.json";
pub const STANDINGS: &str = "standings.csv";
/// All that a run writes.
pub const FILES: [&str; 5] = [TOURNAMENT, GAMES, RESULTS, STANDINGS, PAGE];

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
    /// A run that is refused writes nothing.
    pub fn open(path: &Path, setup: &'a Setup, lineup: &'a Lineup, overwrite: bool) -> Result<Self> {
        lineup.check_rules(setup)?;
        let check = || if overwrite { Ok(()) } else { check_is_free_for(path, setup, lineup) };
        check()?;
        let copy = saved::to_json(setup, lineup)?;
        let games = claim_games(path)?;
        // Another run may have come and gone meanwhile.
        check()?;
        let failed = |error: io::Error| store::cannot_write(&path.join(GAMES), &error);
        if overwrite {
            games.set_len(0).map_err(failed)?;
            // One that cannot go now is reported when it cannot be replaced.
            let _ = [STANDINGS, PAGE].map(|stale| fs::remove_file(path.join(stale)));
        }
        // Before any game, so that none lies in a folder that does not say whose it is.
        save_copy(path, lineup, &copy)?;
        store::write(&path.join(RESULTS), format!("{:#}\n", header_json(setup, lineup)).as_bytes())?;
        let earlier = Some(Reader::new(games.try_clone().map_err(failed)?, path, setup, lineup));
        Ok(Self { path: path.to_owned(), setup, lineup, games, earlier })
    }

    pub fn finish(self, results: &Results, dialect: Dialect) -> Result<()> {
        save_tables(&self.path, results, dialect)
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

/// The copy holds every entrant's graph. With a class server's among them, it is as private as their files.
fn save_copy(folder: &Path, lineup: &Lineup, copy: &str) -> Result<(), Problem> {
    let mut origins = lineup.entrants.iter().filter_map(|entrant| Some(&entrant.spec.checked()?.source.origin));
    if !origins.any(|origin| matches!(origin, Origin::File(file) if private::is_marked(file))) {
        return store::write(&folder.join(TOURNAMENT), copy.as_bytes());
    }
    // A folder that holds other things too may be meant for others.
    if store::visible_entries(folder)?.iter().all(|file| FILES.iter().any(|name| file.ends_with(name))) {
        private::restrict(folder);
    }
    private::write(&folder.join(TOURNAMENT), copy.as_bytes())
}

/// A folder is free if it holds no results, or those of this very tournament under the same rules.
fn check_is_free_for(path: &Path, setup: &Setup, lineup: &Lineup) -> Result<(), Problem> {
    let refusal = |message| Err(Problem::with_file(path, message));
    if !path.join(TOURNAMENT).exists() {
        // A run that is killed at its very start leaves an empty file of games.
        let is_taken = FILES.iter().any(|name| path.join(name).metadata().is_ok_and(|file| file.len() > 0));
        return if is_taken { refusal(text!("results-in-the-way")) } else { Ok(()) };
    }
    let before = Summary::load(path)?;
    if !before.is_of(setup, lineup) {
        // Damage must not pass for another tournament.
        let damage = Saved::load(path).err().and_then(|error| error.problems.into_iter().next());
        return damage.map_or_else(|| refusal(text!("results-in-the-way")), Err);
    }
    match before.change_of_rules(setup, lineup) {
        Some(change) => refusal(text!("results-earlier-rules-in-the-way", change = change)),
        None => Ok(()),
    }
}

/// What the run itself said when it ended.
pub(super) fn was_finished(folder: &Path) -> bool {
    #[derive(serde::Deserialize)]
    struct Head {
        complete: bool,
    }
    let Ok(file) = File::open(folder.join(RESULTS)) else { return false };
    serde_json::from_reader(BufReader::new(file)).is_ok_and(|head: Head| head.complete)
}

/// The folder's games. While the file is open, nobody else writes to the folder.
pub(super) fn claim_games(folder: &Path) -> Result<File, Problem> {
    let path = folder.join(GAMES);
    let opened = store::make_folder(folder)
        .and_then(|()| File::options().read(true).write(true).create(true).truncate(false).open(&path));
    let games = opened.map_err(|error| store::cannot_write(&path, &error))?;
    if store::claim(&games) { Ok(games) } else { Err(Problem::with_file(folder, text!("results-in-use"))) }
}

/// Writes every file that it can: one that is open in a spreadsheet holds up no other.
pub(super) fn save_tables(folder: &Path, results: &Results, dialect: Dialect) -> Result<()> {
    let json = store::write_with(&folder.join(RESULTS), |file| {
        serde_json::to_writer_pretty(&mut *file, &ResultsJson(results))?;
        writeln!(file)
    });
    let csv = store::write_with(&folder.join(STANDINGS), |file| file.write_all(&csv::standings(results, dialect)?));
    Error::unless_none([json, csv].into_iter().filter_map(Result::err).collect())
}
