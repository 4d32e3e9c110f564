//! A class's list on disk.

use std::io::ErrorKind;

use super::model::Class;
use super::team::TeamId;
use super::team_folder::TeamFolders;
use crate::arena::{archive, workshop};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::base::{format, paths};
use crate::server::limits;

pub struct Store {
    /// Where the rules and the tournament file are.
    pub workshop: Location,
    /// Where the server writes. It is the workshop, unless that cannot keep a secret.
    pub home: Location,
    pub(super) own: Location,
    pub(super) team_folders: TeamFolders,
}

impl Store {
    pub fn new(workshop: &Location) -> Self {
        Self::with_home(workshop, workshop)
    }

    pub(super) fn with_home(workshop: &Location, home: &Location) -> Self {
        let own = workshop::own_folder(home).join("class");
        let team_folders = TeamFolders::new(own.join("work"), workshop.clone());
        Self { workshop: workshop.to_owned(), home: home.to_owned(), own, team_folders }
    }

    /// What the team builds in a browser. Nothing outside it can be reached from there.
    pub fn team_folder(&self, team: TeamId) -> Location {
        self.team_folders.open(team)
    }

    pub(super) fn list(&self) -> Location {
        self.own.join("class.json")
    }

    pub fn results_path(&self, name: &str) -> Location {
        archive::results_folder(&self.home).join(paths::file_name(name))
    }

    pub(super) fn read(&self) -> Result<Option<Class>, Problem> {
        let path = self.list();
        let bytes = match path.read_up_to(limits::CLASS_BYTES) {
            Ok(Some(bytes)) => bytes,
            Ok(None) => return Err(self.too_large()),
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(Problem::cannot_read(&path, &error)),
        };
        let damaged = |detail: String| text!("class-damaged", detail = detail);
        let class: Class =
            format::read_json(&bytes).map_err(|error| Problem::with_file(&path, error.into_text(damaged)))?;
        match class.impossible_part() {
            Some(part) => Err(Problem::with_file(&path, damaged(part.to_owned()))),
            None => Ok(Some(class)),
        }
    }

    pub fn save(&self, class: &Class) -> Result<(), Problem> {
        let content = format!("{:#}\n", serde_json::json!(class));
        if content.len() > limits::CLASS_BYTES {
            return Err(self.too_large());
        }
        self.list().write(content)
    }

    fn too_large(&self) -> Problem {
        Problem::with_file(self.list(), text!("class-too-large", megabytes = limits::CLASS_BYTES >> 20))
    }
}

pub(super) fn remove_file(path: &Location) -> Result<(), Problem> {
    match path.remove_file() {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(Problem::cannot_write(path, &error)),
        _ => Ok(()),
    }
}
