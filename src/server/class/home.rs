//! Opens a class where only the leader can read it: in the workshop if its drive allows that, or else in the leader's profile.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::traces::remove_file;
use super::{Class, Store};
use crate::base::chance::Seed;
use crate::base::problem::{Problem, Result};
use crate::base::text::text;
use crate::base::{private, store};

pub struct Opened {
    pub store: Store,
    pub class: Class,
    /// Held for as long as a server runs with this class.
    pub lock: File,
}

pub fn open(workshop: &Path) -> Result<Opened> {
    let no_profile = || Problem::with_file(workshop, text!("no-private-place"));
    match spare_home(workshop) {
        Some(spare) => open_with(workshop, &spare, private::is_private),
        None if Store::new(workshop).shut(private::is_private)? => Store::new(workshop).start(false),
        None => Err(no_profile().into()),
    }
}

fn spare_home(workshop: &Path) -> Option<PathBuf> {
    let profile = directories::ProjectDirs::from("", "", "playgraph")?;
    let whole = std::path::absolute(store::identity(workshop)).ok()?;
    let Seed(print) = Seed(0).with_text(&whole.to_string_lossy());
    Some(profile.data_dir().join(format!("classes/{}-{print:016x}", store::safe_stem(&store::file_name(&whole)))))
}

pub(super) fn open_with(workshop: &Path, spare: &Path, is_private: impl Fn(&Path) -> bool) -> Result<Opened> {
    let (here, there) = (Store::new(workshop), Store::with_home(workshop, spare));
    if there.list().exists() {
        return there.start(false);
    }
    let was_readable = here.list().exists() && !is_private(&here.own);
    if here.shut(&is_private)? {
        return here.start(was_readable);
    }
    if !there.shut(&is_private)? {
        return Err(Problem::with_file(workshop, text!("no-private-place")).into());
    }
    if here.list().exists() {
        here.move_to(&there)?;
    }
    there.start(was_readable)
}

impl Store {
    /// Makes the folder for its secrets. False if others can read that, or if it is another user's.
    fn shut(&self, is_private: impl Fn(&Path) -> bool) -> Result<bool, Problem> {
        store::make_folder(&self.own).map_err(|error| store::cannot_write(&self.own, &error))?;
        private::restrict(&self.own);
        Ok(is_private(&self.own) && fs::read_dir(&self.own).is_ok())
    }

    fn lock(&self) -> Result<File, Problem> {
        let lock = File::create(self.own.join("lock")).map_err(|error| store::cannot_write(&self.own, &error))?;
        if store::claim(&lock) { Ok(lock) } else { Err(Problem::with_file(&self.workshop, text!("server-running"))) }
    }

    fn start(self, was_readable: bool) -> Result<Opened> {
        let lock = self.lock()?;
        let mut class = self.load()?;
        // The first release drew a study's chance from the leader's key, so that key could tell whose games are whose.
        if was_readable || (class.is_upgraded && !class.studies.is_empty()) {
            class.renew_leaders_keys()?;
        }
        if was_readable || class.is_upgraded {
            self.entry_paths(&class).iter().chain(&self.own_results(&class)).for_each(|path| private::restrict(path));
        }
        // One that is another user's is no reason not to start.
        let _ = self.remove_drafts(&class);
        self.save(&class)?;
        Ok(Opened { store: self, class, lock })
    }

    /// Nothing is deleted until all has been copied.
    fn move_to(&self, other: &Self) -> Result<()> {
        let _lock = self.lock()?;
        let class = self.load()?;
        for file in self.files(&class) {
            let copy = other.home.join(file.strip_prefix(&self.home).unwrap_or(&file));
            let copied = store::make_folder(store::folder_of(&copy)).and_then(|()| fs::copy(&file, &copy));
            copied.map_err(|error| store::cannot_write(&copy, &error))?;
        }
        other.save(&class)?;
        self.delete(&class)?;
        Ok(remove_file(&self.list())?)
    }
}
