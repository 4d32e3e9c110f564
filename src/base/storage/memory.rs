//! A storage that needs no disk.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use super::backend::{Fill, Kind, LockedFile, Metadata, Readers, Storage, User};

const ROOT: &str = "/";

/// It has no links and no rights, and its working folder is its root.
pub struct Memory {
    tree: Arc<Mutex<Tree>>,
}

#[derive(Debug, Default)]
struct Tree {
    /// By their paths from the root.
    nodes: BTreeMap<PathBuf, Node>,
    /// Stands in for a clock: each change is a second after the one before.
    changes: u64,
    entries_listed: usize,
}

#[derive(Clone, Debug)]
enum Node {
    Folder,
    /// Whoever holds its lock keeps it, also after it is replaced or removed, as on a disk.
    File(Arc<Mutex<File>>),
}

#[derive(Debug)]
struct File {
    bytes: Vec<u8>,
    modified: SystemTime,
    is_locked: bool,
}

/// No change is ever left half done, so a panic elsewhere spoils nothing.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Memory {
    /// The one folder that a new memory has.
    pub const FOLDER: &str = "/memory";

    pub fn new() -> Self {
        let nodes = [(ROOT.into(), Node::Folder), (Self::FOLDER.into(), Node::Folder)].into();
        Self { tree: Arc::new(Mutex::new(Tree { nodes, ..Tree::default() })) }
    }

    /// The end of a file, without a copy of the rest.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn read_from(&self, path: &Path, offset: u64) -> io::Result<Vec<u8>> {
        let file = locked(&self.tree).file(path)?;
        let offset = usize::try_from(offset).map_err(|_| ErrorKind::FileTooLarge)?;
        Ok(locked(&file).bytes.get(offset..).unwrap_or_default().to_vec())
    }

    /// The bytes and the number of all files.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn usage(&self) -> (usize, usize) {
        let (mut bytes, mut files) = (0, 0);
        for node in locked(&self.tree).nodes.values() {
            if let Node::File(file) = node {
                bytes += locked(file).bytes.len();
                files += 1;
            }
        }
        (bytes, files)
    }

    /// Since it was last asked. It lets a test show that work grows in step with a folder.
    #[cfg(test)]
    pub fn take_entries_listed(&self) -> usize {
        std::mem::take(&mut locked(&self.tree).entries_listed)
    }
}

impl Tree {
    /// The path from the root, without `.` and `..`. Every step but the last must be a folder.
    fn resolve(&self, path: &Path) -> io::Result<PathBuf> {
        if path.as_os_str().is_empty() {
            return Err(ErrorKind::NotFound.into());
        }
        let mut whole = PathBuf::from(ROOT);
        for step in path.components() {
            self.check_is_folder(&whole)?;
            match step {
                Component::Normal(name) => whole.push(name),
                Component::ParentDir => {
                    whole.pop();
                }
                Component::Prefix(_) | Component::RootDir | Component::CurDir => {}
            }
        }
        Ok(whole)
    }

    fn node(&self, whole: &Path) -> io::Result<&Node> {
        self.nodes.get(whole).ok_or_else(|| ErrorKind::NotFound.into())
    }

    fn check_is_folder(&self, whole: &Path) -> io::Result<()> {
        match self.node(whole)? {
            Node::Folder => Ok(()),
            Node::File(_) => Err(ErrorKind::NotADirectory.into()),
        }
    }

    fn file(&self, path: &Path) -> io::Result<Arc<Mutex<File>>> {
        match self.node(&self.resolve(path)?)? {
            Node::Folder => Err(ErrorKind::IsADirectory.into()),
            Node::File(file) => Ok(file.clone()),
        }
    }

    fn names_in(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let whole = self.resolve(folder)?;
        self.check_is_folder(&whole)?;
        let inside =
            self.nodes.range(whole.clone()..).map(|(path, _)| path).take_while(|path| path.starts_with(&whole));
        let entries = inside.filter(|path| path.parent() == Some(&whole));
        Ok(entries.filter_map(|path| path.file_name()).map(OsString::from).collect())
    }

    fn put_file(&mut self, whole: PathBuf, bytes: Vec<u8>) {
        let file = File { bytes, modified: self.tick(), is_locked: false };
        self.nodes.insert(whole, Node::File(Arc::new(Mutex::new(file))));
    }

    fn tick(&mut self) -> SystemTime {
        self.changes += 1;
        self.now()
    }

    fn now(&self) -> SystemTime {
        SystemTime::UNIX_EPOCH + Duration::from_secs(self.changes)
    }
}

impl Storage for Memory {
    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let tree = locked(&self.tree);
        match tree.node(&tree.resolve(path)?)? {
            Node::Folder => Ok(Metadata { kind: Kind::Folder, size: 0, modified: None }),
            Node::File(file) => {
                let file = locked(file);
                Ok(Metadata { kind: Kind::File, size: file.bytes.len() as u64, modified: Some(file.modified) })
            }
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<OsString>> {
        let mut tree = locked(&self.tree);
        let names = tree.names_in(folder)?;
        tree.entries_listed += names.len();
        Ok(names)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read + Send>> {
        let file = locked(&self.tree).file(path)?;
        let bytes = locked(&file).bytes.clone();
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn replace(&self, path: &Path, _: Readers, fill: Fill<'_>) -> io::Result<()> {
        // Before the tree is locked, since it may read other files.
        let mut bytes = Vec::new();
        fill(&mut bytes)?;
        let mut tree = locked(&self.tree);
        let whole = tree.resolve(path)?;
        if let Some(Node::Folder) = tree.nodes.get(&whole) {
            return Err(ErrorKind::IsADirectory.into());
        }
        tree.put_file(whole, bytes);
        Ok(())
    }

    fn create_new(&self, path: &Path) -> io::Result<()> {
        let mut tree = locked(&self.tree);
        let whole = tree.resolve(path)?;
        if tree.nodes.contains_key(&whole) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        tree.put_file(whole, Vec::new());
        Ok(())
    }

    fn lock(&self, path: &Path) -> io::Result<Option<Box<dyn LockedFile>>> {
        let mut tree = locked(&self.tree);
        let whole = tree.resolve(path)?;
        if !tree.nodes.contains_key(&whole) {
            tree.put_file(whole, Vec::new());
        }
        let file = tree.file(path)?;
        if locked(&file).is_locked {
            return Ok(None);
        }
        locked(&file).is_locked = true;
        Ok(Some(Box::new(Lock { tree: self.tree.clone(), file, bytes_read: 0 })))
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let mut tree = locked(&self.tree);
        let mut so_far = PathBuf::from(ROOT);
        for step in folder.components() {
            so_far = tree.resolve(&so_far.join(step))?;
            tree.nodes.entry(so_far.clone()).or_insert(Node::Folder);
        }
        tree.check_is_folder(&so_far).map_err(|_| ErrorKind::AlreadyExists.into())
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        let mut tree = locked(&self.tree);
        tree.file(path)?;
        let whole = tree.resolve(path)?;
        tree.nodes.remove(&whole);
        tree.tick();
        Ok(())
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        let mut tree = locked(&self.tree);
        let whole = tree.resolve(folder)?;
        if !tree.names_in(folder)?.is_empty() {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        if whole == Path::new(ROOT) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        tree.nodes.remove(&whole);
        Ok(())
    }

    fn set_modified(&self, path: &Path, time: SystemTime) -> io::Result<()> {
        let file = locked(&self.tree).file(path)?;
        locked(&file).modified = time;
        Ok(())
    }

    fn now(&self) -> SystemTime {
        locked(&self.tree).now()
    }

    fn changes(&self) -> Option<u64> {
        Some(locked(&self.tree).changes)
    }

    fn absolute(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(Path::new(ROOT).join(path).components().collect())
    }

    fn identity(&self, path: &Path) -> io::Result<PathBuf> {
        let tree = locked(&self.tree);
        let whole = tree.resolve(path)?;
        tree.node(&whole)?;
        Ok(whole)
    }

    fn user(&self) -> User {
        User { login: Some("user".to_owned()), computer: "memory".to_owned() }
    }
}

#[derive(Debug)]
struct Lock {
    tree: Arc<Mutex<Tree>>,
    file: Arc<Mutex<File>>,
    bytes_read: usize,
}

impl Lock {
    fn change(&self, change: impl FnOnce(&mut Vec<u8>)) {
        let now = locked(&self.tree).tick();
        let mut file = locked(&self.file);
        change(&mut file.bytes);
        file.modified = now;
    }
}

impl Read for Lock {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let file = locked(&self.file);
        let count = file.bytes.get(self.bytes_read..).unwrap_or_default().read(buffer)?;
        self.bytes_read += count;
        Ok(count)
    }
}

impl LockedFile for Lock {
    fn append(&mut self, more: &[u8]) -> io::Result<()> {
        self.change(|bytes| bytes.extend_from_slice(more));
        Ok(())
    }

    fn truncate(&mut self, size: u64) -> io::Result<()> {
        let size = usize::try_from(size).map_err(|_| ErrorKind::FileTooLarge)?;
        self.change(|bytes| bytes.resize(size, 0));
        Ok(())
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        locked(&self.file).is_locked = false;
    }
}
