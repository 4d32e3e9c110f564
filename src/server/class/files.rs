//! All that the server has written for a class, so that it can be listed, moved and deleted.

use super::model::Class;
use super::store::{Store, remove_file};
use crate::arena::archive::{self, Saved};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::native::disk;

impl Store {
    pub fn entry_paths(&self, class: &Class) -> Vec<Location> {
        class.teams.iter().filter_map(|team| self.entry_path(class, team.id)).collect()
    }

    pub fn version_paths(&self) -> Vec<Location> {
        self.versions().visible_entries().unwrap_or_default()
    }

    /// The teams' own folders, as the leader finds them on the disk.
    pub fn team_work_paths(&self, class: &Class) -> Vec<Location> {
        class.teams.iter().map(|team| self.team_folders.real_path(team.id)).filter(Location::is_folder).collect()
    }

    /// The results folders that the server made.
    pub fn own_results(&self, class: &Class) -> Vec<Location> {
        // It numbers its folders. The first release also listed any other that held the same tournament.
        let is_numbered =
            |name: &&String| name.split('-').next().is_some_and(|start| is_number(start) && start.len() >= 3);
        class
            .results
            .iter()
            .filter(is_numbered)
            .map(|name| self.results_path(name))
            .filter(|path| path.is_folder())
            .collect()
    }

    /// Its own and everyone else's.
    pub fn all_results(&self) -> Vec<Location> {
        let mut all = archive::results_in(&self.workshop);
        if self.home != self.workshop {
            all.extend(archive::results_in(&self.home));
        }
        all
    }

    /// Tournaments that were run from the window or the command line, and hold copies of the class's entries.
    pub fn others_results(&self, class: &Class) -> Vec<Location> {
        let own = self.own_results(class);
        let has_team = |saved: Saved| saved.lineup.entrants.iter().any(|entrant| class.team_of(entrant).is_some());
        let others = self.all_results().into_iter().filter(|folder| !own.contains(folder));
        others.filter(|folder| Saved::load(folder).is_ok_and(has_team)).collect()
    }

    /// Without the list. Results come first: if a spreadsheet holds one open, little else has gone by then.
    pub(super) fn files(&self, class: &Class) -> Vec<Location> {
        let mut files = Vec::new();
        for folder in self.own_results(class) {
            files.extend(archive::FILES.iter().map(|name| folder.join(name)).filter(|file| file.exists()));
        }
        files.extend(self.entry_paths(class));
        files.extend(self.version_paths());
        files.extend(self.live_paths());
        files.extend(self.team_folders.files());
        files
    }

    /// A kill leaves the draft of the file that was being saved.
    pub(super) fn remove_drafts(&self, class: &Class) -> Result<(), Problem> {
        let folders = [self.own.clone(), self.versions(), self.hand_ins(), self.live_folder()];
        for folder in self.own_results(class).into_iter().chain(folders) {
            for file in folder.entries().unwrap_or_default() {
                if file.file_name().starts_with(disk::DRAFT_PREFIX) {
                    remove_file(&file)?;
                }
            }
        }
        for file in self.team_folders.files() {
            if file.file_name().starts_with(disk::DRAFT_PREFIX) {
                remove_file(&file)?;
            }
        }
        Ok(())
    }

    pub fn delete(&self, class: &Class) -> Result<(), Problem> {
        for file in self.files(class) {
            remove_file(&file)?;
        }
        self.remove_drafts(class)?;
        for team in class.teams.iter().map(|team| team.id).chain(self.team_folders.teams()) {
            self.team_folders.erase(team).inspect_err(|_| self.team_folders.allow_writing(&class.teams))?;
        }
        let folders = [self.versions(), self.live_folder(), self.team_folders.parent.clone()];
        for folder in self.own_results(class).into_iter().chain(folders) {
            // It stays if someone has put files of their own into it.
            let _ = folder.remove_folder();
        }
        Ok(())
    }
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|letter| letter.is_ascii_digit())
}
