//! Goes through a folder and those inside it.

use crate::base::problem::Problem;
use crate::base::storage::{Kind, Location, Metadata};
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
    pub yaml_files: Vec<Location>,
    /// All else that someone may have meant as a strategy, with the reason why it is not read.
    pub skipped: Vec<(Location, Text)>,
}

/// `stays_out_of` picks the inner folders that are playgraph's own.
pub fn walk(folder: &Location, stays_out_of: impl Fn(&Location) -> bool) -> Result<Contents, Problem> {
    let entries = folder.entries().map_err(|error| Problem::cannot_read(folder, &error))?;
    let mut walk = Walk { stays_out_of, entered: vec![folder.identity()], count: 0, contents: Contents::default() };
    walk.visit(entries).map_err(|message| Problem::with_file(folder, message))?;
    Ok(walk.contents)
}

struct Walk<F> {
    stays_out_of: F,
    /// The identities of the folders that it is in, so that a link back to one of them is not followed.
    entered: Vec<Location>,
    count: usize,
    contents: Contents,
}

impl<F: Fn(&Location) -> bool> Walk<F> {
    /// Fails only if there are too many.
    fn visit(&mut self, entries: Vec<Location>) -> Result<(), Text> {
        for path in entries {
            self.count += 1;
            if self.count > MOST_ENTRIES {
                return Err(text!("folder-too-large", limit = MOST_ENTRIES));
            }
            match path.metadata().map(|metadata| metadata.kind) {
                Ok(Kind::Folder) | Err(_) if is_hidden(&path) => {}
                Ok(Kind::Folder) => self.visit_folder(path)?,
                Ok(kind) => self.contents.add_file(path, kind),
                Err(_) => self.contents.add_unreadable(path),
            }
        }
        Ok(())
    }

    fn visit_folder(&mut self, folder: Location) -> Result<(), Text> {
        let identity = folder.identity();
        if self.entered.contains(&identity) {
            self.contents.skipped.push((folder, text!("skipped-unreadable")));
        } else if (self.stays_out_of)(&folder) {
            self.contents.skipped.push((folder, text!("skipped-own-folder")));
        } else if self.entered.len() > DEEPEST {
            self.contents.skipped.push((folder, text!("skipped-too-deep", limit = DEEPEST)));
        } else {
            match folder.entries() {
                Err(_) => self.contents.add_unreadable(folder),
                Ok(entries) if entries.is_empty() => self.contents.skipped.push((folder, text!("skipped-empty"))),
                Ok(entries) => {
                    self.entered.push(identity);
                    self.visit(entries)?;
                    self.entered.pop();
                }
            }
        }
        Ok(())
    }
}

impl Contents {
    fn add_file(&mut self, path: Location, kind: Kind) {
        // Reading a pipe or a device might never end.
        let is_yaml = kind == Kind::File && path.yaml_stem().is_some();
        if is_hidden(&path) {
            let is_a_programs = ["._", ".#", "~$"].iter().any(|start| path.file_name().starts_with(start));
            if is_yaml && !is_a_programs {
                self.skipped.push((path, text!("skipped-hidden")));
            }
        } else if is_yaml {
            self.yaml_files.push(path);
        } else if path.extension().as_deref() == Some("zip") {
            self.skipped.push((path, text!("skipped-archive")));
        } else if !is_saved_result(&path) {
            self.skipped.push((path, text!("skipped-other-kind")));
        }
    }

    /// Such as a link to nothing. Loading a YAML file names the cause, and counts as a failure.
    fn add_unreadable(&mut self, path: Location) {
        if path.yaml_stem().is_some() {
            self.yaml_files.push(path);
        } else {
            self.skipped.push((path, text!("skipped-unreadable")));
        }
    }
}

fn is_hidden(path: &Location) -> bool {
    let name = path.file_name();
    name.starts_with(['.', '~']) || LITTER.contains(&name.as_str())
}

/// Results may be saved among the hand-ins, and the next run should not differ for that.
fn is_saved_result(path: &Location) -> bool {
    let names = ["tournament.json", "games.jsonl", "results.json", "standings.csv", "report.html"];
    names.contains(&path.file_name().as_str())
}

/// Differs from an earlier one if a file has come, gone or been replaced since.
#[derive(Debug, Default, PartialEq)]
pub struct Snapshot(Vec<(Location, Option<Metadata>)>);

impl Snapshot {
    /// Of files, and of all that is inside folders.
    pub fn of(paths: &[Location]) -> Self {
        let mut files = Vec::new();
        for path in paths {
            if path.is_folder() {
                let Contents { yaml_files, skipped } = walk(path, |_| false).unwrap_or_default();
                files.extend(yaml_files.into_iter().chain(skipped.into_iter().map(|(path, _)| path)));
            } else {
                files.push(path.clone());
            }
        }
        Self(files.into_iter().map(|path| (path.clone(), path.metadata().ok())).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::file;

    fn skipped(folder: &Location) -> Vec<String> {
        let skipped = walk(folder, |_| false).unwrap().skipped;
        skipped.iter().map(|(path, reason)| format!("{} {}", path.file_name(), reason.key())).collect()
    }

    #[test]
    fn the_limits_of_depth_and_size_are_exact() {
        let folder = Location::in_memory();
        let deepest = file(&folder, "1/2/3/4/5/6/a.yaml", "");
        file(&folder, "1/2/3/4/5/6/7/b.yaml", "");
        assert_eq!(walk(&folder, |_| false).unwrap().yaml_files, [deepest]);
        assert_eq!(skipped(&folder), ["7 skipped-too-deep"]);
        for number in 8..MOST_ENTRIES {
            folder.join(format!(".{number}")).create_new().unwrap();
        }
        assert!(walk(&folder, |_| false).is_ok());
        file(&folder, "last.yaml", "");
        assert_eq!(walk(&folder, |_| false).unwrap_err().message.key(), "folder-too-large");
    }

    #[test]
    #[cfg(unix)]
    fn a_link_in_a_circle_ends_and_a_link_to_nothing_is_kept_to_be_reported() {
        let folder = crate::testing::DiskFolder::new();
        std::os::unix::fs::symlink(folder.path(), folder.join("again")).unwrap();
        std::os::unix::fs::symlink("gone", folder.join("a.yaml")).unwrap();
        assert_eq!(skipped(&folder), ["again skipped-unreadable"]);
        assert_eq!(walk(&folder, |_| false).unwrap().yaml_files, [folder.join("a.yaml")]);
        assert!(walk(&folder.join("gone"), |_| false).is_err());
    }

    #[test]
    fn a_snapshot_shows_a_file_that_was_replaced_by_one_of_its_size() {
        let folder = Location::in_memory();
        let (path, watched) = (file(&folder, "team/blocks/a.yaml", "old"), [folder.to_owned()]);
        path.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
        let before = Snapshot::of(&watched);
        assert_eq!(before, Snapshot::of(&watched));
        path.write("new").unwrap();
        assert_ne!(before, Snapshot::of(&watched));
    }
}
