//! Keeps the work in the Lab on disk, so that it is there again after the window is closed or killed.
//!
//! Each window writes a file of its own and holds a lock beside it. A window that opens takes up the newest file whose
//! lock is free.

mod form;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread::JoinHandle;

use super::bags::Bags;
use super::cards::Deck;
use super::evolution::Evolution;
use super::hoyle::{Hoyle, Test};
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::problem::Problem;
use crate::base::text::text;
use crate::base::{bounded, store};

const PREFIX: &str = "lab-";
const MEGABYTES: usize = 16;

#[derive(Clone, Debug)]
pub struct Work {
    pub deck: Deck,
    pub evolution: Evolution,
    pub bags: Bags,
    pub hoyle: Hoyle,
    /// Hoyle's test, as a person takes it.
    pub own_test: Option<Test>,
    /// Which net was last chosen. Its training keeps itself.
    pub net_games: Option<u64>,
}

/// A file, and the lock that says it is in use.
struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    /// `None` if another window holds it.
    fn claim(path: PathBuf) -> std::io::Result<Option<Self>> {
        let lock = File::create(path.with_extension("lock"))?;
        Ok(store::claim(&lock).then_some(Self { path, _lock: lock }))
    }

    fn new_in(place: &Path) -> std::io::Result<Self> {
        store::make_folder(place)?;
        let mut number = 0;
        loop {
            number += 1;
            let path = place.join(format!("{PREFIX}{number}.json"));
            if !path.exists()
                && let Some(slot) = Self::claim(path)?
            {
                return Ok(slot);
            }
        }
    }
}

/// Writes on a thread of its own, so that a slow disk never holds up the window.
pub struct Keeper {
    worker: Option<(mpsc::Sender<Work>, JoinHandle<()>)>,
    problems: mpsc::Receiver<Problem>,
}

impl Keeper {
    /// With the work that was left in this folder, which goes on with `seed`. A file that cannot be read stays as it is.
    pub fn open(folder: &Path, seed: Seed) -> (Self, Option<Work>) {
        let (place, (report, problems)) = (workshop::personal_folder(folder), mpsc::channel());
        let (mut slot, mut work) = (None, None);
        for path in newest_first(&place) {
            let Ok(Some(claimed)) = Slot::claim(path) else { continue };
            match read(&claimed.path, folder, seed) {
                Ok(found) => {
                    (slot, work) = (Some(claimed), Some(found));
                    break;
                }
                Err(problem) => drop(report.send(problem)),
            }
        }
        let (sender, receiver) = mpsc::channel::<Work>();
        let thread = std::thread::spawn(move || {
            let mut report = Some(report);
            while let Ok(work) = receiver.recv() {
                let newest = receiver.try_iter().last().unwrap_or(work);
                // A failure is told once.
                if let Err(problem) = write(&place, &mut slot, &newest)
                    && let Some(report) = report.take()
                {
                    let _ = report.send(problem);
                }
            }
        });
        (Self { worker: Some((sender, thread)), problems }, work)
    }

    pub fn keep(&self, work: Work) {
        // The worker ends only when this is dropped, so sending cannot fail.
        if let Some((sender, _)) = &self.worker {
            let _ = sender.send(work);
        }
    }

    /// Why work could not be read or kept.
    pub fn take_problem(&self) -> Option<Problem> {
        self.problems.try_recv().ok()
    }
}

impl Drop for Keeper {
    /// Waits for the last write.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn newest_first(place: &Path) -> Vec<PathBuf> {
    let mut files = store::visible_entries(place).unwrap_or_default();
    files.retain(|path| store::file_name(path).starts_with(PREFIX) && path.extension() == Some("json".as_ref()));
    files.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    files
}

fn read(path: &Path, folder: &Path, seed: Seed) -> Result<Work, Problem> {
    let bytes = bounded::read(path, MEGABYTES)?;
    form::from_json(&bytes, folder, seed).map_err(|cause| Problem::with_file(path, cause))
}

fn write(place: &Path, slot: &mut Option<Slot>, work: &Work) -> Result<(), Problem> {
    let slot = match slot {
        Some(slot) => slot,
        None => slot.insert(Slot::new_in(place).map_err(|error| store::cannot_write(place, &error))?),
    };
    // What could not be read back must not replace what can.
    match form::to_json(work).filter(|json| json.len() <= MEGABYTES << 20) {
        Some(json) => store::write(&slot.path, json.as_bytes()),
        None => Err(Problem::with_file(&slot.path, text!("lab-work-too-large"))),
    }
}
