//! Saves work as it changes, without holding up whoever changes it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::backend::Storage;
use super::location::Location;
use crate::base::problem::Problem;

type Write<T> = Box<dyn FnMut(T) -> Result<(), Problem> + Send>;

/// Where the storage is slower than the changes, only the newest is written. Dropping it waits for the last write.
pub struct Saver<T> {
    storage: Arc<dyn Storage>,
    shared: Arc<Shared<T>>,
}

struct Shared<T> {
    /// Locked during a write, so that writes keep their order. `None` once the saver is finished.
    write: Mutex<Option<Write<T>>>,
    state: Mutex<State<T>>,
}

struct State<T> {
    waiting: Option<T>,
    is_saved: bool,
    has_failed: bool,
    untold_failure: Option<Problem>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Send + 'static> Saver<T> {
    /// `write` saves somewhere in the storage of `folder`.
    pub fn new(folder: &Location, write: impl FnMut(T) -> Result<(), Problem> + Send + 'static) -> Self {
        let state = State { waiting: None, is_saved: true, has_failed: false, untold_failure: None };
        let shared = Shared { write: Mutex::new(Some(Box::new(write))), state: Mutex::new(state) };
        Self { storage: folder.storage(), shared: Arc::new(shared) }
    }

    pub fn save(&self, work: T) {
        let is_on_its_way = locked(&self.shared.state).waiting.replace(work).is_some();
        if !is_on_its_way {
            let shared = self.shared.clone();
            self.storage.in_background(Box::new(move || shared.write_waiting()));
        }
    }
}

impl<T> Saver<T> {
    /// The first failure. It is told once.
    pub fn take_failure(&self) -> Option<Problem> {
        locked(&self.shared.state).untold_failure.take()
    }

    /// Waits for the last write, and drops `write` with any lock that it holds. Returns whether all is saved.
    pub fn finish(&mut self) -> bool {
        self.shared.write_waiting();
        let was_running = locked(&self.shared.write).take().is_some();
        was_running && locked(&self.shared.state).is_saved
    }
}

impl<T> Shared<T> {
    fn write_waiting(&self) {
        let mut write = locked(&self.write);
        let Some(write) = write.as_mut() else { return };
        let Some(work) = locked(&self.state).waiting.take() else { return };
        // It stays so if the write panics.
        locked(&self.state).is_saved = false;
        let written = write(work);
        let mut state = locked(&self.state);
        state.is_saved = written.is_ok();
        if !state.is_saved && !state.has_failed {
            state.has_failed = true;
            state.untold_failure = written.err();
        }
    }
}

impl<T> Drop for Saver<T> {
    fn drop(&mut self) {
        self.finish();
    }
}
