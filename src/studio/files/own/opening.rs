//! Puts a document into the editor as the user's own work.

use std::sync::Arc;

use super::list;
use crate::arena::workshop::Filing;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::strategy::declaration::{BlockLibrary, Body};
use crate::engine::strategy::{Document, Source};
use crate::games::catalog::{self, AnyGame};
use crate::studio::build::Build;
use crate::studio::files::message::Message;
use crate::studio::files::state::{Files, first_strategy};
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request, Screen};
use crate::studio::view::Mood;
use crate::teach::lessons::{self, Lesson};

impl Files {
    /// `None` for an intent that means the same as on a computer.
    pub(in crate::studio::files) fn open_own(&mut self, intent: &Intent, build: &mut Build) -> Option<Reply<Message>> {
        let game = build.editor.game.clone();
        let opened = match intent {
            Intent::New => {
                let blank = catalog::new_strategy(&say!("my-strategy"), &game, Some(&self.folder));
                self.show_unsaved(blank, &game, build)
            }
            Intent::Lesson(lesson) => self.open_lesson(lesson, build),
            Intent::OpenFile(file) => self.open_with_its_lesson(file, &game, build),
            Intent::OpenBundled(source) => {
                let shown = self.show(source, Filing::default(), &game, build);
                self.keeper.chosen_example = Some(source.label());
                shown
            }
            Intent::ChangeGame(game) => {
                return Some(self.open_file(&self.latest_work(Some(game))?, game, build));
            }
            _ => return None,
        };
        Some(opened.and(Request::Go(Screen::Build)))
    }

    /// A version or a class's entry is none, though its path may look the same.
    pub(in crate::studio::files) fn is_own_strategy(&self, file: &Location) -> bool {
        file.shares_storage_with(&self.folder) && file.parent().as_ref() == Some(&self.folder)
    }

    /// The next save gives it a file.
    fn show_unsaved(&mut self, document: Document, game: &AnyGame, build: &mut Build) -> Reply<Message> {
        let shown = self.show_draft(Arc::new(document), game, build);
        self.saved = None;
        shown
    }

    /// One that is open already keeps its undo steps.
    pub(in crate::studio::files) fn open_file(
        &mut self,
        file: &Location,
        game: &AnyGame,
        build: &mut Build,
    ) -> Reply<Message> {
        if !self.is_own_strategy(file) {
            return Reply::tell(Mood::Bad, text!("io-not-found"));
        }
        if self.filing.path.as_ref() == Some(file) && !self.has_changes(build) {
            return Request::Opened.into();
        }
        match Filing::open(file) {
            // It has no path if saving would harm the file.
            Ok((filing, source)) if filing.path.is_none() => self.show_draft(source.document, game, build),
            Ok((filing, source)) => self.show(&source, filing, game, build),
            Err(problem) => Reply::tell(Mood::Bad, problem),
        }
    }

    pub(super) fn open_with_its_lesson(
        &mut self,
        file: &Location,
        game: &AnyGame,
        build: &mut Build,
    ) -> Reply<Message> {
        let lessons = if list::is_lesson(file) { self.lessons() } else { Vec::new() };
        match lessons.iter().find(|lesson| list::file_of_lesson(&self.folder, &lesson.key) == *file) {
            Some(lesson) => self.open_lesson(lesson, build),
            None => self.open_file(file, game, build),
        }
    }

    /// With the work that was done on it before.
    fn open_lesson(&mut self, lesson: &Arc<Lesson>, build: &mut Build) -> Reply<Message> {
        self.catch_up(lesson);
        let file = list::file_of_lesson(&self.folder, &lesson.key);
        let opened = if Source::load(&file).is_ok() {
            self.open_file(&file, &lesson.game, build)
        } else {
            let beginning = self.carried_into(lesson).unwrap_or_else(|| beginning_of(lesson));
            self.show_unsaved(beginning, &lesson.game, build)
        };
        if build.lesson().is_none_or(|begun| begun.key != lesson.key) {
            build.change_game(&lesson.game);
            build.begin_lesson(lesson.clone());
        }
        opened
    }

    fn lessons(&self) -> Vec<Arc<Lesson>> {
        lessons::all(&self.folder).into_iter().flatten().chain(self.keeper.extra_lessons.iter().cloned()).collect()
    }

    /// The name of the file in the editor, if it has one.
    pub fn open_file_name(&self) -> Option<String> {
        self.filing.path.as_ref().map(Location::file_name)
    }

    /// Opens what a tab had open before. False if that is gone or damaged.
    pub fn reopen(&mut self, file_name: &str, lesson: Option<&str>, build: &mut Build) -> bool {
        let file = self.folder.join(file_name);
        // The shell brings the other screens up to date, and says nothing of a failure.
        let _ = self.open_file(&file, &build.editor.game.clone(), build);
        if self.filing.path != Some(file) {
            return false;
        }
        if let Some(key) = lesson
            && let Some(lesson) = self.lessons().into_iter().find(|lesson| lesson.key == key)
        {
            build.begin_lesson(lesson);
        }
        true
    }

    /// With a game, only a strategy for that counts.
    pub fn latest_work(&self, game: Option<&AnyGame>) -> Option<Location> {
        if self.keeper.is_recovering { None } else { list::latest(&self.folder, game) }
    }

    pub(super) fn leave_deleted_file(&mut self, build: &mut Build) -> Reply<Message> {
        let game = build.editor.game.clone();
        let example = self.show(first_strategy(&game), Filing::default(), &game, build);
        match list::latest(&self.folder, Some(&game)) {
            Some(file) => self.open_file(&file, &game, build),
            None => example,
        }
    }
}

/// With the strategies and home-made blocks of the lesson's own folder inside, since the user cannot reach that.
fn beginning_of(lesson: &Lesson) -> Document {
    let begin = Arc::new(lesson.begin.clone());
    let mut document = catalog::pack(&begin).unwrap_or_else(|_| Document::clone(&begin.document));
    // It may have been read in the leader's language.
    document.name = lesson.title();
    let Some(folder) = begin.origin.folder() else { return document };
    let library = BlockLibrary::of_folder(&folder);
    for block in lesson.palette.iter().filter_map(|name| library.get(name)) {
        if let Body::Script { home_made: Some(file), .. } = &block.body {
            document.blocks.entry(block.name.clone()).or_insert_with(|| file.clone());
        }
    }
    document
}
