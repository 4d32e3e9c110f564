//! Runs a tournament and saves it. The command line, the studio and the class server all come through here.

use super::csv::Dialect;
use super::folder::{Folder, PAGE};
use super::observer::{Observed, Observer};
use super::rewritten::lineup_as_begun;
use crate::arena::report::save_page;
use crate::arena::tournament::{self, GameLog, Lineup, Results, Setup};
use crate::base::job::Job;
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::Location;
use crate::engine::player::{Fixture, Record};

pub struct SaveOptions {
    /// With none, nothing is saved.
    pub folder: Option<Location>,
    /// Starts afresh. Without it, a run goes on from the folder's games, and never touches another tournament's.
    pub overwrite: bool,
    pub dialect: Dialect,
    pub writes_page: bool,
    pub on_failure: OnFailure,
}

/// What a run does when its folder is refused, or takes no more games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OnFailure {
    Stop,
    /// A class should get its results even from a disk that is full or read-only.
    PlayOn,
}

impl SaveOptions {
    pub fn in_folder(folder: Location) -> Self {
        Self {
            folder: Some(folder),
            overwrite: false,
            dialect: Dialect::of_language(),
            writes_page: true,
            on_failure: OnFailure::Stop,
        }
    }
}

#[derive(Debug)]
pub struct FinishedRun {
    pub results: Results,
    /// Only if it holds every game.
    pub folder: Option<Location>,
    /// What could not be saved. The results are good all the same.
    pub save_error: Option<Error>,
}

/// A cancelled job gives and saves the results so far.
pub async fn run_and_save(
    setup: &Setup,
    lineup: &Lineup,
    options: SaveOptions,
    observer: &mut dyn Observer,
    job: &Job,
) -> Result<FinishedRun> {
    let stopped = options.folder.as_ref().filter(|_| !options.overwrite);
    let as_begun = stopped.and_then(|folder| lineup_as_begun(folder, setup, lineup));
    let lineup = as_begun.as_ref().unwrap_or(lineup);
    let mut log = FolderLog { folder: None, on_failure: options.on_failure, error: None };
    if let Some(path) = &options.folder {
        match Folder::open(path, setup, lineup, options.overwrite) {
            Ok(folder) => log.folder = Some(folder),
            Err(error) => log.fail(error)?,
        }
    }
    let results = tournament::run(setup, lineup, job, &mut Observed { log: &mut log, observer }).await?;
    observer.on_results(&results);
    let (Some(folder), Some(path)) = (log.folder, options.folder) else {
        return Ok(FinishedRun { results, folder: None, save_error: log.error });
    };

    let mut problems: Vec<Problem> = Vec::new();
    if let Err(error) = folder.finish(&results, options.dialect) {
        problems.extend(error.problems);
    }
    if options.writes_page
        && let Err(error) = save_page(&results, None, &path.join(PAGE), job).await
    {
        problems.extend(error.problems);
    }
    Ok(FinishedRun { results, folder: Some(path), save_error: Error::unless_none(problems).err() })
}

/// Writes to the folder until that fails.
struct FolderLog<'a> {
    folder: Option<Folder<'a>>,
    on_failure: OnFailure,
    error: Option<Error>,
}

impl FolderLog<'_> {
    fn fail(&mut self, error: Error) -> Result<()> {
        self.folder = None;
        match self.on_failure {
            OnFailure::Stop => Err(error),
            OnFailure::PlayOn => {
                self.error = Some(error);
                Ok(())
            }
        }
    }
}

impl GameLog for FolderLog<'_> {
    fn recall(&mut self, fixture: &Fixture) -> Option<Record> {
        self.folder.as_mut()?.recall(fixture)
    }

    fn keep(&mut self, pairing: usize, records: &[Record], are_new: bool) -> Result<()> {
        let Some(folder) = &mut self.folder else { return Ok(()) };
        folder.keep(pairing, records, are_new).or_else(|error| self.fail(error))
    }
}
