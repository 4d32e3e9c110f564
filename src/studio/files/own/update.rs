//! Carries out what is asked for in "My strategies".

use std::sync::Arc;

use super::examples;
use super::keeper::{ListDialog, Page};
use super::list::{self, Stored};
use super::message::{Message, News};
use crate::arena::workshop::naming;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, say, text};
use crate::base::{limits, paths};
use crate::engine::strategy::{Document, Origin, Source};
use crate::games::catalog;
use crate::studio::build::Build;
use crate::studio::files::message::Message as FilesMessage;
use crate::studio::files::state::Files;
use crate::studio::reply::{Focus, Reply};
use crate::studio::versions;
use crate::studio::view::{DIALOG_FIELD, Mood};

type Answer = Result<Reply<FilesMessage>, Problem>;

impl Files {
    pub(in crate::studio::files) fn update_own(&mut self, message: Message, build: &mut Build) -> Reply<FilesMessage> {
        if let Some(dialog) = &mut self.keeper.dialog
            && !matches!(message, Message::SaveAgain)
        {
            dialog.outcome = None;
            dialog.details.clear();
        }
        self.try_own(message, build).unwrap_or_else(|problem| self.report(Mood::Bad, problem.message))
    }

    fn try_own(&mut self, message: Message, build: &mut Build) -> Answer {
        match message {
            Message::ShowList => drop(self.show_list()),
            Message::ShowExamples => self.show_list().page = Page::Examples(examples::leaders(&self.folder)),
            Message::Blocks(message) => return self.update_blocks(message, build),
            Message::Toggle(file) => {
                let dialog = self.show_list();
                dialog.expanded = if dialog.expanded.as_ref() == Some(&file) { None } else { Some(file) };
            }
            Message::Duplicate(file) => return self.duplicate(&file),
            Message::AskName(file) => {
                let name = Source::load(&file)?.document.name.clone();
                self.show_list().page = Page::Rename { file, name };
                return Ok(Focus::Field(DIALOG_FIELD).into());
            }
            Message::TypeName(typed) => {
                if let Some(ListDialog { page: Page::Rename { name, .. }, .. }) = &mut self.keeper.dialog {
                    *name = typed;
                }
            }
            Message::Rename => return self.rename(build),
            Message::AskDelete(file) => {
                let dialog = self.show_list();
                let name = dialog.strategies.iter().find(|stored| stored.file == file).map(Stored::name);
                let users = users_of(&file, &dialog.strategies);
                dialog.page = name.map_or(Page::List, |name| Page::Delete { file, name, users });
            }
            Message::Delete => return self.delete(build),
            Message::Download(file) => {
                let reply = self.download(&Arc::new(Source::load(&file)?))?;
                self.note_copied(&[file]);
                return Ok(reply);
            }
            Message::DownloadOpen => return self.download(&build.editor.source()),
            Message::DownloadAll => return self.download_all(),
            Message::DownloadPicture(extension) => return self.download_picture(&build.editor, extension),
            Message::ChooseUpload => self.keeper.upload = None,
            Message::ShowCopies => self.show_copies(),
            Message::AskRemove(removal) => self.show_list().page = Page::Remove(removal),
            Message::Remove(removal) => return Ok(self.remove(removal)),
            Message::SaveAgain => {
                self.keeper.retry.has_come();
                self.keeper.failure = None;
            }
        }
        Ok(Reply::none())
    }

    /// With what the folder holds now.
    pub(super) fn show_list(&mut self) -> &mut ListDialog {
        let expanded = self.keeper.dialog.take().and_then(|before| before.expanded);
        let strategies = list::all(&self.folder);
        self.keeper.dialog.insert(ListDialog {
            strategies,
            page: Page::List,
            expanded,
            outcome: None,
            details: Vec::new(),
        })
    }

    /// It also cancels an upload.
    pub(in crate::studio::files) fn close_list(&mut self) {
        self.keeper.dialog = None;
        self.keeper.upload = None;
    }

    /// In the dialog, in place of what it said before, or else as a toast.
    pub(super) fn report(&mut self, mood: Mood, words: Text) -> Reply<FilesMessage> {
        match &mut self.keeper.dialog {
            Some(dialog) => dialog.outcome = Some((mood, words)),
            None => return Reply::tell(mood, words),
        }
        Reply::none()
    }

    fn duplicate(&mut self, file: &Location) -> Answer {
        let mut document = Arc::unwrap_or_clone(Source::load(file)?.document);
        let wanted: String = say!("name-of-copy", name = &document.name).chars().take(limits::NAME).collect();
        document.name = list::unique_name(&wanted, &list::all(&self.folder));
        list::write(&list::free_file(&self.folder, &document.name), &document)?;
        self.keeper.news.push(News::Saved);
        self.show_list().expanded = None;
        Ok(self.report(Mood::Good, text!("added-to-own", name = &document.name)))
    }

    fn rename(&mut self, build: &mut Build) -> Answer {
        let Some(ListDialog { page: Page::Rename { file, name }, .. }) = &self.keeper.dialog else {
            return Ok(Reply::none());
        };
        let name = naming::accept(name)?;
        let mut others = list::all(&self.folder);
        others.retain(|stored| stored.file != *file);
        if list::is_name_taken(&name, &others) {
            return Err(text!("name-taken", name = name).into());
        }
        list::write(file, &Document { name, ..Arc::unwrap_or_clone(Source::load(file)?.document) })?;
        self.keeper.news.push(News::Saved);
        self.take_in_file(build);
        self.show_list();
        Ok(Reply::none())
    }

    /// With its versions.
    fn delete(&mut self, build: &mut Build) -> Answer {
        let Some(ListDialog { page: Page::Delete { file, name, .. }, .. }) = &self.keeper.dialog else {
            return Ok(Reply::none());
        };
        let (file, deleted) = (file.clone(), text!("strategy-deleted", name = name));
        if file.exists() {
            file.remove_file().map_err(|error| Problem::cannot_write(&file, &error))?;
        }
        versions::remove_all(&versions::folder_named(&self.folder, &paths::safe_stem(&file.stem())));
        // There may be room now.
        self.keeper.failure = None;
        let is_open = self.filing.path.as_ref() == Some(&file);
        let reply = if is_open { self.leave_deleted_file(build) } else { Reply::none() };
        self.keeper.news.push(News::Deleted(file));
        self.show_list();
        Ok(reply.and(self.report(Mood::Good, deleted)))
    }
}

/// The names of the other strategies that could not play without it.
fn users_of(file: &Location, strategies: &[Stored]) -> Vec<String> {
    let origin = Origin::File(file.clone());
    let uses_it = |stored: &&Stored| {
        let checked = stored.source.clone().ok().and_then(|source| catalog::check(source).checked);
        stored.file != *file
            && checked.is_some_and(|user| user.graphs.iter().any(|graph| graph.source.origin == origin))
    };
    strategies.iter().filter(uses_it).map(Stored::name).collect()
}
