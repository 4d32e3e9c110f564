//! The strategy that grows through a campaign. Each step has a file of its own, so going on or back loses nothing.

use std::sync::Arc;

use super::own::list::file_of_lesson;
use super::state::Files;
use crate::arena::workshop::Settings;
use crate::base::storage::Location;
use crate::engine::strategy::{Document, Source, to_yaml};
use crate::studio::build::Build;
use crate::teach::lessons::Lesson;

impl Files {
    /// The user's own work on the step before, if they have solved that.
    pub(super) fn carried_into(&self, lesson: &Lesson) -> Option<Document> {
        let previous = lesson.step.as_ref()?.previous.as_ref()?;
        if !Settings::load(&self.folder).solved.contains(previous) {
            return None;
        }
        let source = Source::load(&file_of_lesson(&self.folder, previous)).ok()?;
        Some(Document { name: lesson.title(), ..Arc::unwrap_or_clone(source.document) })
    }

    /// On a computer. It is made if it is missing. `None` for a lesson that is no step, and if it cannot be made or read.
    pub(super) fn file_of_step(&self, lesson: &Lesson) -> Option<Location> {
        lesson.step.as_ref()?;
        let file = file_of_lesson(&self.folder, &lesson.key);
        if !file.exists() {
            let begin = || Document { name: lesson.title(), ..(*lesson.begin.document).clone() };
            file.write(to_yaml(&self.carried_into(lesson).unwrap_or_else(begin))).ok()?;
        }
        Source::load(&file).is_ok().then_some(file)
    }

    /// On a computer, with no question. If it fails, the changes count as unsaved, and are asked about as any others.
    pub fn save_step(&mut self, build: &Build) {
        let is_in_step = build.lesson().is_some_and(|lesson| lesson.step.is_some());
        if let Some(path) = self.filing.path.clone()
            && is_in_step
            && !self.is_in_browser
            && self.has_changes(build)
            && self.filing.save(&path, build.editor.document(), false).is_ok()
        {
            self.count_as_saved(build);
        }
    }
}
