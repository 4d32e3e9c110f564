//! Where a workshop's teams have their own folders.

use super::storage::Location;

pub const TEAMS: &str = "teams";
pub const WORKSHOP_FILE: &str = "tournament.yaml";

/// The team's folder that `path` is, or lies in.
pub fn team_folder(path: &Location) -> Option<Location> {
    path.ancestors().find(|folder| {
        let teams = folder.folder();
        teams.ends_with(TEAMS) && teams.folder().join(WORKSHOP_FILE).is_file()
    })
}

/// The workshop of the team whose folder this is, or lies in.
pub fn workshop_above(folder: &Location) -> Option<Location> {
    team_folder(&folder.absolute()?)?.parent()?.parent()
}
