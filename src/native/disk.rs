//! The computer's own files, as a storage.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use tempfile::NamedTempFile;

use super::private;
use crate::base::name;
#[cfg(feature = "gui")]
use crate::base::problem::Problem;
use crate::base::storage::{Fill, Kind, Location, LockedFile, Metadata, Readers, Storage, User};

/// How the name of a file begins while it is being written. A kill can leave such a one behind.
pub const DRAFT_PREFIX: &str = ".saving-";

pub fn location(path: impl AsRef<Path>) -> Location {
    Location::new(Arc::new(Disk), path)
}

/// Where the paths count from that a user types. What is joined to it shows just as it was typed.
pub fn working_folder() -> Location {
    location("")
}

/// Where a user works who has named no folder. It is made only when something is saved.
#[cfg(feature = "gui")]
pub fn default_folder() -> Location {
    match directories::UserDirs::new() {
        Some(home) => location(home.document_dir().unwrap_or(home.home_dir()).join("playgraph")),
        None => location("."),
    }
}

/// A new folder among the system's temporary files. It outlasts the program.
#[cfg(feature = "gui")]
pub fn temporary_folder() -> Result<Location, Problem> {
    match tempfile::Builder::new().prefix("playgraph-").tempdir() {
        Ok(folder) => Ok(location(folder.keep())),
        Err(error) => Err(Problem::cannot_write(std::env::temp_dir(), &error)),
    }
}

struct Disk;

impl Storage for Disk {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let metadata = fs::metadata(path)?;
        let kind = if metadata.is_file() {
            Kind::File
        } else if metadata.is_dir() {
            Kind::Folder
        } else {
            Kind::Other
        };
        Ok(Metadata { kind, size: metadata.len(), modified: metadata.modified().ok() })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.file_name()).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        Ok(Box::new(File::open(path)?))
    }

    fn replace(&self, path: &Path, readers: Readers, fill: Fill<'_>) -> io::Result<()> {
        let mut draft = match readers {
            Readers::Usual => usual_draft(path)?,
            Readers::OnlyUser => private_draft(path)?,
        };
        let mut buffered = BufWriter::new(&mut draft);
        fill(&mut buffered)?;
        buffered.into_inner()?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    }

    fn create_new(&self, path: &Path) -> io::Result<()> {
        File::create_new(path).map(drop)
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Box<dyn LockedFile>>> {
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // A drive that knows no locks is used all the same.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Box::new(file))),
        }
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        fs::remove_dir(folder)
    }

    fn set_modified(&self, path: &Path, time: SystemTime) -> io::Result<()> {
        File::options().write(true).open(path)?.set_modified(time)
    }

    fn now(&self) -> SystemTime {
        SystemTime::now()
    }

    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        std::path::absolute(path)
    }

    fn identity(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }

    fn user(&self) -> User {
        let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        User {
            login: variable("USER").or_else(|| variable("USERNAME")),
            computer: name::tidy(&gethostname::gethostname().to_string_lossy()),
        }
    }

    fn is_protected(&self, path: &Path) -> bool {
        fs::metadata(path)
            .is_ok_and(|file| file.permissions().readonly() || File::options().append(true).open(path).is_err())
    }

    /// Windows passes rights on by itself.
    #[cfg(unix)]
    fn share(&self, folder: &Path) -> io::Result<()> {
        use std::os::unix::fs::{MetadataExt, PermissionsExt};
        let own = fs::metadata(folder)?;
        let parent = fs::metadata(location(folder).folder())?;
        // Only with those who could replace it anyway, which a sticky folder such as `/tmp` prevents.
        let shared = match parent.mode() {
            mode if mode & 0o1000 != 0 => return Ok(()),
            mode if mode & 0o002 != 0 => mode & 0o077,
            mode if mode & 0o020 != 0 && own.gid() == parent.gid() => mode & 0o070,
            _ => return Ok(()),
        };
        fs::set_permissions(folder, fs::Permissions::from_mode(own.mode() | shared))
    }

    fn restrict(&self, path: &Path) {
        private::restrict(path);
    }

    fn is_private(&self, path: &Path) -> bool {
        private::is_private(path)
    }

    fn in_background(&self, work: Box<dyn FnOnce() + Send>) {
        std::thread::spawn(work);
    }
}

/// It has the rights of the file at `path`, or else of any new file, so that a shared folder's users can read it.
fn usual_draft(path: &Path) -> io::Result<NamedTempFile> {
    let rights = fs::metadata(path).ok().map(|metadata| metadata.permissions());
    if rights.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let folder = location(path).folder();
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?;
    if let Some(rights) = rights {
        // Some drives keep none, and the content matters more.
        let _ = draft.as_file().set_permissions(rights);
    }
    Ok(draft)
}

fn private_draft(path: &Path) -> io::Result<NamedTempFile> {
    let draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(location(path).folder())?;
    private::restrict(draft.path());
    Ok(draft)
}

impl LockedFile for File {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.seek(SeekFrom::End(0))?;
        self.write_all(bytes)
    }

    fn truncate(&mut self, size: u64) -> io::Result<()> {
        self.set_len(size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::DiskFolder;

    #[test]
    fn a_read_only_file_is_kept_and_named() {
        let folder = DiskFolder::new();
        let path = folder.join("kept.yaml");
        path.write("old").unwrap();
        assert!(!path.is_protected());
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(path.is_protected());
        assert!(path.write("new").unwrap_err().to_string().contains("kept.yaml"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[test]
    fn a_private_file_stays_private_when_it_replaces_an_open_one() {
        let folder = DiskFolder::new();
        let path = folder.join("a.yaml");
        path.write("old").unwrap();
        path.write_private("new").unwrap();
        assert!(path.is_private() && fs::read(&path).unwrap() == b"new");
        assert_eq!(folder.entries().unwrap(), [path]);
    }

    #[test]
    #[cfg(unix)]
    fn writing_to_a_link_changes_its_file_and_keeps_that_files_rights() {
        use std::os::unix::fs::PermissionsExt;
        let folder = DiskFolder::new();
        let [file, link] = ["file", "link"].map(|name| folder.join(name));
        file.write("old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        std::os::unix::fs::symlink(&file, &link).unwrap();
        link.write("new").unwrap();
        assert!(link.path().is_symlink() && fs::read(&file).unwrap() == b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    #[cfg(unix)]
    fn new_folders_are_open_to_those_who_share_the_one_above() {
        use std::os::unix::fs::PermissionsExt;
        let writers = |folder: &Location| fs::metadata(folder).unwrap().permissions().mode() & 0o022;
        let inside = |mode| {
            let folder = DiskFolder::new();
            fs::set_permissions(folder.path(), fs::Permissions::from_mode(mode)).unwrap();
            folder.join("plain").make_unshared_folder().unwrap();
            folder.join("a/b/c.yaml").write("").unwrap();
            ["plain", "a", "a/b"].map(|name| writers(&folder.join(name)))
        };
        for (mode, added) in [(0o777, 0o022), (0o2770, 0o020), (0o755, 0), (0o1777, 0)] {
            let [plain, outer, inner] = inside(mode);
            assert_eq!([outer, inner], [plain | added; 2], "{mode:o}");
        }
    }
}
