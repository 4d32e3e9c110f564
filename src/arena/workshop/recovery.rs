//! Keeps unsaved work on disk, so that it outlives a crash or a kill.
//!
//! Each window writes a file of its own and holds a lock beside it. A file whose lock is free
//! was left by a window that is gone. Outside a team's folder it also names its computer, since that is all
//! that tells two teams with one login apart.

use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;

use super::{class_folder, computer, own_folder, personal_folder};
use crate::base::problem::Problem;
use crate::base::store;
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
    pub file: Option<PathBuf>,
    /// The key of the lesson that it is for.
    pub lesson: Option<String>,
}

/// Writes on a thread of its own, so that a slow disk never holds up an edit.
#[derive(Debug)]
pub struct Autosave {
    worker: Option<(mpsc::Sender<Option<Work>>, JoinHandle<bool>)>,
    failure: Arc<Mutex<Option<Problem>>>,
}

impl Autosave {
    /// `folder` is the one in which the work will be offered again.
    pub fn start(folder: &Path) -> Self {
        let (sender, receiver) = mpsc::channel::<Option<Work>>();
        let failure = Arc::new(Mutex::new(None));
        let (place, report) = (folder.to_owned(), failure.clone());
        let thread = std::thread::spawn(move || {
            let (mut slot, mut has_complained, mut is_kept) = (None, false, true);
            while let Ok(work) = receiver.recv() {
                let newest = receiver.try_iter().last().unwrap_or(work);
                let kept = keep(&place, &computer(), &mut slot, newest);
                is_kept = kept.is_ok();
                if let (Err(problem), false, Ok(mut report)) = (kept, has_complained, report.lock()) {
                    (*report, has_complained) = (Some(problem), true);
                }
            }
            is_kept
        });
        Self { worker: Some((sender, thread)), failure }
    }

    /// `None` if all is saved.
    pub fn keep(&self, work: Option<Work>) {
        // The worker ends only when it is told to finish, so sending cannot fail.
        let _ = self.worker.as_ref().map(|(sender, _)| sender.send(work));
    }

    /// Why work cannot be kept. It is told once.
    pub fn take_failure(&self) -> Option<Problem> {
        self.failure.lock().ok()?.take()
    }

    /// Waits for the last write, and leaves the work to be found. Returns whether it is on disk.
    pub fn finish(&mut self) -> bool {
        let Some((sender, thread)) = self.worker.take() else { return false };
        drop(sender);
        thread.join().unwrap_or(false)
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.finish();
    }
}

/// A file for unsaved work, and the lock that says it is in use.
#[derive(Debug)]
struct Slot {
    path: PathBuf,
    lock: File,
}

impl Slot {
    /// `None` if another window holds it.
    fn claim(path: PathBuf) -> std::io::Result<Option<Self>> {
        let lock = File::create(path.with_extension("lock"))?;
        Ok(store::claim(&lock).then_some(Self { path, lock }))
    }

    fn clear(self) {
        let _ = fs::remove_file(&self.path);
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

fn keep(home: &Path, computer: &str, slot: &mut Option<Slot>, work: Option<Work>) -> Result<(), Problem> {
    let Some(Work { document, file, lesson }) = work else {
        slot.take().into_iter().for_each(Slot::clear);
        return Ok(());
    };
    if slot.is_none() {
        let folder = &personal_folder(home);
        let free = (1..).map(|number| folder.join(format!("{PREFIX}{number}.yaml"))).filter(|path| !path.exists());
        let claimed =
            store::make_folder(folder).and_then(|()| free.map(Slot::claim).find_map(Result::transpose).transpose());
        *slot = claimed.map_err(|error| store::cannot_write(home, &error))?;
    }
    let file = file.as_deref().and_then(|file| file.strip_prefix(home).ok()).unwrap_or(Path::new(""));
    let steps: Vec<String> = file.iter().map(|step| printable(&step.to_string_lossy())).collect();
    let mut content = format!("# {}\n", steps.join("/"));
    content.extend(lesson.map(|key| format!("{LESSON}{}\n", printable(&key))));
    content.extend(team_folder(home).is_none().then(|| format!("{COMPUTER}{computer}\n")));
    content += &to_yaml(&document);
    slot.as_ref().map_or(Ok(()), |slot| store::write(&slot.path, content.as_bytes()))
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
    pub fn find(folder: &Path) -> Option<Self> {
        Self::all(folder).find(|unsaved| unsaved.other_computer.is_none())
    }

    /// It may be another team's, so it is only there to be chosen.
    pub fn from_other_computers(folder: &Path) -> impl Iterator<Item = Self> {
        Self::all(folder).filter(|unsaved| unsaved.other_computer.is_some())
    }

    fn all(folder: &Path) -> impl Iterator<Item = Self> {
        let mut places = vec![personal_folder(folder), own_folder(folder)];
        places.dedup();
        // Pupils once kept their work by login, where a leader's is now. Only a leader's names its computer.
        let of_login = team_folder(folder).map(|_| personal_folder(&class_folder(folder)));
        let earlier = Self::all_in(folder, of_login).filter(|unsaved| !unsaved.names_computer);
        Self::all_in(folder, places).chain(earlier)
    }

    fn all_in(folder: &Path, places: impl IntoIterator<Item = PathBuf>) -> impl Iterator<Item = Self> {
        let files = places.into_iter().flat_map(|place| store::yaml_files(&place).unwrap_or_default());
        files.filter(|path| store::file_name(path).starts_with(PREFIX)).filter_map(|path| Self::claim(folder, path))
    }

    /// `None` if a window is using it, or it cannot be read.
    pub fn claim(folder: &Path, path: PathBuf) -> Option<Self> {
        let slot = Slot::claim(path).ok()??;
        let content = store::read_text(&slot.path).ok()?;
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
            other_computer: note(COMPUTER).filter(|name| *name != computer()),
            names_computer: note(COMPUTER).is_some(),
            slot,
        })
    }

    pub fn path(&self) -> &Path {
        &self.slot.path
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
        let folder = tempfile::tempdir().unwrap();
        let (document, path) = (source(&adding(5)).document.clone(), folder.path().join("solved/a.yaml"));
        let mut slot = None;
        keep(
            folder.path(),
            &computer(),
            &mut slot,
            Some(Work { document: document.clone(), file: Some(path.clone()), lesson: Some("2-win".to_owned()) }),
        )
        .unwrap();
        assert!(Unsaved::find(folder.path()).is_none());
        drop(slot);
        let found = Unsaved::find(folder.path()).unwrap();
        assert_eq!((&found.source.document, &found.source.origin), (&document, &Origin::File(path)));
        assert_eq!(found.lesson.as_deref(), Some("2-win"));
        found.discard();
        assert!(Unsaved::find(folder.path()).is_none());
    }

    #[test]
    fn with_one_login_and_no_workshop_each_computer_gets_its_own_work_back() {
        let folder = tempfile::tempdir().unwrap();
        let documents = [1, 2].map(|points| source(&adding(points)).document.clone());
        for (computer, document) in ["another".to_owned(), computer()].iter().zip(&documents) {
            keep(folder.path(), computer, &mut None, Some(Work { document: document.clone(), ..Work::default() }))
                .unwrap();
        }
        let own = Unsaved::find(folder.path()).unwrap();
        assert_eq!(own.source.document.main, documents[1].main);
        own.discard();
        assert!(Unsaved::find(folder.path()).is_none());
        let others: Vec<_> = Unsaved::from_other_computers(folder.path()).map(|one| one.other_computer).collect();
        assert_eq!(others, [Some("another".to_owned())]);
    }

    #[test]
    fn saved_work_leaves_nothing_behind() {
        let folder = tempfile::tempdir().unwrap();
        let autosave = Autosave::start(folder.path());
        [Some(Work::default()), None].into_iter().for_each(|work| autosave.keep(work));
        drop(autosave);
        assert!(Unsaved::find(folder.path()).is_none());
    }

    #[test]
    fn a_folder_that_cannot_be_written_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let home = file(folder.path(), "home", "");
        let problem = keep(&home, "", &mut None, Some(Work::default())).unwrap_err();
        assert_eq!(problem.file, Some(home.display().to_string()));
        for (place, is_kept) in [(home.as_path(), false), (folder.path(), true)] {
            let mut autosave = Autosave::start(place);
            autosave.keep(Some(Work::default()));
            assert_eq!(autosave.finish(), is_kept);
        }
    }
}
