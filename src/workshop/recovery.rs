//! Keeps unsaved work on disk, so that it outlives a crash or a kill.
//!
//! Each window writes a file of its own and holds a lock beside it. A file whose lock is free
//! was left by a window that is gone.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, mpsc};
use std::thread::JoinHandle;

use super::{HAND_INS, OWN, own_folder, personal_folder};
use crate::base::problem::Problem;
use crate::base::store;
use crate::base::text::printable;
use crate::strategy::{Document, Origin, Source, to_yaml};

const PREFIX: &str = "unsaved-";

const LESSON: &str = "# lesson ";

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
    /// The folder in which the work will be offered again.
    pub folder: PathBuf,
    worker: Option<(mpsc::Sender<Option<Work>>, JoinHandle<()>)>,
    failure: Arc<Mutex<Option<Problem>>>,
}

impl Autosave {
    pub fn start(folder: &Path) -> Self {
        let (sender, receiver) = mpsc::channel::<Option<Work>>();
        let failure = Arc::new(Mutex::new(None));
        let (place, report) = (personal_folder(folder), failure.clone());
        let thread = std::thread::spawn(move || {
            let (mut slot, mut has_complained) = (None, false);
            while let Ok(work) = receiver.recv() {
                let newest = receiver.try_iter().last().unwrap_or(work);
                if let (Err(problem), false, Ok(mut report)) =
                    (keep(&place, &mut slot, newest), has_complained, report.lock())
                {
                    (*report, has_complained) = (Some(problem), true);
                }
            }
        });
        Self { folder: folder.to_owned(), worker: Some((sender, thread)), failure }
    }

    /// `None` if all is saved.
    pub fn keep(&self, work: Option<Work>) {
        // The worker ends only when this is dropped, so sending cannot fail.
        let _ = self.worker.as_ref().map(|(sender, _)| sender.send(work));
    }

    /// Why work cannot be kept. It is told once.
    pub fn take_failure(&self) -> Option<Problem> {
        self.failure.lock().ok()?.take()
    }
}

impl Drop for Autosave {
    /// Waits for the last write.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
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

fn keep(folder: &Path, slot: &mut Option<Slot>, work: Option<Work>) -> Result<(), Problem> {
    let Some(Work { document, file, lesson }) = work else {
        slot.take().into_iter().for_each(Slot::clear);
        return Ok(());
    };
    if slot.is_none() {
        let free = (1..).map(|number| folder.join(format!("{PREFIX}{number}.yaml"))).filter(|path| !path.exists());
        let claimed =
            store::make_folder(folder).and_then(|()| free.map(Slot::claim).find_map(Result::transpose).transpose());
        let workshop = folder.ancestors().find(|above| above.ends_with(OWN)).map_or(folder, store::folder_of);
        *slot = claimed.map_err(|error| store::cannot_write(workshop, &error))?;
    }
    let inner =
        file.as_deref().filter(|file| store::folder_of(file).ends_with(HAND_INS)).map(|_| format!("{HAND_INS}/"));
    let file = inner.unwrap_or_default() + &*printable(&file.as_deref().map(store::file_name).unwrap_or_default());
    let lesson = lesson.map(|key| format!("{LESSON}{}\n", printable(&key))).unwrap_or_default();
    slot.as_ref()
        .map_or(Ok(()), |slot| store::write(&slot.path, format!("# {file}\n{lesson}{}", to_yaml(&document)).as_bytes()))
}

/// Work that a window left behind.
#[derive(Debug)]
pub struct Unsaved {
    pub source: Source,
    pub lesson: Option<String>,
    slot: Slot,
}

impl Unsaved {
    pub fn find(folder: &Path) -> Option<Self> {
        let places = [personal_folder(folder), own_folder(folder)];
        let files = places.iter().flat_map(|place| store::yaml_files(place).unwrap_or_default());
        files.filter(|path| store::file_name(path).starts_with(PREFIX)).find_map(|path| {
            let slot = Slot::claim(path).ok()??;
            let content = store::read_text(&slot.path).ok()?;
            let origin = match content.lines().next()?.strip_prefix('#')?.trim() {
                "" => Origin::Draft(folder.to_owned()),
                file if Path::new(file).starts_with(HAND_INS) => {
                    Origin::File(folder.join(HAND_INS).join(store::file_name(Path::new(file))))
                }
                file => Origin::File(folder.join(store::file_name(Path::new(file)))),
            };
            let lesson = content.lines().nth(1).and_then(|line| line.strip_prefix(LESSON)).map(str::to_owned);
            Some(Self { source: Source::parse(origin, &content).ok()?, lesson, slot })
        })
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
        let (document, path) = (source(&adding(5)).document.clone(), folder.path().join("a.yaml"));
        let mut slot = None;
        keep(
            &own_folder(folder.path()),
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
        let problem = keep(&own_folder(&home), &mut None, Some(Work::default())).unwrap_err();
        assert_eq!(problem.file, Some(home.display().to_string()));
    }
}
