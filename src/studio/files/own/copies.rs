//! Which of the user's work has no copy outside the browser.
//!
//! A download or an upload notes a print of each file's path and content. A file whose print is not noted has no copy.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::contents::{self, RESULTS};
use crate::arena::archive::GAMES;
use crate::arena::tournament::{HAND_INS, WORKSHOP_FILE};
use crate::arena::workshop::{Settings, own_folder};
use crate::base::chance::Seed;
use crate::base::format::{self, FORMAT};
use crate::base::storage::Location;
use crate::games::catalog::HouseRules;
use crate::studio::versions;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Strategy,
    Version,
    Block,
    HandIn,
    Results,
    Rules,
    Lessons,
    Lab,
}

/// The files that have no copy.
#[derive(Default)]
pub struct Uncopied {
    pub files: BTreeMap<Kind, Vec<Location>>,
    /// The storage's count of changes when it was looked through.
    changes: Option<u64>,
}

#[derive(Default, Deserialize)]
struct Stored {
    prints: BTreeSet<u64>,
}

impl Uncopied {
    /// It costs nothing while no file changes.
    pub fn look_again(&mut self, folder: &Location) {
        let changes = folder.storage().changes();
        if changes.is_some() && changes == self.changes {
            return;
        }
        *self = Self { files: BTreeMap::new(), changes };
        let noted = noted_in(folder);
        for (kind, file, print) in work_in(folder) {
            if !noted.contains(&print) {
                self.files.entry(kind).or_default().push(file);
            }
        }
    }

    /// The rules count as one thing, and so does all in the Lab.
    pub fn count(&self) -> usize {
        self.files
            .iter()
            .map(|(kind, files)| if matches!(kind, Kind::Rules | Kind::Lab) { 1 } else { files.len() })
            .sum()
    }

    pub fn has_strategy(&self, file: &Location) -> bool {
        self.files.get(&Kind::Strategy).is_some_and(|files| files.contains(file))
    }
}

/// These files, as they are now, have a copy. After a failure they only seem to have none.
pub fn note(folder: &Location, copied: &[Location]) {
    let (before, copied) = (noted_in(folder), BTreeSet::from_iter(copied));
    let with_copy = work_in(folder).filter(|(_, file, print)| before.contains(print) || copied.contains(file));
    let prints: BTreeSet<u64> = with_copy.map(|(.., print)| print).collect();
    if prints != before {
        let _ = file_in(folder).write(serde_json::json!({"format": FORMAT, "prints": prints}).to_string());
    }
}

fn file_in(folder: &Location) -> Location {
    own_folder(folder).join("copies.json")
}

fn noted_in(folder: &Location) -> BTreeSet<u64> {
    let stored = file_in(folder).read_bytes().ok().and_then(|bytes| format::read_json::<Stored>(&bytes).ok());
    stored.unwrap_or_default().prints
}

/// Each file that the user would miss, with its print.
fn work_in(folder: &Location) -> impl Iterator<Item = (Kind, Location, u64)> {
    contents::portable(folder).into_iter().filter(Location::is_file).filter_map(|file| {
        let path = contents::path_in(folder, &file);
        let kind = kind_of(&file, &path, folder)?;
        let content = match kind {
            // Games are only ever added, and may be too many to read after each edit.
            Kind::Results => file.metadata().ok()?.size.to_string(),
            Kind::Lab => file.modified().map(|time| format!("{:?}", time.duration_since(std::time::UNIX_EPOCH)))?,
            Kind::Lessons => {
                Some(Vec::from_iter(Settings::load(folder).solved).join(" ")).filter(|all| !all.is_empty())?
            }
            _ => String::from_utf8_lossy(&file.read_whole().ok()?).into_owned(),
        };
        let Seed(print) = Seed(0).with_text(&path).with_text(&content);
        Some((kind, file, print))
    })
}

fn kind_of(file: &Location, path: &str, folder: &Location) -> Option<Kind> {
    Some(match path.split('/').collect::<Vec<_>>()[..] {
        [.., HouseRules::FILE] | [WORKSHOP_FILE] => Kind::Rules,
        [_] if file.is_yaml() => Kind::Strategy,
        [versions::FOLDER, _, _] => Kind::Version,
        ["blocks", _] => Kind::Block,
        [HAND_INS, _] => Kind::HandIn,
        [RESULTS, _, GAMES] => Kind::Results,
        _ if *file == Settings::path(folder) => Kind::Lessons,
        _ if contents::is_lab_work(file) => Kind::Lab,
        _ => return None,
    })
}
