//! A results folder while its tournament runs.

use std::io;

use super::csv::{self, Dialect};
use super::games::{self, GAMES, Reader};
use super::json::{RESULTS, ResultsJson, fingerprint, header_json};
use super::rewritten::is_same_but_for_bundled;
use super::saved::{self, Saved, TOURNAMENT};
use super::summary::Summary;
use crate::arena::tournament::{Entrant, GameLog, Lineup, Results, Setup};
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::{Location, LockedFile};
use crate::base::text::{Text, text};
use crate::engine::player::{Fixture, Record};

pub const PAGE: &str = "report.html";
pub const STANDINGS: &str = "standings.csv";
/// All that a run writes.
pub const FILES: [&str; 5] = [TOURNAMENT, GAMES, RESULTS, STANDINGS, PAGE];

pub struct Folder<'a> {
    path: Location,
    setup: &'a Setup,
    lineup: &'a Lineup,
    /// It holds the folder's lock, and recalls the games of an earlier run.
    games: Reader<'a, Box<dyn LockedFile>>,
    has_new_games: bool,
}

impl<'a> Folder<'a> {
    /// Goes on with the same tournament, and refuses another one's folder. `overwrite` starts afresh.
    /// A run that is refused writes nothing.
    pub fn open(path: &Location, setup: &'a Setup, lineup: &'a Lineup, overwrite: bool) -> Result<Self> {
        lineup.check_rules(setup)?;
        let check = || if overwrite { Ok(()) } else { check_is_free_for(path, setup, lineup) };
        check()?;
        let copy = saved::to_json(setup, lineup)?;
        let mut games = claim_games(path)?;
        // Another run may have come and gone meanwhile.
        check()?;
        if overwrite {
            games.truncate(0).map_err(|error| Problem::cannot_write(path.join(GAMES), &error))?;
            // One that cannot go now is reported when it cannot be replaced.
            for stale in [STANDINGS, PAGE] {
                let _ = path.join(stale).remove_file();
            }
        }
        // Before any game, so that none lies in a folder that does not say whose it is.
        save_copy(path, lineup, &copy)?;
        path.join(RESULTS).write(format!("{:#}\n", header_json(setup, lineup)))?;
        let games = Reader::new(games, path, setup, lineup);
        Ok(Self { path: path.clone(), setup, lineup, games, has_new_games: false })
    }

    pub fn finish(self, results: &Results, dialect: Dialect) -> Result<()> {
        save_tables(&self.path, results, dialect)
    }

    fn append(&mut self, records: &[Record]) -> io::Result<()> {
        // A killed run may have left half a line.
        if !self.has_new_games {
            self.has_new_games = true;
            let whole_lines = self.games.bytes_recalled;
            self.games.file().truncate(whole_lines)?;
        }
        self.games.file().append(&games::lines(self.setup, self.lineup, records)?)
    }
}

impl GameLog for Folder<'_> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        if self.has_new_games { None } else { self.games.recall(fixture) }
    }

    /// Writes at once, so that a killed run keeps these games.
    fn keep(&mut self, _: usize, records: &[Record], are_new: bool) -> Result<()> {
        let written = if are_new { self.append(records) } else { Ok(()) };
        Ok(written.map_err(|error| Problem::cannot_write(self.path.join(GAMES), &error))?)
    }
}

/// The copy holds every entrant's graph. With a class server's among them, it is as private as their files.
fn save_copy(folder: &Location, lineup: &Lineup, copy: &str) -> Result<(), Problem> {
    if !lineup.entrants.iter().any(Entrant::is_private) {
        return folder.join(TOURNAMENT).write(copy);
    }
    // A folder that holds other things too may be meant for others.
    if folder.visible_entries()?.iter().all(|file| FILES.iter().any(|name| file.ends_with(name))) {
        folder.restrict();
    }
    folder.join(TOURNAMENT).write_private(copy)
}

/// A folder is free if it holds no results, or those of this very tournament under the same rules.
fn check_is_free_for(path: &Location, setup: &Setup, lineup: &Lineup) -> Result<(), Problem> {
    let refusal = |message| Err(Problem::with_file(path, message));
    if !path.join(TOURNAMENT).exists() {
        // A run that is killed at its very start leaves an empty file of games.
        let is_taken = FILES.iter().any(|name| path.join(name).metadata().is_ok_and(|file| file.size > 0));
        return if is_taken { refusal(text!("results-in-the-way")) } else { Ok(()) };
    }
    let before = Summary::load(path)?;
    if !before.is_of(setup, lineup) {
        // Damage must not pass for another tournament.
        return match Saved::load(path) {
            Ok(saved) => refusal(difference(&saved, setup, lineup)),
            Err(damage) => damage.problems.into_iter().next().map_or_else(|| refusal(text!("results-in-the-way")), Err),
        };
    }
    match before.change_of_rules(setup, lineup) {
        Some(change) => refusal(text!("results-earlier-rules-in-the-way", change = change)),
        None => Ok(()),
    }
}

/// Why saved results are not those of this tournament. It names an entrant, if nothing else has changed.
fn difference(saved: &Saved, setup: &Setup, lineup: &Lineup) -> Text {
    let both = || lineup.entrants.iter().zip(&saved.lineup.entrants);
    let is_same_field = lineup.entrants.len() == saved.lineup.entrants.len()
        && both().all(|(today, earlier)| today.name == earlier.name);
    if !is_same_field
        || setup.name != saved.setup.name
        || fingerprint(setup, lineup) != fingerprint(&saved.setup, lineup)
    {
        return text!("results-in-the-way");
    }
    let print = |entrant: &Entrant| entrant.spec.checked().map(|strategy| strategy.fingerprint());
    let changed = || both().filter(|(today, earlier)| print(today) != print(earlier));
    if let Some((team, _)) = changed().find(|(today, earlier)| !is_same_but_for_bundled(today, earlier)) {
        text!("results-entrant-changed", name = &team.name)
    } else if let Some((entrant, _)) = changed().next() {
        text!("results-bundled-rewritten", name = &entrant.name)
    } else {
        text!("results-in-the-way")
    }
}

/// The folder's games. While the file is open, nobody else writes to the folder.
pub(super) fn claim_games(folder: &Location) -> Result<Box<dyn LockedFile>, Problem> {
    let path = folder.join(GAMES);
    match folder.make_folder().and_then(|()| path.lock()) {
        Ok(Some(games)) => Ok(games),
        Ok(None) => Err(Problem::with_file(folder, text!("results-in-use"))),
        Err(error) => Err(Problem::cannot_write(&path, &error)),
    }
}

/// All that a run writes. The folder goes too, unless something else is in it.
pub fn delete(folder: &Location) -> Result<(), Problem> {
    drop(claim_games(folder)?);
    // The tournament goes last, so that what is left after a failure is still listed.
    for file in FILES.iter().rev().map(|name| folder.join(name)).filter(Location::exists) {
        file.remove_file().map_err(|error| Problem::cannot_write(&file, &error))?;
    }
    let _ = folder.remove_folder();
    Ok(())
}

/// Writes every file that it can: one that is open in a spreadsheet holds up no other.
pub(super) fn save_tables(folder: &Location, results: &Results, dialect: Dialect) -> Result<()> {
    let json = folder.join(RESULTS).write_with(|file| {
        serde_json::to_writer_pretty(&mut *file, &ResultsJson(results))?;
        writeln!(file)
    });
    let csv = folder.join(STANDINGS).write_with(|file| file.write_all(&csv::standings(results, dialect)?));
    Error::unless_none([json, csv].into_iter().filter_map(Result::err).collect())
}
