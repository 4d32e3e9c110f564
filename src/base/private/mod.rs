//! Files and folders that only this user can read, also inside a folder that others share.

#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
#[cfg_attr(unix, allow(dead_code))]
mod windows;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use super::problem::Problem;
use super::store;

/// A YAML file that begins so is a secret, and a copy of what it holds must be kept private too.
pub const MARK: &str = "# Private";

/// Shuts other users out of a file or a folder, as far as its drive can.
pub fn restrict(path: &Path) {
    system::restrict(path);
}

/// Whether other users are shut out, by its own rights or by where it lies.
pub fn is_private(path: &Path) -> bool {
    system::is_private(&store::identity(path))
}

/// Replaces a file in one step, with one that was never open to others.
pub fn write(path: &Path, content: &[u8]) -> Result<(), Problem> {
    let replace = || -> io::Result<()> {
        let folder = store::folder_of(path);
        store::make_folder(folder)?;
        let mut draft = tempfile::Builder::new().prefix(".saving-").tempfile_in(folder)?;
        restrict(draft.path());
        draft.write_all(content)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    };
    replace().map_err(|error| store::cannot_write(path, &error))
}

pub fn is_marked(path: &Path) -> bool {
    begins_with(path, MARK)
}

pub fn begins_with(path: &Path, words: &str) -> bool {
    let mut start = vec![0; words.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == words.as_bytes()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_private_file_stays_private_when_it_replaces_an_open_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yaml");
        store::write(&path, b"old").unwrap();
        write(&path, b"new").unwrap();
        assert!(is_private(&path) && fs::read(&path).unwrap() == b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
