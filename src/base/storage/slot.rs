//! A file that one window has to itself.

use std::io;

use super::backend::LockedFile;
use super::location::Location;

/// A file, and a lock beside it that says it is in use. A file whose lock is free was left by a window that is gone.
#[derive(Debug)]
pub struct Slot {
    file: Location,
    lock: Box<dyn LockedFile>,
}

impl Slot {
    /// `None` if another window holds it.
    pub fn claim(file: Location) -> io::Result<Option<Self>> {
        let lock = file.with_extension("lock").lock()?;
        Ok(lock.map(|lock| Self { file, lock }))
    }

    /// For a file that is not there yet, with the first free number after `prefix`.
    pub fn new_in(folder: &Location, prefix: &str, extension: &str) -> io::Result<Self> {
        folder.make_folder()?;
        let mut number = 0;
        loop {
            number += 1;
            let file = folder.join(format!("{prefix}{number}.{extension}"));
            if !file.exists()
                && let Some(slot) = Self::claim(file)?
            {
                return Ok(slot);
            }
        }
    }

    pub fn file(&self) -> &Location {
        &self.file
    }

    /// Removes the file and its lock, as far as it can.
    pub fn clear(self) {
        let _ = self.file.remove_file();
        drop(self.lock);
        let _ = self.file.with_extension("lock").remove_file();
    }
}
