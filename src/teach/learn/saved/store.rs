//! The files of the Lab's work.
//!
//! Each window writes a file of its own and holds a lock beside it. A window that opens takes up the newest file whose
//! lock is free. If all are in use, it begins with a copy of the newest.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::format;
use super::work::LabWork;
use crate::arena::workshop;
use crate::base::chance::Seed;
use crate::base::problem::Problem;
use crate::base::storage::{Location, Saver, Slot};
use crate::base::text::text;

const PREFIX: &str = "lab-";
pub(super) const MEGABYTES: usize = 16;

/// Writes in the background, so that a slow disk never holds up the window. Dropping it waits for the last write.
pub struct LabStore {
    saver: Saver<LabWork>,
    /// About the files that could not be read.
    unreadable: VecDeque<Problem>,
}

impl LabStore {
    /// With the work that was left in this folder, which goes on with `seed`. A file that cannot be read stays as it is.
    pub fn open(folder: &Location, seed: Seed) -> (Self, Option<LabWork>) {
        let place = workshop::personal_folder(folder);
        let mut unreadable = VecDeque::new();
        let mut slot = None;
        let mut work = None;
        let mut in_use = Vec::new();
        for path in newest_first(&place) {
            let Ok(Some(claimed)) = Slot::claim(path.clone()) else {
                in_use.push(path);
                continue;
            };
            match read(claimed.file(), folder, seed) {
                Ok(found) => {
                    slot = Some(claimed);
                    work = Some(found);
                    break;
                }
                Err(problem) => unreadable.push_back(problem),
            }
        }
        let work = work.or_else(|| read(in_use.first()?, folder, seed).ok());
        // A workshop from a browser knows no logins.
        let work = work.or_else(|| read(newest_first(&workshop::own_folder(folder)).first()?, folder, seed).ok());
        let saver = Saver::new(folder, move |work| write(&place, &mut slot, &work));
        (Self { saver, unreadable }, work)
    }

    pub fn save(&self, work: LabWork) {
        self.saver.save(work);
    }

    /// Why work could not be read or saved. Each is told once.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.unreadable.pop_front().or_else(|| self.saver.take_failure())
    }
}

fn newest_first(place: &Location) -> Vec<Location> {
    let mut files = place.visible_entries().unwrap_or_default();
    files.retain(|path| path.file_name().starts_with(PREFIX) && path.extension().as_deref() == Some("json"));
    files.sort_by_cached_key(|path| Reverse(path.modified()));
    files
}

fn read(path: &Location, folder: &Location, seed: Seed) -> Result<LabWork, Problem> {
    let bytes = path.read_megabytes(MEGABYTES)?;
    format::from_json(&bytes, folder, seed)
        .map_err(|error| Problem::with_file(path, error.into_text(|detail| text!("lab-work-damaged", detail = detail))))
}

fn write(place: &Location, slot: &mut Option<Slot>, work: &LabWork) -> Result<(), Problem> {
    let slot = match slot {
        Some(slot) => slot,
        None => slot.insert(Slot::new_in(place, PREFIX, "json").map_err(|error| Problem::cannot_write(place, &error))?),
    };
    // What could not be read back must not replace what can.
    match format::to_json(work).filter(|json| json.len() <= MEGABYTES << 20) {
        Some(json) => slot.file().write(json),
        None => Err(Problem::with_file(slot.file(), text!("lab-work-too-large"))),
    }
}
