//! Keeps unsaved work, so that it outlives a crash or a kill.
//!
//! Each window writes a file of its own and holds a lock beside it. A file whose lock is free
//! was left by a window that is gone. Outside a team's folder it also names its computer, since that is all
//! that tells two teams with one login apart.

use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use super::folders::{class_folder, own_folder, personal_folder};
use crate::base::problem::Problem;
use crate::base::storage::{Location, Saver, Slot};
use crate::base::teams::team_folder;
use crate::base::text::printable;
use crate::engine::strategy::{Document, Origin, Source, to_yaml};

const PREFIX: &str = "unsaved-";

const LESSON: &str = "# lesson ";
const COMPUTER: &str = "# computer ";

#[derive(Debug, Default)]
pub struct Work {
    pub document: Arc<Document>,
    /// The file that it belongs to.
    pub file: Option<Location>,
    /// The key of the lesson that it is for.
    pub lesson: Option<String>,
}

/// Writes in the background, so that a slow disk never holds up an edit.
pub struct Autosave(Saver<Option<Work>>);

impl Autosave {
    /// `folder` is the one in which the work will be offered again.
    pub fn start(folder: &Location) -> Self {
        let home = folder.clone();
        let computer = folder.user().computer;
        let mut slot = None;
        Self(Saver::new(folder, move |work| keep(&home, &computer, &mut slot, work)))
    }

    /// `None` if all is saved.
    pub fn keep(&self, work: Option<Work>) {
        self.0.save(work);
    }

    /// Why work cannot be kept. It is told once.
    pub fn take_failure(&self) -> Option<Problem> {
        self.0.take_failure()
    }

    /// Waits for the last write, and leaves the work to be found. Returns whether it is stored.
    pub fn finish(&mut self) -> bool {
        self.0.finish()
    }
}

fn keep(home: &Location, computer: &str, slot: &mut Option<Slot>, work: Option<Work>) -> Result<(), Problem> {
    let Some(Work { document, file, lesson }) = work else {
        if let Some(slot) = slot.take() {
            slot.clear();
        }
        return Ok(());
    };
    let slot = match slot {
        Some(slot) => slot,
        None => {
            let new = Slot::new_in(&personal_folder(home), PREFIX, "yaml");
            slot.insert(new.map_err(|error| Problem::cannot_write(home, &error))?)
        }
    };
    let file = file.as_ref().and_then(|file| file.path_from(home)).unwrap_or(Path::new(""));
    let steps: Vec<String> = file.iter().map(|step| printable(&step.to_string_lossy())).collect();
    let mut content = format!("# {}\n", steps.join("/"));
    if let Some(key) = lesson {
        content += &format!("{LESSON}{}\n", printable(&key));
    }
    if team_folder(home).is_none() {
        content += &format!("{COMPUTER}{computer}\n");
    }
    content += &to_yaml(&document);
    slot.file().write(content)
}

/// Work that a window left behind.
#[derive(Debug)]
pub struct Unsaved {
    pub source: Source,
    pub lesson: Option<String>,
    /// The computer that it was left on, if that is not this one.
    pub other_computer: Option<String>,
    names_computer: bool,
    slot: Slot,
}

impl Unsaved {
    /// What is surely this user's own.
    pub fn find(folder: &Location) -> Option<Self> {
        Self::all(folder).find(|unsaved| unsaved.other_computer.is_none())
    }

    /// It may be another team's, so it is only there to be chosen.
    pub fn from_other_computers(folder: &Location) -> impl Iterator<Item = Self> {
        Self::all(folder).filter(|unsaved| unsaved.other_computer.is_some())
    }

    fn all(folder: &Location) -> impl Iterator<Item = Self> {
        let mut places = vec![personal_folder(folder), own_folder(folder)];
        places.dedup();
        // Pupils once kept their work by login, where a leader's is now. Only a leader's names its computer.
        let of_login = team_folder(folder).map(|_| personal_folder(&class_folder(folder)));
        let earlier = Self::all_in(folder, of_login).filter(|unsaved| !unsaved.names_computer);
        Self::all_in(folder, places).chain(earlier)
    }

    fn all_in(folder: &Location, places: impl IntoIterator<Item = Location>) -> impl Iterator<Item = Self> {
        let files = places.into_iter().flat_map(|place| place.yaml_files().unwrap_or_default());
        files.filter(|path| path.file_name().starts_with(PREFIX)).filter_map(|path| Self::claim(folder, path))
    }

    /// `None` if a window is using it, or it cannot be read.
    pub fn claim(folder: &Location, path: Location) -> Option<Self> {
        let slot = Slot::claim(path).ok()??;
        let content = slot.file().read_text().ok()?;
        let file = Path::new(content.lines().next()?.strip_prefix('#')?.trim());
        let inside: PathBuf = file.components().filter(|step| matches!(step, Component::Normal(_))).collect();
        let origin = if inside.as_os_str().is_empty() {
            Origin::Draft(folder.to_owned())
        } else {
            Origin::File(folder.join(inside))
        };
        let note = |start| content.lines().skip(1).take(2).find_map(|line| line.strip_prefix(start)).map(str::to_owned);
        Some(Self {
            source: Source::parse(origin, &content).ok()?,
            lesson: note(LESSON),
            other_computer: note(COMPUTER).filter(|name| *name != folder.user().computer),
            names_computer: note(COMPUTER).is_some(),
            slot,
        })
    }

    pub fn path(&self) -> &Location {
        self.slot.file()
    }

    pub fn discard(self) {
        self.slot.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{adding, file, source};

    #[test]
    fn work_is_found_only_once_its_window_is_gone() {
        let folder = Location::in_memory();
        let (document, path) = (source(&adding(5)).document.clone(), folder.join("solved/a.yaml"));
        let mut slot = None;
        keep(
            &folder,
            &folder.user().computer,
            &mut slot,
            Some(Work { document: document.clone(), file: Some(path.clone()), lesson: Some("2-win".to_owned()) }),
        )
        .unwrap();
        assert!(Unsaved::find(&folder).is_none());
        drop(slot);
        let found = Unsaved::find(&folder).unwrap();
        assert_eq!((&found.source.document, &found.source.origin), (&document, &Origin::File(path)));
        assert_eq!(found.lesson.as_deref(), Some("2-win"));
        found.discard();
        assert!(Unsaved::find(&folder).is_none());
    }

    #[test]
    fn with_one_login_and_no_workshop_each_computer_gets_its_own_work_back() {
        let folder = Location::in_memory();
        let documents = [1, 2].map(|points| source(&adding(points)).document.clone());
        for (computer, document) in ["another".to_owned(), folder.user().computer].iter().zip(&documents) {
            keep(&folder, computer, &mut None, Some(Work { document: document.clone(), ..Work::default() })).unwrap();
        }
        let own = Unsaved::find(&folder).unwrap();
        assert_eq!(own.source.document.main, documents[1].main);
        own.discard();
        assert!(Unsaved::find(&folder).is_none());
        let others: Vec<_> = Unsaved::from_other_computers(&folder).map(|one| one.other_computer).collect();
        assert_eq!(others, [Some("another".to_owned())]);
    }

    #[test]
    fn saved_work_leaves_nothing_behind() {
        let folder = crate::testing::DiskFolder::new();
        let autosave = Autosave::start(&folder);
        autosave.keep(Some(Work::default()));
        autosave.keep(None);
        drop(autosave);
        assert!(Unsaved::find(&folder).is_none());
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_named() {
        let folder = Location::in_memory();
        let home = file(&folder, "home", "");
        let problem = keep(&home, "", &mut None, Some(Work::default())).unwrap_err();
        assert_eq!(problem.file, Some(home.to_string()));
        for (place, is_kept) in [(&home, false), (&folder, true)] {
            let mut autosave = Autosave::start(place);
            autosave.keep(Some(Work::default()));
            assert_eq!(autosave.finish(), is_kept);
        }
    }
}
