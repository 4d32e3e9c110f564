//! A memory that notes what changes in it.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::piece::{Piece, PieceKind};
use super::room;
use crate::base::storage::{Fill, Kind, Location, LockedFile, Memory, Metadata, Readers, Storage, User};

/// It is part of each stored path.
const FOLDER: &str = "/work";

/// Clones share their files.
#[derive(Clone)]
pub struct Mirror {
    memory: Arc<Memory>,
    notes: Arc<Mutex<Notes>>,
}

struct Notes {
    /// Each path that has changed, with the number of bytes at its start that have not.
    changed: BTreeMap<PathBuf, u64>,
    /// The same, for changes that are on their way to the browser or were refused there.
    unconfirmed: BTreeMap<PathBuf, u64>,
    now: SystemTime,
}

impl Mirror {
    pub fn new() -> Self {
        let memory = Memory::new();
        let _ = memory.make_folder(Path::new(FOLDER));
        let notes = Notes { changed: BTreeMap::new(), unconfirmed: BTreeMap::new(), now: SystemTime::UNIX_EPOCH };
        Self { memory: Arc::new(memory), notes: Arc::new(Mutex::new(notes)) }
    }

    /// Each call gives it in another storage, so ask once.
    pub fn folder(&self) -> Location {
        Location::new(Arc::new(self.clone()), FOLDER)
    }

    pub fn set_time(&self, now: SystemTime) {
        let mut notes = self.notes();
        notes.now = notes.now.max(now);
    }

    /// All that the browser does not have yet. Call [`Self::confirm`] once it has.
    pub fn take_changes(&self) -> Vec<Piece> {
        let mut notes = self.notes();
        for (path, kept) in std::mem::take(&mut notes.changed) {
            keep_least(&mut notes.unconfirmed, path, kept);
        }
        notes.unconfirmed.iter().map(|(path, kept)| self.piece_of(path, *kept)).collect()
    }

    pub fn confirm(&self) {
        self.notes().unconfirmed.clear();
    }

    /// For a browser that has lost its copy.
    pub fn count_all_as_changed(&self) {
        let mut folders = vec![PathBuf::from(FOLDER)];
        while let Some(folder) = folders.pop() {
            for name in self.memory.list(&folder).unwrap_or_default() {
                self.notes().changed.insert(folder.join(&name), 0);
                folders.push(folder.join(name));
            }
        }
    }

    /// A piece that another tab has written, or an earlier visit. Whoever has its file locked here loses the lock.
    pub fn take_in(&self, piece: &Piece) -> io::Result<()> {
        let path = Path::new(&piece.path);
        self.set_time(piece.modified);
        self.set_aside_unstored(path, piece)?;
        if piece.kind == PieceKind::Folder && self.is(Kind::Folder, path) {
            return Ok(());
        }
        if piece.offset == 0 {
            Location::new(self.memory.clone(), path).remove_all();
        }
        match piece.kind {
            PieceKind::Removed => Ok(()),
            PieceKind::Folder => self.memory.make_folder(path),
            PieceKind::File => {
                self.memory.make_folder(path.parent().unwrap_or(path))?;
                let mut file = self.take_lock(path)?;
                file.truncate(piece.offset)?;
                file.append(&piece.bytes)?;
                self.memory.set_modified(path, piece.modified)
            }
        }
    }

    /// A change that the browser has refused so far moves to a file of its own, so that neither version is lost.
    fn set_aside_unstored(&self, path: &Path, piece: &Piece) -> io::Result<()> {
        let was_changed = self.notes().changed.remove(path).is_some();
        let is_unstored = self.notes().unconfirmed.remove(path).is_some() || was_changed;
        let file = Location::new(Arc::new(self.clone()), path);
        // The Lab's work is JSON. Other files can be made again, such as games and prints.
        let is_work = file.is_yaml() || file.extension().as_deref() == Some("json");
        if !is_unstored || !is_work {
            return Ok(());
        }
        let Some(own) = self.bytes_of(path).ok().filter(|own| *own != piece.bytes) else { return Ok(()) };
        let (stem, extension) = (file.stem(), file.extension().unwrap_or_default());
        let mut numbered = (2..).map(|number| file.with_file_name(&format!("{stem}-{number}.{extension}")));
        let free = numbered.find(|free| !free.exists());
        self.put(free.unwrap_or(file).path(), &own)
    }

    /// Whether there is room or not.
    fn put(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.memory.replace(path, Readers::Usual, Box::new(|out| out.write_all(bytes)))?;
        self.note_written(path, 0)
    }

    fn take_lock(&self, path: &Path) -> io::Result<Box<dyn LockedFile>> {
        if let Some(file) = self.memory.lock(path)? {
            return Ok(file);
        }
        // The old lock stays with the file that is replaced.
        let bytes = self.bytes_of(path)?;
        self.memory.replace(path, Readers::Usual, Box::new(|out| out.write_all(&bytes)))?;
        self.memory.lock(path)?.ok_or_else(|| ErrorKind::ResourceBusy.into())
    }

    fn piece_of(&self, path: &Path, kept: u64) -> Piece {
        let modified = self.memory.metadata(path).ok().and_then(|found| found.modified);
        let (kind, offset, bytes) = match self.memory.read_from(path, kept) {
            Ok(bytes) => (PieceKind::File, kept, bytes),
            Err(_) if self.is(Kind::Folder, path) => (PieceKind::Folder, 0, Vec::new()),
            Err(_) => (PieceKind::Removed, 0, Vec::new()),
        };
        let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        Piece { path, kind, offset, bytes, modified: modified.unwrap_or(SystemTime::UNIX_EPOCH) }
    }

    fn is(&self, kind: Kind, path: &Path) -> bool {
        self.memory.metadata(path).is_ok_and(|found| found.kind == kind)
    }

    fn bytes_of(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.memory.read_from(path, 0)
    }

    fn notes(&self) -> MutexGuard<'_, Notes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// No two writes get the same time, so the latest file can be told.
    fn note_written(&self, path: &Path, kept: u64) -> io::Result<()> {
        let whole = self.memory.identity(path)?;
        let mut notes = self.notes();
        notes.now += Duration::from_micros(1);
        self.memory.set_modified(&whole, notes.now)?;
        keep_least(&mut notes.changed, whole, kept);
        Ok(())
    }

    fn remove_with(&self, path: &Path, remove: fn(&Memory, &Path) -> io::Result<()>) -> io::Result<()> {
        let whole = self.memory.identity(path)?;
        remove(&self.memory, path)?;
        self.notes().changed.insert(whole, 0);
        Ok(())
    }
}

fn keep_least(changes: &mut BTreeMap<PathBuf, u64>, path: PathBuf, kept: u64) {
    let least = changes.entry(path).or_insert(kept);
    *least = kept.min(*least);
}

impl Storage for Mirror {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.memory.metadata(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        self.memory.list(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        self.memory.open(path)
    }

    fn replace(&self, path: &Path, _: Readers, fill: Fill<'_>) -> io::Result<()> {
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        room::check(&self.memory, path, bytes.len())?;
        self.put(path, &bytes)
    }

    fn create_new(&self, path: &Path) -> io::Result<()> {
        room::check(&self.memory, path, 0)?;
        self.memory.create_new(path)?;
        self.note_written(path, 0)
    }

    /// Other tabs know of no lock. Of two that lock the same file, the one that writes first keeps it.
    fn lock(&self, path: &Path) -> io::Result<Option<Box<dyn LockedFile>>> {
        room::check(&self.memory, path, 0)?;
        let is_new = self.memory.metadata(path).is_err();
        let Some(file) = self.memory.lock(path)? else { return Ok(None) };
        if is_new {
            self.note_written(path, 0)?;
        }
        Ok(Some(Box::new(Lock { mirror: self.clone(), path: self.memory.identity(path)?, file })))
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let missing: Vec<_> = folder.ancestors().filter(|above| self.memory.metadata(above).is_err()).collect();
        let made = self.memory.make_folder(folder);
        for whole in missing.into_iter().filter_map(|above| self.memory.identity(above).ok()) {
            self.notes().changed.insert(whole, 0);
        }
        made
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.remove_with(path, Memory::remove_file)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.remove_with(folder, Memory::remove_folder)
    }

    fn set_modified(&self, path: &Path, time: SystemTime) -> io::Result<()> {
        self.note_written(path, 0)?;
        self.memory.set_modified(path, time)
    }

    fn now(&self) -> SystemTime {
        self.notes().now
    }

    fn changes(&self) -> Option<u64> {
        self.memory.changes()
    }

    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        self.memory.absolute(path)
    }

    fn identity(&self, path: &Path) -> io::Result<PathBuf> {
        self.memory.identity(path)
    }

    fn user(&self) -> User {
        User { login: None, computer: "browser".to_owned() }
    }
}

struct Lock {
    mirror: Mirror,
    path: PathBuf,
    file: Box<dyn LockedFile>,
}

impl Lock {
    /// It fails if another tab has written to the file meanwhile, which leaves the file free.
    fn size(&self) -> io::Result<u64> {
        let size = self.mirror.memory.metadata(&self.path)?.size;
        if self.mirror.memory.lock(&self.path)?.is_some() { Err(ErrorKind::ResourceBusy.into()) } else { Ok(size) }
    }
}

impl std::fmt::Debug for Lock {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.path.fmt(out)
    }
}

impl Read for Lock {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.read(buffer)
    }
}

impl LockedFile for Lock {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let before = self.size()?;
        room::check(&self.mirror.memory, &self.path, before as usize + bytes.len())?;
        self.file.append(bytes)?;
        self.mirror.note_written(&self.path, before)
    }

    fn truncate(&mut self, size: u64) -> io::Result<()> {
        let before = self.size()?;
        self.file.truncate(size)?;
        self.mirror.note_written(&self.path, before.min(size))
    }
}
