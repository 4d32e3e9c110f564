//! Opening and saving, and the questions that keep work from being lost.

mod browser;
mod dialogs;
mod handing_in;
mod opening;
pub mod who;

use std::sync::Arc;

pub use browser::Purpose;
pub use dialogs::bar;

use crate::arena::report::save_picture;
use crate::arena::tournament::Plan;
use crate::arena::workshop::{self, Autosave, Filing, HandIn, Listed, Obstacle, Team, Unsaved, Work};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, say, text};
use crate::engine::strategy::{Document, Origin, Source, bundled};
use crate::games::catalog::{self, AnyGame};
use crate::studio::build::Build;
use crate::studio::editor::{Edit, Editor, Property};
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request};
use crate::studio::versions;
use crate::window::old::Mood;
use browser::Browser;
use who::Who;

/// What the first start shows, and a position in which it has something to say.
const FIRST_STRATEGY: &str = "average-joe";
const FIRST_POSITION: &str = "4 4 5 3 1 4 5";

#[derive(Clone, Debug)]
pub enum Message {
    Do(Intent),
    OpenTournament(Location),
    Save,
    /// Offers the rarer ways to save.
    More,
    Poster,
    JoinClass,
    Browse(Purpose),
    BrowseTournaments,
    Browser(browser::Message),
    Who(who::Message),
    /// The dialog's main answer: save first, replace, restore.
    Accept,
    /// Its other answer: do without saving, throw away.
    Decline,
    Cancel,
}

enum Question {
    Browse(Browser),
    More,
    SaveFirst,
    Replace { path: Location, purpose: Purpose, name: Option<String>, obstacle: Obstacle },
    ReplaceEntry(Browser, HandIn),
    Rescue { problem: Problem, rescued: Source },
    Restore(Unsaved),
}

pub struct Files {
    /// The folder that is being worked in.
    pub folder: Location,
    /// Whose folder that is, if a team's.
    pub team: Option<Team>,
    /// The folder is a workshop, or a team's in one.
    pub is_in_workshop: bool,
    /// While it is asked. Any other question comes first.
    who: Option<Who>,
    /// The name under which work was last handed in through a folder.
    pub entry_name: Option<String>,
    filing: Filing,
    /// The document as its file or its original has it. `None` if there is no such thing.
    saved: Option<Arc<Document>>,
    autosave: Autosave,
    /// The folder of the document that it keeps.
    autosaved_from: Location,
    autosaved: Option<Arc<Document>>,
    /// The folder has been searched for work that another window left behind.
    is_searched: bool,
    question: Option<Question>,
    /// What is waiting for the unsaved work to be dealt with.
    waiting: Option<Intent>,
    /// The tournament that is being saved.
    plan: Option<Plan>,
}

fn first_strategy(game: &AnyGame) -> &'static Source {
    let usual = &bundled::all()[FIRST_STRATEGY];
    catalog::ladder(game).next().filter(|_| !usual.document.plays(game.name)).unwrap_or(usual)
}

impl Files {
    pub fn start(folder: Location, game: &AnyGame) -> (Self, Build) {
        let mut build = Build::new(first_strategy(game), folder.clone(), game);
        if first_strategy(game).label() == FIRST_STRATEGY {
            build.set_position(game.rules.read_moves(FIRST_POSITION).unwrap_or_default(), None);
        }
        let mut files = Self {
            folder: folder.at(""),
            team: None,
            is_in_workshop: false,
            who: None,
            entry_name: None,
            filing: Filing::default(),
            saved: Some(build.editor.document().clone()),
            autosave: Autosave::start(&folder),
            autosaved_from: folder.clone(),
            autosaved: None,
            is_searched: false,
            question: None,
            waiting: None,
            plan: None,
        };
        files.work_in(&folder);
        (files, build)
    }

    /// The folder with the class's tournament, rules and hand-ins.
    pub fn workshop(&self) -> Location {
        workshop::class_folder(&self.folder)
    }

    /// Once for each folder, as soon as bringing it back would replace nothing. Returns a tip if there is only
    /// work that may be somebody else's.
    pub fn offer_unsaved_work(&mut self, build: &Build) -> Option<Text> {
        if self.is_searched || self.has_dialog() || self.has_changes(build) || build.editor.can_redo() {
            return None;
        }
        (self.question, self.is_searched) = (Unsaved::find(&self.folder).map(Question::Restore), true);
        let has_others = self.question.is_none() && Unsaved::from_other_computers(&self.folder).next().is_some();
        has_others.then(|| text!("unsaved-elsewhere"))
    }

    pub fn has_dialog(&self) -> bool {
        self.question.is_some() || self.who.is_some()
    }

    pub fn has_changes(&self, build: &Build) -> bool {
        let document = build.editor.document();
        self.saved.as_ref().is_none_or(|saved| !Arc::ptr_eq(saved, document) && saved != document)
    }

    /// Call it after every change. Says, once, why the work cannot be kept.
    pub fn keep_unsaved_work(&mut self, build: &Build) -> Option<Problem> {
        // Changes stay beside their file and its neighbours, also when the window has moved on to a workshop.
        let place = self.filing.path.as_ref().map_or_else(|| build.editor.folder().clone(), Location::folder);
        if place != self.autosaved_from {
            self.autosave.keep(None);
            self.autosave = Autosave::start(&workshop::around(&place));
            (self.autosaved_from, self.autosaved) = (place, None);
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

    pub fn roster(&self, build: &Build, game: &AnyGame) -> Vec<Listed> {
        let is_unsaved = self.has_changes(build) || matches!(build.editor.origin(), Origin::Draft(_));
        let has_blocks = build.editor.document().main.start.is_some();
        workshop::roster(
            &self.folder,
            game,
            build.editor.origin(),
            (is_unsaved && has_blocks).then(|| build.editor.source()),
        )
    }

    pub fn update(&mut self, message: Message, build: &mut Build) -> Reply<Message> {
        match (message, self.question.take()) {
            (Message::Do(intent), _) => self.ask(intent, build),
            (Message::Who(message), _) => self.answer_who(message, build),
            (Message::Cancel, None) => self.answer_who(who::Message::Close, build),
            (Message::OpenTournament(path), _) => Request::OpenTournament(path).into(),
            (Message::Save, _) | (Message::Accept, Some(Question::SaveFirst)) => match self.filing.path.clone() {
                Some(path) => self.write(&path, Purpose::SaveAs, None, false, build),
                None => self.update(Message::Browse(Purpose::SaveAs), build),
            },
            (Message::JoinClass, _) => Request::JoinClass.into(),
            (Message::Poster, _) => Request::Poster.into(),
            (Message::More, _) => {
                self.question = Some(Question::More);
                Reply::none()
            }
            (Message::Browse(purpose), _) => {
                self.question = Some(Question::Browse(self.browser(purpose, &self.folder, &build.editor)));
                crate::window::old::focus::field(crate::window::old::focus::DIALOG_FIELD).into()
            }
            (Message::BrowseTournaments, _) => {
                let mut browser = self.browser(Purpose::Open, &self.folder, &build.editor);
                browser.prefers_tournaments = true;
                self.question = Some(Question::Browse(browser));
                Reply::none()
            }
            (Message::Browser(message), Some(Question::Browse(mut browser))) => {
                browser.update(message);
                self.question = Some(Question::Browse(browser));
                Reply::none()
            }
            (Message::Accept, Some(Question::Browse(browser))) => self.finish_browsing(browser, build),
            (Message::Decline, Some(Question::SaveFirst)) => self.go_on(build),
            (Message::Accept, Some(Question::Replace { path, purpose, name, .. })) => {
                self.write(&path, purpose, name, true, build)
            }
            (Message::Decline, Some(Question::Replace { purpose, .. })) => self.update(Message::Browse(purpose), build),
            (Message::Accept, Some(Question::ReplaceEntry(browser, hand_in))) => self.deliver(browser, &hand_in),
            (Message::Decline, Some(Question::ReplaceEntry(browser, _))) => {
                self.question = Some(Question::Browse(browser));
                crate::window::old::focus::field(crate::window::old::focus::DIALOG_FIELD).into()
            }
            (Message::Accept, Some(Question::Rescue { rescued, .. })) => self.restore(&rescued, build),
            (Message::Accept, Some(Question::Restore(unsaved))) => self.bring_back(unsaved, build),
            (Message::Decline, Some(Question::Restore(unsaved))) => {
                unsaved.discard();
                self.is_searched = false;
                Reply::none()
            }
            _ => {
                self.waiting = None;
                Reply::none()
            }
        }
    }

    pub fn save_tournament(&mut self, plan: Plan, opened: Option<Location>, build: &mut Build) -> Reply<Message> {
        self.plan = Some(plan);
        if let Some(path) = opened.filter(|path| !workshop::is_anothers(path, &self.folder)) {
            self.question =
                Some(Question::Replace { path, purpose: Purpose::Tournament, name: None, obstacle: Obstacle::Exists });
            return Reply::none();
        }
        self.update(Message::Browse(Purpose::Tournament), build)
    }

    fn browser(&self, purpose: Purpose, folder: &Location, editor: &Editor) -> Browser {
        let mut browser = Browser::new(purpose, folder, editor);
        if let Some(plan) = self.plan.as_ref().filter(|_| purpose == Purpose::Tournament) {
            browser.update(browser::Message::Name(plan.setup.name.clone()));
        }
        let entry_name = self.entry_name.clone().or_else(|| Some(self.team.clone()?.name));
        if let Some(team) = entry_name.filter(|_| purpose == Purpose::HandIn) {
            browser.update(browser::Message::Name(team));
        }
        browser
    }

    /// The document comes along, unless it has a file or needs its neighbours.
    pub fn enter_workshop(&mut self, folder: &Location, build: &mut Build) {
        self.work_in(folder);
        if matches!(build.editor.origin(), Origin::File(_))
            || !workshop::plays_alike_in(&self.folder, &build.editor.source())
        {
            return;
        }
        let versions = self.has_changes(build).then(|| versions::folder(&build.editor));
        build.editor.move_to(&self.folder);
        versions.inspect(|from| versions::carry_over(from, &versions::folder(&build.editor)));
    }

    fn work_in(&mut self, folder: &Location) {
        let folder = &workshop::around(folder);
        if *folder != self.folder {
            (self.folder, self.team) = (folder.to_owned(), Team::of(folder));
            (self.is_searched, self.entry_name) = (false, None);
            self.is_in_workshop = workshop::is_set_up(&self.workshop());
            self.who = (self.is_in_workshop && self.team.is_none()).then(|| Who::new(folder, false));
        }
    }

    fn finish_browsing(&mut self, browser: Browser, build: &mut Build) -> Reply<Message> {
        match (browser.purpose, browser.target()) {
            (Purpose::Open, _) => Request::OpenTournament(browser.folder).into(),
            (_, Err(complaint)) => self.complain(browser, complaint.to_string()),
            (Purpose::HandIn, Ok(_)) => self.hand_in(browser, build),
            (Purpose::Workshop, Ok(_)) => {
                match workshop::create_named(&browser.folder, &browser.name, &build.editor.game) {
                    Ok(folder) => {
                        self.enter_workshop(&folder, build);
                        // Whoever makes a workshop leads it.
                        self.who = None;
                        let made = text!("workshop-made-in", folder = folder.to_string());
                        Reply::tell(Mood::Good, made).and(Request::OpenTournament(folder)).and(Request::Refresh)
                    }
                    Err(error) => self.complain(browser, error.to_string()),
                }
            }
            (_, Ok(path)) if workshop::is_anothers(&path, &self.folder) => {
                self.complain(browser, say!("folder-is-anothers", own = self.folder.to_string()))
            }
            (purpose, Ok(path)) => self.write(&path, purpose, browser.new_name(), false, build),
        }
    }

    fn complain(&mut self, mut browser: Browser, complaint: String) -> Reply<Message> {
        browser.complaint = Some(complaint);
        self.question = Some(Question::Browse(browser));
        Reply::none()
    }

    /// `name` is the strategy's name in that file. The editor takes it on only once the file is written.
    fn write(
        &mut self,
        path: &Location,
        purpose: Purpose,
        name: Option<String>,
        replace: bool,
        build: &mut Build,
    ) -> Reply<Message> {
        let editor = &mut build.editor;
        let is_new_place = self.filing.path.as_ref() != Some(path);
        let written = match purpose {
            Purpose::Open | Purpose::Workshop | Purpose::HandIn => Ok(()),
            Purpose::SaveAs => {
                let renamed = Document {
                    name: name.clone().unwrap_or_else(|| editor.document().name.clone()),
                    ..(**editor.document()).clone()
                };
                self.filing.save(path, &renamed, replace)
            }
            Purpose::Picture | Purpose::Tournament if path.exists() && !replace => Err(Obstacle::Exists),
            Purpose::Tournament => self.plan.as_ref().map_or(Ok(()), |plan| plan.save(path)).map_err(Obstacle::Failed),
            Purpose::Picture => {
                save_picture(&editor.to_read(editor.graph()), editor.library(), path).map_err(Obstacle::Failed)
            }
        };
        match written {
            Ok(()) if purpose == Purpose::SaveAs => {
                if let Some(name) = name {
                    editor.edit(Edit::Describe(Property::Name, name));
                }
                let of_draft = (!matches!(editor.origin(), Origin::File(_))).then(|| versions::folder(editor));
                editor.saved_as(path.to_owned());
                of_draft.inspect(|from| versions::carry_over(from, &versions::folder(editor)));
                self.saved = Some(editor.document().clone());
                if is_new_place {
                    self.work_in(&path.folder());
                }
                Reply::tell(Mood::Good, text!("saved-as", file = path.to_string()))
                    .and(Request::Opened)
                    .and(self.go_on(build))
            }
            Ok(()) => Reply::tell(Mood::Good, text!("saved-as", file = path.to_string())),
            Err(Obstacle::Failed(problem)) => {
                let browser = self.browser(purpose, &path.folder(), editor);
                self.complain(browser, say!("choose-other-folder", cause = problem.to_string()))
            }
            Err(obstacle) => {
                self.question = Some(Question::Replace { path: path.to_owned(), purpose, name, obstacle });
                Reply::none()
            }
        }
    }
}
