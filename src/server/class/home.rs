//! Opens a class where only the leader can read it: in the workshop if its drive allows that, or else in the leader's profile.

use std::fs;

use super::live::LiveShown;
use super::model::Class;
use super::store::{Store, remove_file};
use crate::base::chance::Seed;
use crate::base::paths;
use crate::base::problem::{Problem, Result};
use crate::base::storage::{Location, LockedFile};
use crate::base::text::text;

pub struct Opened {
    pub store: Store,
    pub class: Class,
    /// Held for as long as a server runs with this class.
    pub lock: Box<dyn LockedFile>,
}

pub fn open(workshop: &Location) -> Result<Opened> {
    match spare_home(workshop) {
        Some(spare) => open_with(workshop, &spare, Location::is_private),
        None if Store::new(workshop).make_private(Location::is_private)? => Store::new(workshop).start(false),
        None => Err(Problem::with_file(workshop, text!("no-private-place")).into()),
    }
}

fn spare_home(workshop: &Location) -> Option<Location> {
    let profile = directories::ProjectDirs::from("", "", "playgraph")?;
    let whole = workshop.identity().absolute()?;
    let Seed(print) = Seed(0).with_text(&whole.to_string());
    Some(workshop.at(profile.data_dir()).join(format!("classes/{}-{print:016x}", paths::safe_stem(&whole.file_name()))))
}

pub(super) fn open_with(
    workshop: &Location,
    spare: &Location,
    is_private: impl Fn(&Location) -> bool,
) -> Result<Opened> {
    let here = Store::new(workshop);
    let there = Store::with_home(workshop, spare);
    if there.list().exists() {
        return there.start(false);
    }
    let was_readable = here.list().exists() && !is_private(&here.own);
    if here.make_private(&is_private)? {
        return here.start(was_readable);
    }
    if !there.make_private(&is_private)? {
        return Err(Problem::with_file(workshop, text!("no-private-place")).into());
    }
    if here.list().exists() {
        here.move_to(&there)?;
    }
    there.start(was_readable)
}

impl Store {
    /// The class that was here, or a new one.
    pub fn load(&self) -> Result<Class> {
        let Some(mut class) = self.read()? else { return Ok(Class::new()?) };
        class.max_steps = class.max_steps.clamp(1, crate::base::limits::STEPS);
        if class.mark.is_empty() {
            self.upgrade(&mut class)?;
        }
        class.teams = class.teams.iter().map(|team| self.with_entry(&class, team)).collect::<Result<_, _>>()?;
        class.live_markets = self.read_live_markets(&class);
        // A kill may have come between a new market's file and the list.
        class.live_shown = class.running_market().map(|market| LiveShown::Market(market.number)).or(class.live_shown);
        Ok(class)
    }

    /// Makes the folder for its secrets. False if others can read that, or if it is another user's.
    fn make_private(&self, is_private: impl Fn(&Location) -> bool) -> Result<bool, Problem> {
        self.own.make_folder().map_err(|error| Problem::cannot_write(&self.own, &error))?;
        self.own.restrict();
        Ok(is_private(&self.own) && self.own.entries().is_ok())
    }

    fn lock(&self) -> Result<Box<dyn LockedFile>, Problem> {
        let lock = self.own.join("lock").lock().map_err(|error| Problem::cannot_write(&self.own, &error))?;
        lock.ok_or_else(|| Problem::with_file(&self.workshop, text!("server-running")))
    }

    fn start(self, was_readable: bool) -> Result<Opened> {
        let lock = self.lock()?;
        let mut class = self.load()?;
        // The first release drew a study's chance from the leader's key, so that key could tell whose games are whose.
        if was_readable || (class.is_upgraded && !class.studies.is_empty()) {
            class.renew_leaders_keys()?;
        }
        if was_readable || class.is_upgraded {
            for path in self.entry_paths(&class).iter().chain(&self.own_results(&class)) {
                path.restrict();
            }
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
            let copy = other.home.join(file.path_from(&self.home).unwrap_or(file.path()));
            let copied = copy.folder().make_folder().and_then(|()| fs::copy(&file, &copy));
            copied.map_err(|error| Problem::cannot_write(&copy, &error))?;
        }
        other.save(&class)?;
        self.delete(&class)?;
        Ok(remove_file(&self.list())?)
    }
}
