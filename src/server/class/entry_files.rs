//! The teams' entries and versions on disk. Files go by a team's number, never by its name.
//!
//! Others may put files into `hand-ins` too. So an entry's first line names its class and team, and the server
//! changes no file without that line.

use std::path::Path;
use std::sync::Arc;

use super::entry::{Entry, packed};
use super::model::Class;
use super::store::{Store, remove_file};
use super::team::{Team, TeamId, seconds_now};
use crate::arena::tournament::HAND_INS;
use crate::base::face::Face;
use crate::base::problem::Problem;
use crate::base::storage::{Location, PRIVATE_MARK};
use crate::base::{name, paths, yaml};
use crate::engine::strategy::{self, Document, Origin, Source};

/// The team that the server would give a file of this name: `team-3.yaml`, or `team-3-2.yaml` if that is taken.
pub fn team_of_file(path: impl AsRef<Path>) -> Option<TeamId> {
    let file = paths::file_name(path);
    let numbers = file.strip_prefix("team-")?.strip_suffix(".yaml")?;
    let (team, copy) = numbers.split_once('-').unwrap_or((numbers, "1"));
    copy.parse::<u32>().and(team.parse()).ok()
}

fn first_line(class: &Class, id: TeamId) -> String {
    format!("{}: the entry of team {id} in class {}\n", PRIVATE_MARK, class.mark)
}

impl Store {
    pub fn hand_ins(&self) -> Location {
        self.home.join(HAND_INS)
    }

    pub(super) fn versions(&self) -> Location {
        self.own.join("versions")
    }

    /// Versions count from 1.
    pub fn version_path(&self, id: TeamId, version: usize) -> Location {
        self.versions().join(format!("team-{id}-{version}.yaml"))
    }

    pub(super) fn usual_entry_path(&self, id: TeamId) -> Location {
        self.hand_ins().join(format!("team-{id}.yaml"))
    }

    pub fn is_free(&self, id: TeamId) -> bool {
        !self.usual_entry_path(id).exists() && !self.version_path(id, 1).exists()
    }

    /// Where the server has written the team's entry, if that is still there.
    pub fn entry_path(&self, class: &Class, id: TeamId) -> Option<Location> {
        let is_own =
            |path: &Location| team_of_file(path) == Some(id) && path.content_begins_with(&first_line(class, id));
        let usual = self.usual_entry_path(id);
        if is_own(&usual) { Some(usual) } else { self.hand_ins().visible_entries().ok()?.into_iter().find(is_own) }
    }

    /// The team whose entry a tournament lists as `file`. A file that was only copied in is nobody's.
    pub fn owner_of<'a>(&self, class: &'a Class, file: &str) -> Option<&'a Team> {
        let team = class.team(team_of_file(file)?).ok()?;
        (self.entry_path(class, team.id)? == self.home.join(file)).then_some(team)
    }

    fn free_entry_path(&self, id: TeamId) -> Location {
        let mut path = self.usual_entry_path(id);
        let mut copy = 1;
        while path.path().symlink_metadata().is_ok() {
            copy += 1;
            path = path.with_file_name(&format!("team-{id}-{copy}.yaml"));
        }
        path
    }

    pub(super) fn write_at(&self, path: &Location, class: &Class, id: TeamId, content: &str) -> Result<(), Problem> {
        path.write_private(first_line(class, id) + content)
    }

    fn write(&self, class: &Class, id: TeamId, content: &str) -> Result<(), Problem> {
        let path = self.entry_path(class, id).unwrap_or_else(|| self.free_entry_path(id));
        self.write_at(&path, class, id, content)
    }

    /// Under the team's name, so that any tournament of the folder calls it that.
    fn enter(&self, class: &Class, team: &Team, content: &str) -> Result<Arc<Entry>, Problem> {
        let content = with_face(with_name(content, &team.name), team.chosen_face);
        self.write(class, team.id, &content)?;
        Ok(Arc::new(Entry::read(content)))
    }

    /// The number of the team's entry, if that is this very upload and takes part.
    pub fn same_version(&self, team: &Team, upload: &[u8]) -> Option<usize> {
        let version = team.versions.len();
        let is_same = self.version_path(team.id, version).read_bytes().ok()? == upload;
        (is_same && team.takes_part()).then_some(version)
    }

    /// Keeps the upload as it came, and gives the team with it as its entry.
    pub fn hand_in(&self, class: &Class, team: &Team, upload: &[u8], packed: &str) -> Result<Team, Problem> {
        let version = self.version_path(team.id, team.versions.len() + 1);
        version.write(upload)?;
        let entry = self.enter(class, team, packed).inspect_err(|_| drop(version.remove_file()))?;
        let mut team = Team { entry: Some(entry), ..team.clone() };
        team.versions.push(seconds_now());
        Ok(team)
    }

    /// The team with its entry, as a start finds it.
    pub(super) fn with_entry(&self, class: &Class, team: &Team) -> Result<Team, Problem> {
        let mut team = team.clone();
        let version = |number: usize| self.version_path(team.id, number).read_text().ok();
        // A hand-in that a kill cut short has passed its check, and is finished now.
        if let Some(upload) = version(team.versions.len() + 1) {
            team.entry = Some(self.enter(class, &team, &packed(upload))?);
            team.versions.push(seconds_now());
            return Ok(team);
        }
        let file = self.entry_path(class, team.id).and_then(|path| path.read_text().ok());
        let stored = file.and_then(|file| Some(Entry::read(file.split_once('\n')?.1.to_owned())));
        team.entry = match (stored, version(team.versions.len())) {
            (Some(stored), _) if stored.strategy.is_ok() => Some(Arc::new(stored)),
            // An entry that was deleted or spoilt comes back from its latest version.
            (_, Some(upload)) => Some(self.enter(class, &team, &packed(upload))?),
            (stored, None) => stored.map(Arc::new),
        };
        Ok(team)
    }

    /// Writes anew each entry whose file someone has deleted or replaced.
    pub fn restore_entries(&self, class: &Class) -> Result<(), Problem> {
        for team in &class.teams {
            if let Some(entry) = &team.entry
                && self.entry_path(class, team.id).is_none()
            {
                self.write(class, team.id, &entry.content)?;
            }
        }
        Ok(())
    }

    /// Gives the team with its entry under the new name. So are the versions that it had named after itself.
    pub(super) fn rename(&self, class: &Class, team: &Team, name: String) -> Result<Team, Problem> {
        for number in 1..=team.versions.len() {
            let path = self.version_path(team.id, number);
            let Ok(upload) = path.read_text() else { continue };
            if name_in(&upload).is_some_and(|own| name::key(&own) == name::key(&team.name)) {
                path.write(with_name(&upload, &name))?;
            }
        }
        let mut team = Team { name, ..team.clone() };
        if let Some(entry) = &team.entry {
            team.entry = Some(self.enter(class, &team, &entry.content)?);
        }
        Ok(team)
    }

    /// Gives the team with this face, which its entry has too.
    pub fn give_face(&self, class: &Class, team: &Team, face: Face) -> Result<Team, Problem> {
        let mut team = Team { chosen_face: Some(face), ..team.clone() };
        if let Some(entry) = &team.entry {
            team.entry = Some(self.enter(class, &team, &entry.content)?);
        }
        Ok(team)
    }

    /// Its entry and its own folder go. Its versions stay until the class's data is deleted.
    pub(super) fn withdraw(&self, class: &Class, id: TeamId) -> Result<(), Problem> {
        self.remove_entry(class, id)?;
        self.team_folders.erase(id)
    }

    fn remove_entry(&self, class: &Class, id: TeamId) -> Result<(), Problem> {
        self.entry_path(class, id).map_or(Ok(()), |path| remove_file(&path))
    }

    /// Takes back what a change wrote, after the list could not be saved. It does as much as the disk allows.
    pub fn undo(&self, before: &Class, after: &Class) {
        self.team_folders.allow_writing(&before.teams);
        let address = |team: &Team| team.entry.as_ref().map(Arc::as_ptr);
        for team in before.teams.iter().filter(|team| after.team(team.id).ok().and_then(address) != address(team)) {
            let _ = self.version_path(team.id, team.versions.len() + 1).remove_file();
            let _ = match &team.entry {
                Some(entry) => self.write(before, team.id, &entry.content),
                None => self.remove_entry(before, team.id),
            };
        }
    }
}

fn document_in(content: &str) -> Option<Arc<Document>> {
    Some(Source::parse(Origin::Upload, content).ok()?.document)
}

pub(super) fn name_in(content: &str) -> Option<String> {
    Some(document_in(content)?.name.clone())
}

fn with_face(content: String, face: Option<Face>) -> String {
    let Some(face) = face else { return content };
    let Some(document) = document_in(&content) else { return content };
    let mut document = Arc::unwrap_or_clone(document);
    document.set_face(face);
    strategy::to_yaml(&document)
}

/// Changes only the line with the name where it can, so that the file's comments stay.
fn with_name(content: &str, name: &str) -> String {
    let line = yaml::write::to_string(&serde_json::json!({"name": name}));
    let changed: String =
        content.split_inclusive('\n').map(|old| if old.starts_with("name:") { &line } else { old }).collect();
    match document_in(content) {
        Some(document) if name_in(&changed).as_deref() != Some(name) => {
            strategy::to_yaml(&Document { name: name.to_owned(), ..Arc::unwrap_or_clone(document) })
        }
        _ => changed,
    }
}
