//! What the studio knows of its document's file and its folder, and the keeping of unsaved work.

use std::sync::Arc;

use super::browser::{Browser, Purpose};
use super::own::keeper::Keeper;
use super::who::Who;
use crate::arena::tournament::Plan;
use crate::arena::workshop::{self, Autosave, Filing, HandIn, Listed, Obstacle, Team, Unsaved, Work};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::strategy::{Document, Origin, Source, bundled};
use crate::games::catalog::{self, AnyGame};
use crate::studio::build::Build;
use crate::studio::request::Intent;
use crate::studio::running::Running;

/// What the first start shows, and a position in which it has something to say.
const FIRST_STRATEGY: &str = "average-joe";
const FIRST_POSITION: &str = "4 4 5 3 1 4 5";

pub(super) enum Question {
    Browse(Browser),
    More,
    SaveFirst,
    Replace(Saving, Obstacle),
    /// The browser stays open while a hand-in is tried out.
    Checking {
        browser: Browser,
        /// The team has only pressed "Hand in", and the browser shows only if that fails.
        is_at_once: bool,
        _work: Running,
    },
    ReplaceEntry(Browser, HandIn),
    Rescue {
        problem: Problem,
        rescued: Source,
    },
    Restore(Unsaved),
}

/// A file that is to be written.
pub(super) struct Saving {
    pub path: Location,
    pub content: Content,
}

pub(super) enum Content {
    /// The editor takes on the new name only once the file is written.
    Strategy {
        new_name: Option<String>,
    },
    Picture,
    Tournament,
}

impl Content {
    pub fn purpose(&self) -> Purpose {
        match self {
            Self::Strategy { .. } => Purpose::SaveAs,
            Self::Picture => Purpose::Picture,
            Self::Tournament => Purpose::Tournament,
        }
    }
}

pub struct Files {
    /// The folder that is being worked in.
    pub folder: Location,
    /// Whose folder that is, if a team's.
    pub team: Option<Team>,
    /// The folder is a workshop, or a team's in one.
    pub is_in_workshop: bool,
    /// The name under which work was last handed in through a folder.
    pub entry_name: Option<String>,
    /// Outside a workshop, the shared folder that took the last hand-in.
    pub(super) entry_folder: Option<Location>,
    /// No other strategy was opened since that hand-in, so the same team is likely still at work.
    pub(super) is_entry_open: bool,
    /// There, each change is saved at once, and the studio never leaves its folder.
    pub is_in_browser: bool,
    pub keeper: Keeper,

    pub(super) filing: Filing,
    /// The document as its file or its original has it. `None` if there is no such thing.
    pub(super) saved: Option<Arc<Document>>,
    pub(super) autosave: Autosave,
    /// The folder of the document that `autosave` keeps.
    pub(super) autosaved_from: Location,
    pub(super) autosaved: Option<Arc<Document>>,
    /// The folder has been searched for work that another window left behind.
    pub(super) is_searched: bool,

    pub(super) question: Option<Question>,
    /// While it is asked. Any other question comes first.
    pub(super) who: Option<Who>,
    /// What is waiting for the unsaved work to be dealt with.
    pub(super) waiting: Option<Intent>,
    /// The tournament that is being saved.
    pub(super) plan: Option<Plan>,
    /// The number of the latest, so that an answer about an earlier one can be told.
    pub(super) hand_ins_begun: u64,
}

pub(super) fn first_strategy(game: &AnyGame) -> &'static Source {
    let usual = &bundled::all()[FIRST_STRATEGY];
    if catalog::check(usual.clone()).checked.is_some_and(|one| one.check_game(&game.profile).is_ok()) {
        usual
    } else {
        catalog::ladder(game).next().unwrap_or(usual)
    }
}

impl Files {
    pub fn start(folder: Location, game: &AnyGame) -> (Self, Build) {
        let strategy = first_strategy(game);
        let mut build = Build::new(strategy, folder.clone(), game);
        if strategy.label() == FIRST_STRATEGY {
            build.set_position(game.rules.read_moves(FIRST_POSITION).unwrap_or_default(), None);
        }
        let mut files = Self {
            folder: folder.at(""),
            team: None,
            is_in_workshop: false,
            entry_name: None,
            entry_folder: None,
            is_entry_open: false,
            is_in_browser: false,
            keeper: Keeper::default(),
            filing: Filing::default(),
            saved: Some(build.editor.document().clone()),
            autosave: Autosave::start(&folder),
            autosaved_from: folder.clone(),
            autosaved: None,
            is_searched: false,
            question: None,
            who: None,
            waiting: None,
            plan: None,
            hand_ins_begun: 0,
        };
        files.work_in(&folder);
        (files, build)
    }

    /// The folder with the class's tournament, rules and hand-ins.
    pub fn workshop(&self) -> Location {
        workshop::class_folder(&self.folder)
    }

    pub fn has_dialog(&self) -> bool {
        self.question.is_some() || self.who.is_some() || self.keeper.dialog.is_some()
    }

    pub fn has_changes(&self, build: &Build) -> bool {
        let document = build.editor.document();
        self.saved.as_ref().is_none_or(|saved| !Arc::ptr_eq(saved, document) && saved != document)
    }

    pub(super) fn count_as_saved(&mut self, build: &Build) {
        self.saved = Some(build.editor.document().clone());
    }

    pub fn roster(&self, build: &Build, game: &AnyGame) -> Vec<Listed> {
        let is_unsaved = self.has_changes(build) || matches!(build.editor.origin(), Origin::Draft(_));
        let has_blocks = build.editor.document().main.start.is_some();
        let unsaved = (is_unsaved && has_blocks).then(|| build.editor.source());
        workshop::roster(&self.folder, game, build.editor.origin(), unsaved)
    }

    /// Once for each folder, as soon as bringing it back would replace nothing. Returns a tip if there is only
    /// work that may be somebody else's.
    pub fn offer_unsaved_work(&mut self, build: &Build) -> Option<Text> {
        if self.is_searched || self.has_dialog() || self.has_changes(build) || build.editor.can_redo() {
            return None;
        }
        self.is_searched = true;
        self.question = Unsaved::find(&self.folder).map(Question::Restore);
        let has_others = self.question.is_none() && Unsaved::from_other_computers(&self.folder).next().is_some();
        has_others.then(|| text!("unsaved-elsewhere"))
    }

    /// Call it after every change. Says, once, why the work cannot be kept.
    pub fn keep_unsaved_work(&mut self, build: &Build) -> Option<Problem> {
        // Changes stay beside their file and its neighbours, also when the studio has moved on to a workshop.
        let place = match &self.filing.path {
            Some(path) => path.folder(),
            None => build.editor.folder().clone(),
        };
        if place != self.autosaved_from {
            self.autosave.keep(None);
            self.autosaved_from = place;
            self.restart_autosave();
        }
        let unsaved = self.has_changes(build).then(|| build.editor.document().clone());
        if unsaved.as_ref().map(Arc::as_ptr) != self.autosaved.as_ref().map(Arc::as_ptr) {
            self.autosave.keep(unsaved.clone().map(|document| Work {
                document,
                file: self.filing.path.clone(),
                lesson: build.lesson().map(|lesson| lesson.key.clone()),
            }));
            self.autosaved = unsaved;
        }
        self.autosave.take_failure()
    }

    pub(super) fn restart_autosave(&mut self) {
        self.autosave = Autosave::start(&workshop::around(&self.autosaved_from));
        self.autosaved = None;
    }
}
