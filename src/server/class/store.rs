//! Where a class is kept. Files go by a team's number, never by its name.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::checking::entry;
use super::{Class, Study, Team, TeamId, seconds_now};
use crate::base::problem::{Problem, Result};
use crate::base::text::text;
use crate::base::{format, limits, store};
use crate::strategy::{self, Document};
use crate::tournament::HAND_INS;
use crate::{archive, workshop};

pub struct Store {
    pub workshop: PathBuf,
    own: PathBuf,
}

impl Store {
    pub fn new(folder: &Path) -> Self {
        Self { workshop: folder.to_owned(), own: workshop::own_folder(folder).join("class") }
    }

    /// Held for as long as a server runs in this folder.
    pub fn lock(&self) -> Result<File, Problem> {
        let failed = |error: std::io::Error| store::cannot_write(&self.own, &error);
        store::make_folder(&self.own).map_err(failed)?;
        // It holds the keys. Some drives keep no permissions, and are used all the same.
        #[cfg(unix)]
        let _ = fs::set_permissions(&self.own, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let lock = File::create(self.own.join("lock")).map_err(failed)?;
        if store::claim(&lock) { Ok(lock) } else { Err(Problem::with_file(&self.workshop, text!("server-running"))) }
    }

    fn list(&self) -> PathBuf {
        self.own.join("class.json")
    }

    pub fn entry_file(id: TeamId) -> String {
        format!("{HAND_INS}/team-{id}.yaml")
    }

    fn entry_path(&self, id: TeamId) -> PathBuf {
        self.workshop.join(Self::entry_file(id))
    }

    fn versions(&self) -> PathBuf {
        self.own.join("versions")
    }

    /// Versions count from 1.
    pub fn version_path(&self, id: TeamId, version: usize) -> PathBuf {
        self.versions().join(format!("team-{id}-{version}.yaml"))
    }

    pub fn results_path(&self, name: &str) -> PathBuf {
        archive::results_folder(&self.workshop).join(store::file_name(Path::new(name)))
    }

    pub fn is_free(&self, id: TeamId) -> bool {
        !self.entry_path(id).exists() && !self.version_path(id, 1).exists()
    }

    /// The class that was here, or a new one.
    pub fn load(&self) -> Result<Class> {
        let mut class: Class = match fs::read(self.list()) {
            Ok(bytes) => format::read_json(&bytes, |detail| text!("class-damaged", detail = detail))
                .map_err(|message| Problem::with_file(&self.list(), message))?,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Class::new()?),
            Err(error) => return Err(store::cannot_read(&self.list(), &error).into()),
        };
        if !class.studies.iter().all(Study::is_sound) {
            return Err(Problem::with_file(&self.list(), text!("class-damaged", detail = "phases")).into());
        }
        class.max_steps = class.max_steps.clamp(1, limits::STEPS);
        for team in &mut class.teams {
            // A hand-in that a kill cut short has passed its check, and is finished now.
            if let Ok(upload) = store::read_text(&self.version_path(team.id, team.versions.len() + 1)) {
                self.write_entry(team, strategy::pack(&entry(&upload)?.source)?)?;
                team.versions.push(seconds_now());
            }
            team.entry = store::read_text(&self.entry_path(team.id)).ok().and_then(|content| entry(&content).ok());
            // An entry that was deleted or spoilt comes back from its latest version.
            let latest = || entry(&store::read_text(&self.version_path(team.id, team.versions.len())).ok()?).ok();
            if let Some(latest) = team.entry.is_none().then(latest).flatten() {
                self.write_entry(team, strategy::pack(&latest.source)?)?;
            }
        }
        Ok(class)
    }

    pub fn save(&self, class: &Class) -> Result<(), Problem> {
        store::write(&self.list(), format!("{:#}\n", serde_json::json!(class)).as_bytes())
    }

    /// Takes back what a change wrote, after the list could not be saved. It does as much as the disk allows.
    pub fn undo(&self, before: &Class, after: &Class) {
        let address = |team: &Team| team.entry.as_ref().map(Arc::as_ptr);
        for team in before.teams.iter().filter(|team| after.team(team.id).ok().and_then(address) != address(team)) {
            let _ = fs::remove_file(self.version_path(team.id, team.versions.len() + 1));
            let _ = match &team.entry {
                Some(entry) => store::write(&self.entry_path(team.id), strategy::to_yaml(entry.document()).as_bytes()),
                None => self.withdraw(team.id),
            };
        }
    }

    /// Keeps the upload as it came, and makes it the team's entry.
    pub fn hand_in(&self, team: &mut Team, upload: &[u8], packed: Document) -> Result<()> {
        let version = self.version_path(team.id, team.versions.len() + 1);
        store::write(&version, upload)?;
        self.write_entry(team, packed).inspect_err(|_| drop(fs::remove_file(&version)))?;
        team.versions.push(seconds_now());
        Ok(())
    }

    /// Under the team's name, so that any tournament of the folder calls it that.
    pub fn write_entry(&self, team: &mut Team, packed: Document) -> Result<()> {
        let content = strategy::to_yaml(&Document { name: team.name.clone(), ..packed });
        team.entry = Some(entry(&content)?);
        Ok(store::write(&self.entry_path(team.id), content.as_bytes())?)
    }

    /// Its versions stay until the class's data is deleted.
    pub fn withdraw(&self, id: TeamId) -> Result<(), Problem> {
        remove(&self.entry_path(id), fs::remove_file)
    }

    /// All that the server wrote for this class, and nothing else.
    pub fn delete(&self, class: &Class) -> Result<(), Problem> {
        class.teams.iter().try_for_each(|team| self.withdraw(team.id))?;
        let results =
            class.results.iter().map(|name| self.results_path(name)).filter(|path| archive::results_of(path).is_some());
        results.chain([self.versions()]).try_for_each(|folder| remove(&folder, fs::remove_dir_all))
    }
}

fn remove(path: &Path, how: fn(PathBuf) -> std::io::Result<()>) -> Result<(), Problem> {
    match how(path.to_owned()) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(store::cannot_write(path, &error)),
        _ => Ok(()),
    }
}
