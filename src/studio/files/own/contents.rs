//! What the user's folder holds.

use crate::arena::workshop::{Settings, own_folder};
use crate::base::storage::Location;

pub const RESULTS: &str = "results";
/// For uploaded rules and tournament files that cannot be in force, since the folder has its own.
pub const SET_ASIDE: &str = "uploaded";

pub fn is_lab_work(file: &Location) -> bool {
    file.file_name().starts_with("lab-") && file.extension().as_deref() == Some("json")
}

/// The files and folders that mean something on another device. Locks and the places of tabs do not.
pub fn portable(folder: &Location) -> Vec<Location> {
    let (hidden, settings) = (own_folder(folder), Settings::path(folder));
    let is_portable = |entry: &Location| {
        if *entry != hidden && entry.starts_with(&hidden) {
            *entry == settings || is_lab_work(entry)
        } else {
            entry.extension().as_deref() != Some("lock")
        }
    };
    folder.all_below().into_iter().filter(is_portable).collect()
}

/// With forward slashes.
pub fn path_in(folder: &Location, file: &Location) -> String {
    let steps = file.path_from(folder).into_iter().flatten().map(|step| step.to_string_lossy());
    steps.collect::<Vec<_>>().join("/")
}
