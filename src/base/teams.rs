//! Where a workshop's teams have their own folders.

use std::path::{Path, PathBuf};

use super::store;

pub const TEAMS: &str = "teams";
pub const WORKSHOP_FILE: &str = "tournament.yaml";

/// The team's folder that `path` is, or lies in.
pub fn team_folder(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| {
        let teams = store::folder_of(folder);
        teams.ends_with(TEAMS) && store::folder_of(teams).join(WORKSHOP_FILE).is_file()
    })
}

/// The workshop of the team whose folder this is, or lies in.
pub fn workshop_above(folder: &Path) -> Option<PathBuf> {
    let whole = std::path::absolute(Path::new(".").join(folder)).ok()?;
    Some(team_folder(&whole)?.parent()?.parent()?.to_owned())
}
