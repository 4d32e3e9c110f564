//! A storage that is one folder of another, and shows no path outside it.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use super::ledger::{Ledger, Purpose};
use super::path::{self, ROOT};
use super::shared;
use crate::base::storage::{Fill, Location, LockedFile, Metadata, Readers, Shared, SharedFile, Storage, User};
use crate::base::text::say;
use crate::server::limits::locked;

#[derive(Clone)]
pub struct Confined {
    folder: Location,
    /// The leader's, for what is shared from there.
    workshop: Location,
    /// Held during each write.
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    is_erased: bool,
    /// Read at the first write.
    ledger: Option<Ledger>,
}

impl Confined {
    pub fn new(folder: Location, workshop: Location) -> Self {
        Self { folder, workshop, state: Arc::default() }
    }

    pub fn erase(&self) -> io::Result<()> {
        let mut state = locked(&self.state);
        let removed = path::remove_all(&self.folder);
        *state = State { is_erased: removed.is_ok(), ledger: None };
        removed
    }

    pub fn allow_writing(&self) {
        locked(&self.state).is_erased = false;
    }

    fn real(&self, path: &Path) -> io::Result<Location> {
        path::real(&self.folder, &path::inside(path)?)
    }

    /// `write` gets the real place, and its steps from the folder.
    fn write<T>(
        &self,
        path: &Path,
        write: impl FnOnce(&Location, &Path, &mut Ledger) -> io::Result<T>,
    ) -> io::Result<T> {
        let steps = path::inside(path)?;
        let mut state = locked(&self.state);
        if state.is_erased {
            return Err(io::Error::other(say!("team-folder-erased")));
        }
        let ledger = state.ledger.get_or_insert_with(|| Ledger::read(&self.folder));
        write(&path::real(&self.folder, &steps)?, &steps, ledger)
    }
}

/// An error of the disk's may name the real path.
fn without_path(error: io::Error) -> io::Error {
    error.kind().into()
}

impl Storage for Confined {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.real(path)?.metadata()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.folder.storage().list(self.real(folder)?.path())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        self.real(path)?.open()
    }

    fn replace(&self, path: &Path, readers: Readers, fill: Fill<'_>) -> io::Result<()> {
        // First in memory, since its size must be known, and filling may take long.
        let mut content = Content { bytes: Vec::new(), purpose: Purpose::of(&path::inside(path)?) };
        fill(&mut content)?;
        let size = content.bytes.len() as u64;
        self.write(path, |real, steps, ledger| {
            if steps.as_os_str().is_empty() {
                return Err(io::ErrorKind::IsADirectory.into());
            }
            ledger.make_room(steps, size)?;
            let fill: Fill<'_> = Box::new(|file| file.write_all(&content.bytes));
            real.storage().replace(real.path(), readers, fill).map_err(without_path)?;
            ledger.note(steps, size);
            Ok(())
        })
    }

    fn create_new(&self, path: &Path) -> io::Result<()> {
        self.write(path, |real, steps, ledger| {
            ledger.make_room(steps, 0)?;
            real.create_new()?;
            ledger.note(steps, 0);
            Ok(())
        })
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Box<dyn LockedFile>>> {
        self.write(path, |real, steps, ledger| {
            let size = ledger.bytes_of(steps);
            ledger.make_room(steps, size)?;
            let Some(file) = real.lock()? else { return Ok(None) };
            ledger.note(steps, size);
            ledger.in_use.insert(steps.to_owned());
            Ok(Some(Box::new(Locked { file, path: steps.to_owned(), storage: self.clone() }) as Box<dyn LockedFile>))
        })
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        self.write(folder, |_, steps, ledger| {
            self.folder.make_unshared_folder()?;
            let mut so_far = PathBuf::new();
            for step in steps {
                so_far.push(step);
                let real = self.folder.join(&so_far);
                if !real.is_folder() {
                    ledger.make_room(&so_far, 0)?;
                    real.make_unshared_folder()?;
                    ledger.note(&so_far, 0);
                }
            }
            Ok(())
        })
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.write(path, |real, steps, ledger| real.remove_file().map(|()| ledger.forget(steps)))
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.write(folder, |real, steps, ledger| real.remove_folder().map(|()| ledger.forget(steps)))
    }

    fn set_modified(&self, path: &Path, time: SystemTime) -> io::Result<()> {
        self.write(path, |real, _, _| real.set_modified(time))
    }

    fn now(&self) -> SystemTime {
        self.folder.now()
    }

    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        let mut whole = PathBuf::from(ROOT);
        whole.extend(&path::inside(path)?);
        Ok(whole)
    }

    fn identity(&self, path: &Path) -> io::Result<PathBuf> {
        self.metadata(path)?;
        self.absolute(path)
    }

    /// Neither the leader's login nor their computer's name.
    fn user(&self) -> User {
        User { login: None, computer: String::new() }
    }

    fn shared_files(&self, kind: Shared) -> Vec<SharedFile> {
        shared::files(&self.workshop, kind)
    }

    fn in_background(&self, work: Box<dyn FnOnce() + Send>) {
        self.folder.storage().in_background(work);
    }
}

/// A file's content, which cannot grow past what its purpose allows.
struct Content {
    bytes: Vec<u8>,
    purpose: Purpose,
}

impl Write for Content {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if (self.bytes.len() + more.len()) as u64 > self.purpose.most_bytes() {
            return Err(self.purpose.refusal());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Locked {
    file: Box<dyn LockedFile>,
    path: PathBuf,
    storage: Confined,
}

impl std::fmt::Debug for Locked {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.path.fmt(out)
    }
}

impl Read for Locked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl LockedFile for Locked {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.storage.write(&self.path, |_, steps, ledger| {
            let size = ledger.bytes_of(steps) + bytes.len() as u64;
            ledger.make_room(steps, size)?;
            ledger.note(steps, size);
            self.file.append(bytes)
        })
    }

    fn truncate(&mut self, size: u64) -> io::Result<()> {
        self.storage.write(&self.path, |_, steps, ledger| {
            ledger.make_room(steps, size)?;
            self.file.truncate(size).map(|()| ledger.note(steps, size))
        })
    }
}

impl Drop for Locked {
    fn drop(&mut self) {
        if let Some(ledger) = &mut locked(&self.storage.state).ledger {
            ledger.in_use.remove(&self.path);
        }
    }
}
