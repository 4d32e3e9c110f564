//! Goes through a folder and those inside it.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use walkdir::{DirEntry, WalkDir};

use crate::base::problem::Problem;
use crate::base::store;
use crate::base::text::{Text, text};

/// Files and folders together.
pub const MOST_ENTRIES: usize = 20_000;
/// Folders inside one another.
const DEEPEST: usize = 6;
/// What Windows and macOS leave in a folder by themselves.
const LITTER: [&str; 3] = ["Thumbs.db", "desktop.ini", "__MACOSX"];

/// In the order of their paths.
#[derive(Debug, Default)]
pub struct Contents {
    pub yaml_files: Vec<PathBuf>,
    /// All else that someone may have meant as a strategy, with the reason why it is not read.
    pub skipped: Vec<(PathBuf, Text)>,
}

/// `stays_out_of` picks the inner folders that are playgraph's own.
pub fn walk(folder: &Path, stays_out_of: impl Fn(&Path) -> bool) -> Result<Contents, Problem> {
    let mut contents = Contents::default();
    let mut entries = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name().into_iter();
    let mut count = 0;
    while let Some(entry) = entries.next() {
        count += 1;
        if count > MOST_ENTRIES {
            return Err(Problem::with_file(folder, text!("folder-too-large", limit = MOST_ENTRIES)));
        }
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                let reason = reason_to_stay_out(&entry, &stays_out_of);
                if is_hidden(entry.path()) || reason.is_some() {
                    entries.skip_current_dir();
                }
                contents.skipped.extend(reason.map(|reason| (entry.into_path(), reason)));
            }
            Ok(entry) => contents.add_file(entry),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                match error.io_error() {
                    Some(cause) if error.depth() == 0 => return Err(store::cannot_read(folder, cause)),
                    _ if is_hidden(&path) => {}
                    // Such as a link to nothing. Loading it names the cause, and counts as a failure.
                    Some(_) if store::yaml_stem(&path).is_some() => contents.yaml_files.push(path),
                    _ => contents.skipped.push((path, text!("skipped-unreadable"))),
                }
            }
        }
    }
    Ok(contents)
}

impl Contents {
    fn add_file(&mut self, entry: DirEntry) {
        let (is_plain, path) = (entry.file_type().is_file(), entry.into_path());
        // Reading a pipe or a device might never end.
        let is_yaml = is_plain && store::yaml_stem(&path).is_some();
        if is_hidden(&path) {
            let is_a_programs = ["._", ".#", "~$"].iter().any(|start| store::file_name(&path).starts_with(start));
            if is_yaml && !is_a_programs {
                self.skipped.push((path, text!("skipped-hidden")));
            }
        } else if is_yaml {
            self.yaml_files.push(path);
        } else if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) {
            self.skipped.push((path, text!("skipped-archive")));
        } else if !is_saved_result(&path) {
            self.skipped.push((path, text!("skipped-other-kind")));
        }
    }
}

fn reason_to_stay_out(folder: &DirEntry, is_own: impl Fn(&Path) -> bool) -> Option<Text> {
    let path = folder.path();
    if is_hidden(path) {
        None
    } else if is_own(path) {
        Some(text!("skipped-own-folder"))
    } else if folder.depth() > DEEPEST {
        Some(text!("skipped-too-deep", limit = DEEPEST))
    } else {
        path.read_dir().is_ok_and(|mut entries| entries.next().is_none()).then(|| text!("skipped-empty"))
    }
}

fn is_hidden(path: &Path) -> bool {
    let name = store::file_name(path);
    name.starts_with(['.', '~']) || LITTER.contains(&name.as_str())
}

/// Results may be saved among the hand-ins, and the next run should not differ for that.
fn is_saved_result(path: &Path) -> bool {
    let names = ["tournament.json", "games.jsonl", "results.json", "standings.csv", "report.html"];
    names.contains(&store::file_name(path).as_str())
}

/// Differs from an earlier one if a file has come, gone or been replaced since.
#[derive(Debug, Default, PartialEq)]
pub struct Snapshot(Vec<(PathBuf, Option<(u64, SystemTime)>)>);

impl Snapshot {
    /// Of files, and of all that is inside folders.
    pub fn of(paths: &[PathBuf]) -> Self {
        let mut files = Vec::new();
        for path in paths {
            if path.is_dir() {
                let Contents { yaml_files, skipped } = walk(path, |_| false).unwrap_or_default();
                files.extend(yaml_files.into_iter().chain(skipped.into_iter().map(|(path, _)| path)));
            } else {
                files.push(path.clone());
            }
        }
        let state = |path: &Path| path.metadata().and_then(|file| Ok((file.len(), file.modified()?))).ok();
        Self(files.into_iter().map(|path| (path.clone(), state(&path))).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::file;

    fn skipped(folder: &Path) -> Vec<String> {
        let skipped = walk(folder, |_| false).unwrap().skipped;
        skipped.iter().map(|(path, reason)| format!("{} {}", store::file_name(path), reason.key())).collect()
    }

    #[test]
    fn the_limits_of_depth_and_size_are_exact() {
        let folder = tempfile::tempdir().unwrap();
        let deepest = file(folder.path(), "1/2/3/4/5/6/a.yaml", "");
        file(folder.path(), "1/2/3/4/5/6/7/b.yaml", "");
        assert_eq!(walk(folder.path(), |_| false).unwrap().yaml_files, [deepest]);
        assert_eq!(skipped(folder.path()), ["7 skipped-too-deep"]);
        for number in 8..MOST_ENTRIES {
            std::fs::File::create(folder.path().join(format!(".{number}"))).unwrap();
        }
        assert!(walk(folder.path(), |_| false).is_ok());
        file(folder.path(), "last.yaml", "");
        assert_eq!(walk(folder.path(), |_| false).unwrap_err().message.key(), "folder-too-large");
    }

    #[test]
    #[cfg(unix)]
    fn a_link_in_a_circle_ends_and_a_link_to_nothing_is_kept_to_be_reported() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(folder.path(), folder.path().join("again")).unwrap();
        std::os::unix::fs::symlink("gone", folder.path().join("a.yaml")).unwrap();
        assert_eq!(skipped(folder.path()), ["again skipped-unreadable"]);
        assert_eq!(walk(folder.path(), |_| false).unwrap().yaml_files, [folder.path().join("a.yaml")]);
        assert!(walk(&folder.path().join("gone"), |_| false).is_err());
    }

    #[test]
    fn a_snapshot_shows_a_file_that_was_replaced_by_one_of_its_size() {
        let folder = tempfile::tempdir().unwrap();
        let (path, watched) = (file(folder.path(), "team/blocks/a.yaml", "old"), [folder.path().to_owned()]);
        std::fs::File::options().write(true).open(&path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        let before = Snapshot::of(&watched);
        assert_eq!(before, Snapshot::of(&watched));
        std::fs::write(path, "new").unwrap();
        assert_ne!(before, Snapshot::of(&watched));
    }
}
