//! A path, together with the storage that it is in.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use super::backend::{Kind, LockedFile, Metadata, Readers, Storage, User};
use super::memory::Memory;
use crate::base::problem::Problem;
use crate::base::text::text;
use crate::base::{encoding, limits, name, paths};

/// A YAML file that begins so is a secret, and a copy of what it holds must be kept private too.
pub const PRIVATE_MARK: &str = "# Private";

/// Where a file or a folder is, or would be. It is cheap to clone, and is shown and compared by its path alone.
#[derive(Clone)]
pub struct Location {
    storage: Arc<dyn Storage>,
    path: Arc<Path>,
}

/// Names. These do not ask the storage.
impl Location {
    pub fn new(storage: Arc<dyn Storage>, path: impl AsRef<Path>) -> Self {
        Self { storage, path: path.as_ref().into() }
    }

    /// An empty folder in a memory of its own.
    pub fn in_memory() -> Self {
        Self::new(Arc::new(Memory::new()), Memory::FOLDER)
    }

    /// Two equal paths can be in different storages, such as two teams' folders.
    pub fn shares_storage_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.storage, &other.storage)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Another path in the same storage.
    pub fn at(&self, path: impl AsRef<Path>) -> Self {
        Self::new(self.storage.clone(), path)
    }

    pub fn join(&self, path: impl AsRef<Path>) -> Self {
        self.at(self.path.join(path))
    }

    pub fn with_extension(&self, extension: &str) -> Self {
        self.at(self.path.with_extension(extension))
    }

    pub fn with_file_name(&self, name: &str) -> Self {
        self.at(self.path.with_file_name(name))
    }

    /// Its path without the last step, which leaves that of a bare name empty.
    pub fn parent(&self) -> Option<Self> {
        self.path.parent().map(|parent| self.at(parent))
    }

    /// The folder that it lies in, which is `.` for a bare name.
    pub fn folder(&self) -> Self {
        self.parent().filter(|parent| !parent.is_blank()).unwrap_or_else(|| self.at("."))
    }

    /// Itself, its parent, and so on.
    pub fn ancestors(&self) -> impl Iterator<Item = Self> {
        self.path.ancestors().map(|above| self.at(above))
    }

    /// Whether its path is empty. Names that are joined to such a one count from the working folder.
    pub fn is_blank(&self) -> bool {
        self.path.as_os_str().is_empty()
    }

    pub fn starts_with(&self, folder: &Self) -> bool {
        self.path.starts_with(&folder.path)
    }

    pub fn ends_with(&self, steps: impl AsRef<Path>) -> bool {
        self.path.ends_with(steps)
    }

    /// Its path from `folder`, if it lies in that.
    pub fn path_from(&self, folder: &Self) -> Option<&Path> {
        self.path.strip_prefix(&folder.path).ok()
    }

    pub fn file_name(&self) -> String {
        paths::file_name(&self.path)
    }

    pub fn stem(&self) -> String {
        paths::stem(&self.path)
    }

    /// In lower case.
    pub fn extension(&self) -> Option<String> {
        self.path.extension().map(|extension| extension.to_string_lossy().to_ascii_lowercase())
    }

    pub fn is_yaml(&self) -> bool {
        paths::is_yaml(&self.path)
    }

    /// The stem of a YAML file, also if Notepad has added `.txt` to its name.
    pub fn yaml_stem(&self) -> Option<String> {
        let file = if self.extension().as_deref() == Some("txt") { &self.with_extension("") } else { self };
        file.is_yaml().then(|| file.stem())
    }
}

/// What is there.
impl Location {
    pub fn metadata(&self) -> io::Result<Metadata> {
        self.storage.metadata(&self.path)
    }

    pub fn exists(&self) -> bool {
        self.metadata().is_ok()
    }

    pub fn is_file(&self) -> bool {
        self.metadata().is_ok_and(|metadata| metadata.kind == Kind::File)
    }

    pub fn is_folder(&self) -> bool {
        self.metadata().is_ok_and(|metadata| metadata.kind == Kind::Folder)
    }

    pub fn modified(&self) -> Option<SystemTime> {
        self.metadata().ok()?.modified
    }

    /// By the clock that gives the files of its storage their times.
    pub fn now(&self) -> SystemTime {
        self.storage.now()
    }

    /// Whether the file is there, and this user may not add to it.
    pub fn is_protected(&self) -> bool {
        self.storage.is_protected(&self.path)
    }

    /// Whether other users are shut out, by its own rights or by where it lies.
    pub fn is_private(&self) -> bool {
        self.storage.is_private(self.identity().path())
    }

    pub fn user(&self) -> User {
        self.storage.user()
    }

    /// Equal for two paths to the same file.
    pub fn identity(&self) -> Self {
        self.storage.identity(&self.path).map_or_else(|_| self.clone(), |path| self.at(path))
    }

    /// With its path from the root. Links stay as they are.
    pub fn absolute(&self) -> Option<Self> {
        let path = self.storage.absolute(&Path::new(".").join(&self.path)).ok()?;
        Some(self.at(path))
    }

    /// The file that Windows or macOS would find here, whatever its letter case and however its accents are stored.
    pub fn in_any_case(&self) -> Option<Self> {
        if self.exists() || self.is_blank() {
            return Some(self.clone());
        }
        let folder = self.parent()?.in_any_case()?;
        let folded = |file: &Self| name::composed(&file.file_name().to_lowercase());
        let wanted = folded(self);
        let entries = self.at(".").join(&folder).visible_entries().ok()?;
        let found = entries.iter().find(|entry| folded(entry) == wanted)?;
        Some(folder.join(found.file_name()))
    }

    /// All that is in the folder, by name.
    pub fn entries(&self) -> io::Result<Vec<Self>> {
        let mut names = self.storage.list(&self.path)?;
        names.sort();
        Ok(names.iter().map(|name| self.join(name)).collect())
    }

    /// Without hidden files and editors' lock files.
    pub fn visible_entries(&self) -> Result<Vec<Self>, Problem> {
        let mut entries = self.entries().map_err(|error| Problem::cannot_read(self, &error))?;
        entries.retain(|entry| !entry.file_name().starts_with(['.', '~']));
        Ok(entries)
    }

    pub fn yaml_files(&self) -> Result<Vec<Self>, Problem> {
        let mut entries = self.visible_entries()?;
        entries.retain(|entry| entry.is_yaml() && !entry.is_folder());
        Ok(entries)
    }
}

/// Reading.
impl Location {
    pub fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        self.storage.open(&self.path)
    }

    /// With no limit, so only for a file that is to be copied.
    pub fn read_whole(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// `None` if the file has more than `most` bytes. No more than that is ever held in memory.
    pub fn read_up_to(&self, most: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        self.open()?.take(most as u64 + 1).read_to_end(&mut bytes)?;
        Ok((bytes.len() <= most).then_some(bytes))
    }

    /// Within the limit for a strategy's file.
    pub fn read_bytes(&self) -> Result<Vec<u8>, Problem> {
        let bytes = self.read_up_to(limits::FILE_BYTES).map_err(|error| Problem::cannot_read(self, &error))?;
        bytes.ok_or_else(|| Problem::with_file(self, text!("file-too-large")))
    }

    /// For a file that may be larger than a strategy's.
    pub fn read_megabytes(&self, most: usize) -> Result<Vec<u8>, Problem> {
        let bytes = self.read_up_to(most << 20).map_err(|error| Problem::cannot_read(self, &error))?;
        bytes.ok_or_else(|| Problem::with_file(self, text!("file-over-megabytes", limit = most)))
    }

    /// Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
    pub fn read_text(&self) -> Result<String, Problem> {
        encoding::text_of(&self.read_bytes()?).map_err(|message| Problem::with_file(self, message))
    }

    pub fn content_begins_with(&self, words: &str) -> bool {
        let mut start = vec![0; words.len()];
        self.is_file()
            && self.open().and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == words.as_bytes()
    }
}

/// Writing.
impl Location {
    /// Replaces the file in one step, so that a crash loses nothing. Missing folders are made.
    pub fn write(&self, content: impl AsRef<[u8]>) -> Result<(), Problem> {
        self.write_with(|file| file.write_all(content.as_ref()))
    }

    /// The same, for content that is too large to hold in memory.
    pub fn write_with(&self, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Problem> {
        // Follow a link, or the link itself would be replaced.
        self.identity().replace(Readers::Usual, fill).map_err(|error| Problem::cannot_write(self, &error))
    }

    /// Replaces the file in one step, with one that was never open to other users.
    pub fn write_private(&self, content: impl AsRef<[u8]>) -> Result<(), Problem> {
        let written = self.replace(Readers::OnlyUser, |file| file.write_all(content.as_ref()));
        written.map_err(|error| Problem::cannot_write(self, &error))
    }

    fn replace(&self, readers: Readers, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        self.folder().make_folder()?;
        self.storage.replace(&self.path, readers, Box::new(fill))
    }

    /// Makes an empty file, and fails if one is there. Of two who try at once, only one succeeds.
    pub fn create_new(&self) -> io::Result<()> {
        self.storage.create_new(&self.path)
    }

    /// Opens the file for one holder alone, and makes it if it is missing. `None` if somebody else holds it.
    pub fn lock(&self) -> io::Result<Option<Box<dyn LockedFile>>> {
        self.storage.lock(&self.path)
    }

    /// Makes it with any that are missing above it. In a folder that a class shares, the new ones are shared too.
    pub fn make_folder(&self) -> io::Result<()> {
        let missing: Vec<Self> = self.ancestors().take_while(|above| !above.is_blank() && !above.exists()).collect();
        self.make_unshared_folder()?;
        for folder in missing.iter().rev() {
            // Some drives keep no rights, and are used all the same.
            if self.storage.share(&folder.path).is_err() {
                break;
            }
        }
        Ok(())
    }

    /// Makes it with the rights of any other folder of this user's.
    pub fn make_unshared_folder(&self) -> io::Result<()> {
        self.storage.make_folder(&self.path)
    }

    /// Shuts other users out, as far as the drive can.
    pub fn restrict(&self) {
        self.storage.restrict(&self.path);
    }

    pub fn set_modified(&self, time: SystemTime) -> io::Result<()> {
        self.storage.set_modified(&self.path, time)
    }

    pub fn remove_file(&self) -> io::Result<()> {
        self.storage.remove_file(&self.path)
    }

    /// Only if it is empty.
    pub fn remove_folder(&self) -> io::Result<()> {
        self.storage.remove_folder(&self.path)
    }

    /// A file, or a folder with all that it holds, as far as it can.
    pub fn remove_all(&self) {
        for entry in self.all_below().iter().chain([self]) {
            let _ = entry.remove_file().or_else(|_| entry.remove_folder());
        }
    }

    /// What a folder holds at any depth, each folder after its content.
    pub fn all_below(&self) -> Vec<Self> {
        let mut all = Vec::new();
        for entry in self.entries().unwrap_or_default() {
            all.extend(entry.all_below());
            all.push(entry);
        }
        all
    }

    pub fn storage(&self) -> Arc<dyn Storage> {
        self.storage.clone()
    }
}

impl AsRef<Path> for Location {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.display().fmt(out)
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.fmt(out)
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl Eq for Location {}

impl PartialOrd for Location {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Location {
    fn cmp(&self, other: &Self) -> Ordering {
        self.path.cmp(&other.path)
    }
}

impl Hash for Location {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.path.hash(state);
    }
}
