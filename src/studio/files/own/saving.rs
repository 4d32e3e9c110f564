//! Saves each change at once, and takes in what the user's other sessions have saved.

use std::sync::Arc;
use std::time::Duration;

use super::home_made;
use super::keeper::Page;
use super::list::{self, Stored};
use super::message::{self, News};
use crate::arena::workshop::Filing;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::strategy::{Document, Origin, Source};
use crate::studio::build::Build;
use crate::studio::editor::merge;
use crate::studio::files::message::Message;
use crate::studio::files::saving::tie_to_file;
use crate::studio::files::state::Files;
use crate::studio::reply::Reply;
use crate::studio::request::Request;
use crate::studio::view::Mood;

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

impl Files {
    /// Call it after every message. A failure stays on show, and is tried again, until the work is saved.
    pub fn save_changes(&mut self, build: &mut Build) -> Reply<Message> {
        if !self.has_changes(build) {
            self.keeper.failure = None;
            return Reply::none();
        }
        if self.keeper.failure.as_ref().is_some_and(|(tried, _)| Arc::ptr_eq(tried, build.editor.document())) {
            return Reply::none();
        }
        let saved = match self.filing.path.clone() {
            Some(file) => self.write_changes(&file, build),
            None => self.make_file(build),
        };
        self.keeper.failure = saved.as_ref().err().map(|problem| (build.editor.document().clone(), problem.clone()));
        saved.unwrap_or_else(|_| self.keeper.retry.next(true, BETWEEN_TRIES, Message::Own(message::Message::SaveAgain)))
    }

    pub fn has_failed_to_save(&self) -> bool {
        self.keeper.failure.is_some()
    }

    /// So that the next [`Files::save_changes`] tries again.
    pub fn forget_failure(&mut self) {
        self.keeper.failure = None;
    }

    fn write_changes(&mut self, file: &Location, build: &mut Build) -> Result<Reply<Message>, Problem> {
        self.take_in_file(build);
        self.keeper.on_disk = Some(list::write(file, build.editor.document())?);
        self.count_as_saved(build);
        self.keeper.news.push(News::Saved);
        Ok(Reply::none())
    }

    /// For an example that has been edited, a lesson that has begun, or any other document that has no file yet.
    fn make_file(&mut self, build: &mut Build) -> Result<Reply<Message>, Problem> {
        let mut document = Document::clone(build.editor.document());
        let lessons_file = build.lesson().map(|lesson| list::file_of_lesson(&self.folder, &lesson.key));
        let file = match lessons_file.filter(|file| !file.exists()) {
            Some(file) => file,
            None => {
                let strategies = list::all(&self.folder);
                if self.saved.is_none()
                    && let Some(same) = strategies.iter().find(|stored| is_copy_of(stored, &document))
                {
                    self.tie_to(&same.file, build);
                    return Ok(Request::Refresh.into());
                }
                document.name = list::unique_name(&document.name, &strategies);
                list::free_file(&self.folder, &document.name)
            }
        };
        list::write(&file, &document)?;
        let mut reply = Reply::from(Request::Refresh);
        if let Origin::Bundled(example) = build.editor.origin() {
            self.keeper.news.push(News::Copied { example: example.clone(), file: file.clone() });
        } else {
            self.keeper.news.push(News::Saved);
        }
        if self.keeper.chosen_example.is_some() || matches!(build.editor.origin(), Origin::Bundled(_)) {
            reply = reply.and(Reply::tell(Mood::Good, text!("now-your-own", name = &document.name)));
        }
        self.tie_to(&file, build);
        Ok(reply)
    }

    /// The editor goes on with what the file holds, and keeps its view and its undo steps.
    fn tie_to(&mut self, file: &Location, build: &mut Build) {
        tie_to_file(&mut build.editor, file, None);
        self.filing = Filing::to(Some(file.clone()));
        self.keeper.on_disk = None;
        self.keeper.chosen_example = None;
        self.count_as_saved(build);
        self.take_in_file(build);
    }

    /// If another session has changed the open file. Changes that could not be saved here stay.
    pub(super) fn take_in_file(&mut self, build: &mut Build) {
        let Some(file) = &self.filing.path else { return };
        let Ok(bytes) = file.read_bytes() else { return };
        if self.keeper.on_disk.as_ref() == Some(&bytes) {
            return;
        }
        let Ok(theirs) = Source::parse(Origin::File(file.clone()), &String::from_utf8_lossy(&bytes)) else { return };
        self.keeper.on_disk = Some(bytes);
        match &self.saved {
            Some(saved) if self.has_changes(build) => {
                build.take_in(merge(saved, build.editor.document(), &theirs.document).document);
                self.saved = Some(theirs.document);
            }
            _ => {
                build.take_in(Arc::unwrap_or_clone(theirs.document));
                self.count_as_saved(build);
            }
        }
    }

    /// From another of the user's sessions.
    pub fn hear(&mut self, news: &News, build: &mut Build) -> Reply<Message> {
        if let Some(dialog) = &mut self.keeper.dialog {
            dialog.strategies = list::all(&self.folder);
            if let Page::Blocks(blocks) = &mut dialog.page {
                *blocks = home_made::all(&self.folder, self.filing.path.as_ref());
            }
            // The next new strategy may get the same file.
            if let (News::Deleted(gone), Page::Rename { file, .. } | Page::Delete { file, .. }) = (news, &dialog.page)
                && file == gone
            {
                dialog.page = Page::List;
            }
        }
        match news {
            // Whoever is looking at the same example goes on with it together.
            News::Copied { example, file } => {
                if *build.editor.origin() == Origin::Bundled(example.clone()) && !self.has_changes(build) {
                    self.tie_to(file, build);
                }
            }
            News::Deleted(file) if self.filing.path.as_ref() == Some(file) => {
                let told = Reply::tell(Mood::Tip, text!("deleted-elsewhere", name = &build.editor.document().name));
                return self.leave_deleted_file(build).and(told);
            }
            News::Saved | News::Deleted(_) | News::Progress => self.take_in_file(build),
        }
        Reply::none()
    }
}

/// The same document may be opened twice, such as one that the leader sends. Its name may have got a number.
fn is_copy_of(stored: &Stored, document: &Document) -> bool {
    let is_copy = |own: &Document| {
        own.name.starts_with(&document.name) && *own == Document { name: own.name.clone(), ..document.clone() }
    };
    !document.main.nodes.is_empty() && !list::is_lesson(&stored.file) && stored.document().is_some_and(is_copy)
}
