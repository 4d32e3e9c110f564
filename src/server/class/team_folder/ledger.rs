//! Counts what a team's folder holds, and keeps it within its limits.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};

use super::path;
use crate::base::storage::Location;
use crate::base::text::say;

/// Each kind of file has its own limit, so that none can crowd out a strategy.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Strategies, their versions and home-made blocks.
    Work,
    /// Results and prints. They can be made again, so the oldest give way to new ones.
    Output,
    Lab,
    /// Settings, and where each tab was.
    Records,
}

impl Purpose {
    pub fn of(steps: &Path) -> Self {
        let is_labs = steps.file_name().is_some_and(|name| name.to_string_lossy().starts_with("lab-"));
        match steps.iter().next().and_then(|first| first.to_str()) {
            Some("results" | "prints") => Self::Output,
            Some("nets") => Self::Lab,
            Some(".playgraph") if is_labs => Self::Lab,
            Some(".playgraph") => Self::Records,
            _ => Self::Work,
        }
    }

    fn megabytes(self) -> u64 {
        match self {
            Self::Work => 8,
            Self::Output | Self::Lab => 32,
            Self::Records => 4,
        }
    }

    pub fn most_bytes(self) -> u64 {
        self.megabytes() << 20
    }

    /// Folders count too.
    pub fn most_files(self) -> usize {
        if self == Self::Work { 500 } else { 200 }
    }

    pub fn refusal(self) -> io::Error {
        let (megabytes, files) = (self.megabytes(), self.most_files());
        io::Error::other(match self {
            Self::Work => say!("team-folder-full", megabytes = megabytes, files = files),
            Self::Output => say!("team-output-too-large", megabytes = megabytes),
            Self::Lab | Self::Records => say!("team-room-used-up", megabytes = megabytes, files = files),
        })
    }
}

struct Entry {
    bytes: u64,
    /// Higher for what was written later.
    order: u64,
}

pub struct Ledger {
    folder: Location,
    /// By their steps from the folder.
    entries: BTreeMap<PathBuf, Entry>,
    writes: u64,
    /// The files that are locked. Their results never give way.
    pub in_use: BTreeSet<PathBuf>,
}

impl Ledger {
    pub fn read(folder: &Location) -> Self {
        let mut ledger = Self { folder: folder.clone(), entries: BTreeMap::new(), writes: 0, in_use: BTreeSet::new() };
        let mut found = path::all_below(folder);
        found.sort_by_cached_key(Location::modified);
        for real in &found {
            if let Some(steps) = real.path_from(folder) {
                let bytes = if real.is_file() { real.metadata().map_or(0, |file| file.size) } else { 0 };
                ledger.note(steps, bytes);
            }
        }
        ledger
    }

    pub fn bytes_of(&self, steps: &Path) -> u64 {
        self.entries.get(steps).map_or(0, |entry| entry.bytes)
    }

    pub fn note(&mut self, steps: &Path, bytes: u64) {
        self.writes += 1;
        self.entries.insert(steps.to_owned(), Entry { bytes, order: self.writes });
    }

    /// With all that is below it.
    pub fn forget(&mut self, steps: &Path) {
        self.entries.retain(|other, _| !other.starts_with(steps));
    }

    /// For a file or a folder that is to have this size.
    pub fn make_room(&mut self, steps: &Path, bytes: u64) -> io::Result<()> {
        let purpose = Purpose::of(steps);
        while !self.has_room(steps, bytes) {
            let oldest = if purpose == Purpose::Output { self.oldest_output(steps) } else { None };
            let oldest = oldest.ok_or_else(|| purpose.refusal())?;
            path::remove_all(&self.folder.join(&oldest))?;
            self.forget(&oldest);
        }
        Ok(())
    }

    fn has_room(&self, steps: &Path, bytes: u64) -> bool {
        if self.entries.get(steps).is_some_and(|before| bytes <= before.bytes) {
            return true;
        }
        let purpose = Purpose::of(steps);
        let (mut all_bytes, mut files) = (bytes, 1);
        for (other, entry) in &self.entries {
            if other != steps && Purpose::of(other) == purpose {
                all_bytes += entry.bytes;
                files += 1;
            }
        }
        all_bytes <= purpose.most_bytes() && files <= purpose.most_files()
    }

    /// A print, or a tournament's whole folder.
    fn oldest_output(&self, being_written: &Path) -> Option<PathBuf> {
        let can_go = |steps: &Path| {
            Purpose::of(steps) == Purpose::Output
                && steps.iter().count() == 2
                && !being_written.starts_with(steps)
                && !self.in_use.iter().any(|locked| locked.starts_with(steps))
        };
        let candidates = self.entries.iter().filter(|(steps, _)| can_go(steps));
        candidates.min_by_key(|(_, entry)| entry.order).map(|(steps, _)| steps.clone())
    }
}
