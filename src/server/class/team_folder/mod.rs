//! Each team's own folder, as the only storage that its sessions get.

mod confined;
mod ledger;
mod path;
mod shared;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::team::{Team, TeamId};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::server::limits::locked;
use confined::Confined;

pub struct TeamFolders {
    /// The folder that holds them all.
    pub parent: Location,
    workshop: Location,
    /// An erased one stays here, so that a session that is still ending cannot make it again.
    opened: Mutex<HashMap<TeamId, Confined>>,
}

impl TeamFolders {
    pub fn new(parent: Location, workshop: Location) -> Self {
        Self { parent, workshop, opened: Mutex::default() }
    }

    /// On the leader's disk.
    pub fn real_path(&self, team: TeamId) -> Location {
        self.parent.join(team.to_string())
    }

    /// As the team sees it: the root of a storage that holds nothing else.
    pub fn open(&self, team: TeamId) -> Location {
        let root = Location::new(Arc::new(self.confined(team)), path::ROOT);
        // If it cannot be made, the first save says why.
        let _ = root.make_unshared_folder();
        root
    }

    /// Removes it with all that it holds. Nothing more can be written there.
    pub fn erase(&self, team: TeamId) -> Result<(), Problem> {
        self.confined(team).erase().map_err(|error| Problem::cannot_write(self.real_path(team), &error))
    }

    /// For teams that stay in the class after all.
    pub fn allow_writing(&self, teams: &[Team]) {
        for team in teams {
            self.confined(team.id).allow_writing();
        }
    }

    /// The teams that have a folder on the disk.
    pub fn teams(&self) -> Vec<TeamId> {
        let folders = self.parent.entries().unwrap_or_default();
        folders.iter().filter_map(|folder| folder.file_name().parse().ok()).collect()
    }

    pub fn files(&self) -> Vec<Location> {
        let mut files = Vec::new();
        for team in self.teams() {
            files.extend(path::all_below(&self.real_path(team)).into_iter().filter(Location::is_file));
        }
        files
    }

    fn confined(&self, team: TeamId) -> Confined {
        locked(&self.opened)
            .entry(team)
            .or_insert_with(|| Confined::new(self.real_path(team), self.workshop.clone()))
            .clone()
    }
}
