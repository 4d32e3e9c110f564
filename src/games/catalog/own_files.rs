//! What the files of markets and of games have in common.

use crate::base::problem::Error;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Node};
use crate::engine::strategy::free_name;

/// Of one folder. More would not be found in a list.
const MOST: usize = 100;

/// Those that a list shows.
pub fn listed(folder: &Location) -> Vec<Location> {
    folder.yaml_files().unwrap_or_default().into_iter().take(MOST).collect()
}

/// In the folder of this kind, a file that cannot be read counts too, unless it is plainly of another kind.
pub(super) fn is_of_kind(path: &Location, folder: &str, is_meant: fn(&Node) -> bool) -> bool {
    let is_in_folder = path.is_yaml() && path.folder().ends_with(folder);
    match path.read_text().and_then(|content| yaml::parse("", &content)) {
        Ok(root) => is_meant(&root) || (is_in_folder && !root.has_key("nodes") && !root.has_key("players")),
        Err(_) => is_in_folder,
    }
}

/// What a path stands for: a file seen from `folder`, or else from its folder of this kind.
pub(super) fn at_path(path: &str, folder: &Location, kind: &str) -> Location {
    let path = path.trim().replace('\\', "/");
    let (direct, inside) = (folder.join(&path), folder.join(kind).join(&path));
    // A file that is missing is reported as such.
    if !direct.is_file() && inside.is_file() { inside } else { direct }
}

/// A file that is not there yet, with a number after `stem` if need be.
pub fn free_file(folder: &Location, stem: &str, is_reserved: impl Fn(&str) -> bool) -> Location {
    let file = |stem: &str, ending: &str| folder.join(format!("{stem}.{ending}"));
    let exists = |stem: &str| ["yaml", "yml"].iter().any(|ending| file(stem, ending).in_any_case().is_some());
    file(&free_name(stem, |stem| is_reserved(stem) || exists(stem)), "yaml")
}

/// With its file and line, for a message about another file or a flag.
pub(super) fn first_fault(error: Error) -> Text {
    match error.problems.into_iter().next() {
        Some(problem) => text!("market-fault", place = problem.place(), cause = problem.message),
        None => text!("not-a-game"),
    }
}
