//! A class's list on disk.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use super::Class;
use crate::arena::archive;
use crate::arena::workshop;
use crate::base::problem::{Problem, Result};
use crate::base::text::text;
use crate::base::{format, store};
use crate::server::limits;

pub struct Store {
    /// Where the rules and the tournament file are.
    pub workshop: PathBuf,
    /// Where the server writes. It is the workshop, unless that cannot keep a secret.
    pub home: PathBuf,
    pub(super) own: PathBuf,
}

impl Store {
    pub fn new(workshop: &Path) -> Self {
        Self::with_home(workshop, workshop)
    }

    pub(super) fn with_home(workshop: &Path, home: &Path) -> Self {
        Self { workshop: workshop.to_owned(), home: home.to_owned(), own: workshop::own_folder(home).join("class") }
    }

    pub(super) fn list(&self) -> PathBuf {
        self.own.join("class.json")
    }

    pub fn results_path(&self, name: &str) -> PathBuf {
        archive::results_folder(&self.home).join(store::file_name(Path::new(name)))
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
        let (path, mut bytes) = (self.list(), Vec::new());
        match File::open(&path).and_then(|file| file.take(limits::CLASS_BYTES as u64 + 1).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(store::cannot_read(&path, &error)),
            Ok(length) => self.check_size(length)?,
        }
        let damaged = |detail: String| text!("class-damaged", detail = detail);
        let class: Class = format::read_json(&bytes, damaged).map_err(|message| Problem::with_file(&path, message))?;
        match class.impossible_part() {
            Some(part) => Err(Problem::with_file(&path, damaged(part.to_owned()))),
            None => Ok(Some(class)),
        }
    }

    pub fn save(&self, class: &Class) -> Result<(), Problem> {
        let content = format!("{:#}\n", serde_json::json!(class));
        self.check_size(content.len())?;
        store::write(&self.list(), content.as_bytes())
    }

    fn check_size(&self, bytes: usize) -> Result<(), Problem> {
        if bytes > limits::CLASS_BYTES {
            let too_large = text!("class-too-large", megabytes = limits::CLASS_BYTES >> 20);
            return Err(Problem::with_file(&self.list(), too_large));
        }
        Ok(())
    }
}
