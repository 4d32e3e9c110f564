//! The strategy that grows through a campaign. Each step has a file of its own, so going on or back loses nothing.

use std::sync::Arc;

use super::own::list::file_of_lesson;
use super::state::Files;
use crate::arena::workshop::{Filing, Settings};
use crate::base::storage::Location;
use crate::engine::diagram;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Document, Source, to_yaml};
use crate::studio::build::Build;
use crate::studio::versions;
use crate::teach::lessons::{self, Lesson};

impl Files {
    /// The user's own work on the step before, if that has earned stars. A lesson of the first release earned none,
    /// and its graph was never meant to grow.
    pub(super) fn carried_into(&self, step: &Lesson) -> Option<Document> {
        let previous = step.step.as_ref()?.previous.as_ref()?;
        if !Settings::load(&self.folder).stars.contains_key(previous) {
            return None;
        }
        let source = Source::load(&file_of_lesson(&self.folder, previous)).ok()?;
        // The stars may have been earned on another device.
        source.document.main.start.as_ref()?;
        Some(Document { name: step.title(), ..Arc::unwrap_or_clone(source.document) })
    }

    /// A step that was only looked at, before its turn, goes on with the work that has been done since.
    pub(super) fn catch_up(&self, step: &Lesson) {
        let file = file_of_lesson(&self.folder, &step.key);
        let Ok((filing, stored)) = Filing::open(&file) else { return };
        // Starting over gives the same graph, but leaves a version behind.
        let has_started_over = versions::folder_named(&self.folder, &file.stem()).exists();
        if filing.path.is_some()
            && !has_started_over
            && self.is_beginning_of(step, &stored.document)
            && let Some(carried) = self.carried_into(step)
        {
            // If this fails, the step still has a beginning.
            let _ = file.write(to_yaml(&carried));
        }
    }

    /// The files of steps that were only looked at. Nothing is lost if they are replaced.
    pub(super) fn untouched_steps(&self, build: &Build) -> Vec<Location> {
        let mut untouched = Vec::new();
        for step in lessons::bundled_for(&self.folder).iter().flatten().filter(|lesson| lesson.step.is_some()) {
            let file = file_of_lesson(&self.folder, &step.key);
            let is_being_edited = self.filing.path.as_ref() == Some(&file) && self.has_changes(build);
            if !is_being_edited
                && let Ok((filing, stored)) = Filing::open(&file)
                && filing.path.is_some()
                && self.is_beginning_of(step, &stored.document)
            {
                untouched.push(file);
            }
        }
        untouched
    }

    /// Whether or not the editor has laid it out, with any face, and in whatever language it was named.
    fn is_beginning_of(&self, step: &Lesson, document: &Document) -> bool {
        let library = BlockLibrary::of_folder(&self.folder);
        let laid_out = |document: &Document| {
            let mut document = Document { name: String::new(), mascot: None, color: None, ..document.clone() };
            diagram::place_missing(&mut document.main, &library);
            document
        };
        laid_out(document) == laid_out(&step.begin.document)
    }

    /// On a computer. It is made if it is missing. `None` for a lesson that is no step, and if it cannot be made or read.
    pub(super) fn file_of_step(&self, lesson: &Lesson) -> Option<Location> {
        lesson.step.as_ref()?;
        self.catch_up(lesson);
        let file = file_of_lesson(&self.folder, &lesson.key);
        if !file.exists() {
            let begin = || Document { name: lesson.title(), ..(*lesson.begin.document).clone() };
            file.write(to_yaml(&self.carried_into(lesson).unwrap_or_else(begin))).ok()?;
        }
        Source::load(&file).is_ok().then_some(file)
    }

    /// On a computer, with no question. If it fails, the changes count as unsaved, and are asked about as any others.
    /// So are those of a strategy that the user has saved under a name of their own.
    pub(super) fn save_step(&mut self, build: &Build) {
        if let Some(file) = self.file_of_open_step(build)
            && self.filing.path.as_ref().is_some_and(|own| own.identity() == file.identity())
            && self.has_changes(build)
            && self.filing.save(&file, build.editor.document(), false).is_ok()
        {
            self.count_as_saved(build);
        }
    }

    /// The next step looks for it in this step's file, whatever it has been saved as.
    pub fn save_winning_strategy(&mut self, build: &Build) {
        let Some(file) = self.file_of_open_step(build) else { return };
        match &self.filing.path {
            Some(own) if own.identity() != file.identity() => {
                // If this fails, the win is still in the user's own file or in the editor.
                let _ = Filing::default().save(&file, build.editor.document(), true);
            }
            _ => self.save_step(build),
        }
    }

    /// `None` in a browser, where every change is saved at once.
    fn file_of_open_step(&self, build: &Build) -> Option<Location> {
        let step = build.lesson().filter(|lesson| lesson.step.is_some())?;
        (!self.is_in_browser).then(|| file_of_lesson(&self.folder, &step.key))
    }
}
