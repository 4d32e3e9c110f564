//! What a host must provide to keep files.

use std::ffi::OsString;
use std::fmt::Debug;
use std::io::{self, Read, Write};
use std::panic::RefUnwindSafe;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A tree of files and folders. Links are followed, and the empty path names nothing.
///
/// The methods with a body suit a storage that has one user, no rights and no threads.
pub trait Storage: Send + Sync + RefUnwindSafe {
    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    /// The names in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>>;

    /// The file holds the old content or the new, never a part. Its folder must exist.
    fn replace(&self, path: &Path, readers: Readers, fill: Fill<'_>) -> io::Result<()>;

    /// Makes an empty file, and fails if one is there. Of two who try at once, only one succeeds.
    fn create_new(&self, path: &Path) -> io::Result<()>;

    /// Opens a file for one holder alone, and makes it if it is missing. `None` if somebody else holds it.
    fn lock(&self, path: &Path) -> io::Result<Option<Box<dyn LockedFile>>>;

    /// With any that are missing above it.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    fn remove_file(&self, path: &Path) -> io::Result<()>;

    /// Only if it is empty.
    fn remove_folder(&self, folder: &Path) -> io::Result<()>;

    fn set_modified(&self, path: &Path, time: SystemTime) -> io::Result<()>;

    /// The time that a file would get if it were written now.
    fn now(&self) -> SystemTime;

    /// The path from the root, whether or not anything is there.
    fn absolute(&self, path: &Path) -> io::Result<PathBuf>;

    /// Equal for two paths to the same thing. It fails if nothing is there.
    fn identity(&self, path: &Path) -> io::Result<PathBuf>;

    fn user(&self) -> User;

    /// Whether the file is there, and this user may not add to it.
    fn is_protected(&self, _path: &Path) -> bool {
        false
    }

    /// Opens a new folder to those who share the one above it.
    fn share(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Shuts other users out of a file or a folder, as far as its drive can.
    fn restrict(&self, _path: &Path) {}

    /// Whether other users are shut out, by its own rights or by where it lies.
    fn is_private(&self, _path: &Path) -> bool {
        true
    }

    /// What a class's leader shares with this user, from outside the storage. These are copies, and have no path.
    fn shared_files(&self, _kind: Shared) -> Vec<SharedFile> {
        Vec::new()
    }

    /// It grows whenever a file is written or removed. `None` if the storage cannot tell.
    fn changes(&self) -> Option<u64> {
        None
    }

    /// For writing that nobody waits for. A slow storage does it on another thread.
    fn in_background(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }
}

/// Writes the content of a file.
pub type Fill<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// Dropping it frees the lock. Read it through this handle, from its start: Windows admits no other meanwhile.
pub trait LockedFile: Read + Debug + Send + Sync {
    /// Writes at once, so that a killed program keeps these bytes. Read all that is needed first.
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;

    fn truncate(&mut self, size: u64) -> io::Result<()>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Metadata {
    pub kind: Kind,
    /// In bytes, for a file.
    pub size: u64,
    /// Some drives keep no times.
    pub modified: Option<SystemTime>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    File,
    Folder,
    /// Such as a pipe or a device.
    Other,
}

/// Who may read a file that is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readers {
    /// Those who could read the file that it replaces, or else any other new file.
    Usual,
    /// Nobody else, not even for a moment.
    OnlyUser,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Blocks,
    Examples,
    Captions,
    GameLessons,
}

pub struct SharedFile {
    /// With its extension, and no folder.
    pub name: String,
    pub content: String,
}

/// Who is using a storage that others may use too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub login: Option<String>,
    pub computer: String,
}
