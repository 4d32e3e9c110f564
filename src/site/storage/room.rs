//! Keeps the files within what each tab can hold in memory, and read at its start.

use std::io;
use std::path::Path;

use crate::base::limits::{SITE_BYTES, SITE_FILES};
use crate::base::paths;
use crate::base::storage::{Memory, Storage};
use crate::base::text::say;

/// In per cent of the limits. A long tournament must leave room to edit.
const FOR_STRATEGIES: usize = 100;
const FOR_OTHER_FILES: usize = 95;
/// The notes in the hidden folder go on when all else is refused, since one says what has been downloaded.
const FOR_NOTES: usize = 101;
const LARGEST_NOTE: usize = 128 << 10;

/// For a file that is to have this size. One that does not grow always has room.
pub fn check(memory: &Memory, path: &Path, size: usize) -> io::Result<()> {
    let before = memory.metadata(path).ok().map(|found| found.size as usize);
    let (bytes, files) = memory.usage();
    let (bytes, files) = (bytes - before.unwrap_or(0) + size, files + usize::from(before.is_none()));
    let per_cent = if size <= LARGEST_NOTE && path.parent().is_some_and(|folder| folder.ends_with(".playgraph")) {
        FOR_NOTES
    } else if paths::is_yaml(path) {
        FOR_STRATEGIES
    } else {
        FOR_OTHER_FILES
    };
    let has_bytes =
        bytes as u64 * 100 <= SITE_BYTES as u64 * per_cent as u64 || before.is_some_and(|before| size <= before);
    let has_file = files <= SITE_FILES / 100 * per_cent || before.is_some();
    if has_bytes && has_file {
        return Ok(());
    }
    Err(io::Error::other(say!("storage-full", megabytes = SITE_BYTES >> 20, files = SITE_FILES)))
}
