//! A class's list on disk.

use std::io::ErrorKind;

use super::Class;
use crate::arena::archive;
use crate::arena::workshop;
use crate::base::problem::{Problem, Result};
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
}

impl Store {
    pub fn new(workshop: &Location) -> Self {
        Self::with_home(workshop, workshop)
    }

    pub(super) fn with_home(workshop: &Location, home: &Location) -> Self {
        Self { workshop: workshop.to_owned(), home: home.to_owned(), own: workshop::own_folder(home).join("class") }
    }

    pub(super) fn list(&self) -> Location {
        self.own.join("class.json")
    }

    pub fn results_path(&self, name: &str) -> Location {
        archive::results_folder(&self.home).join(paths::file_name(name))
    }

    /// The class that was here, or a new one.
    pub fn load(&self) -> Result<Class> {
        let Some(mut class) = self.read()? else { return Ok(Class::new()?) };
        class.max_steps = class.max_steps.clamp(1, crate::base::limits::STEPS);
        if class.mark.is_empty() {
            self.upgrade(&mut class)?;
        }
        class.teams = class.teams.iter().map(|team| self.with_entry(&class, team)).collect::<Result<_, _>>()?;
        Ok(class)
    }

    fn read(&self) -> Result<Option<Class>, Problem> {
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
