//! Writes a strategy, its picture or a tournament, and asks before another file is replaced.

use super::browser::Purpose;
use super::message::Message;
use super::state::{Content, Files, Question, Saving};
use crate::arena::report::save_picture;
use crate::arena::tournament::Plan;
use crate::arena::workshop::{self, Obstacle};
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::strategy::{Document, Origin};
use crate::studio::build::Build;
use crate::studio::editor::{Edit, Editor, Property};
use crate::studio::reply::Reply;
use crate::studio::request::Request;
use crate::studio::versions;
use crate::studio::view::Mood;

impl Files {
    /// Asks for a name if the strategy has no file yet.
    pub(super) fn save(&mut self, build: &mut Build) -> Reply<Message> {
        match self.filing.path.clone() {
            Some(path) => self.write(Saving { path, content: Content::Strategy { new_name: None } }, build),
            None => self.browse(Purpose::SaveAs, build),
        }
    }

    /// `opened` is the file that it came from.
    pub fn save_tournament(&mut self, plan: Plan, opened: Option<Location>, build: &mut Build) -> Reply<Message> {
        self.plan = Some(plan);
        match opened {
            Some(path) if !workshop::is_anothers(&path, &self.folder) => {
                self.put(Question::Replace(Saving { path, content: Content::Tournament }, Obstacle::Exists))
            }
            _ => self.browse(Purpose::Tournament, build),
        }
    }

    pub(super) fn write(&mut self, saving: Saving, build: &mut Build) -> Reply<Message> {
        self.try_to_save(saving, false, build)
    }

    pub(super) fn replace(&mut self, saving: Saving, build: &mut Build) -> Reply<Message> {
        self.try_to_save(saving, true, build)
    }

    fn try_to_save(&mut self, saving: Saving, may_replace: bool, build: &mut Build) -> Reply<Message> {
        let is_new_place = self.filing.path.as_ref() != Some(&saving.path);
        match self.write_file(&saving, may_replace, &build.editor) {
            Ok(()) => {}
            Err(Obstacle::Failed(problem)) => {
                let browser = self.browser(saving.content.purpose(), &saving.path.folder(), build);
                return self.complain(browser, say!("choose-other-folder", cause = problem.to_string()));
            }
            Err(obstacle) => return self.put(Question::Replace(saving, obstacle)),
        }
        let saved = Reply::tell(Mood::Good, text!("saved-as", file = saving.path.to_string()));
        let Content::Strategy { new_name } = saving.content else { return saved };
        tie_to_file(&mut build.editor, &saving.path, new_name);
        self.count_as_saved(build);
        if is_new_place {
            self.work_in(&saving.path.folder());
        }
        saved.and(Request::Opened).and(self.go_on(build))
    }

    fn write_file(&mut self, saving: &Saving, may_replace: bool, editor: &Editor) -> Result<(), Obstacle> {
        let path = &saving.path;
        match &saving.content {
            Content::Strategy { new_name } => {
                let mut document = Document::clone(editor.document());
                if let Some(name) = new_name {
                    document.name = name.clone();
                }
                self.filing.save(path, &document, may_replace)
            }
            Content::Picture | Content::Tournament if path.exists() && !may_replace => Err(Obstacle::Exists),
            Content::Picture => {
                save_picture(&editor.to_read(editor.graph()), editor.library(), path).map_err(Obstacle::Failed)
            }
            Content::Tournament => match &self.plan {
                Some(plan) => plan.save(path).map_err(Obstacle::Failed),
                None => Ok(()),
            },
        }
    }
}

/// A strategy that had no file takes its versions along.
pub(super) fn tie_to_file(editor: &mut Editor, path: &Location, new_name: Option<String>) {
    if let Some(name) = new_name {
        editor.edit(Edit::Describe(Property::Name, name));
    }
    let had_file = matches!(editor.origin(), Origin::File(_));
    let versions_before = versions::folder(editor);
    editor.saved_as(path.clone());
    if !had_file {
        versions::carry_over(&versions_before, &versions::folder(editor));
    }
}
