//! Opening and saving, and the questions that keep work from being lost.

mod browser;
mod dialogs;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use browser::Purpose;
pub use dialogs::bar;

use super::build::Build;
use super::widgets::Mood;
use super::wish::{Intent, Reply, Screen, Wish};
use crate::base::problem::Problem;
use crate::base::store;
use crate::base::text::{say, text};
use crate::catalog::{self, Entry};
use crate::editor::{Edit, Editor, Property};
use crate::report::save_picture;
use crate::strategy::check::Checked;
use crate::strategy::{self, Document, Origin, Source, bundled};
use crate::tournament::Plan;
use crate::workshop::{self, Autosave, Filing, Listed, Obstacle, Unsaved, Work};
use browser::Browser;

/// What the first start shows, and a position in which it has something to say.
const FIRST_STRATEGY: &str = "average-joe";
const FIRST_POSITION: &str = "4 4 5 3 1 4 5";

#[derive(Clone, Debug)]
pub enum Message {
    Do(Intent),
    OpenTournament(PathBuf),
    Save,
    /// Offers the rarer ways to save.
    More,
    Poster,
    Browse(Purpose),
    Browser(browser::Message),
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
    Replace { path: PathBuf, purpose: Purpose, name: Option<String>, obstacle: Obstacle },
    Rescue { problem: Problem, rescued: Source },
    Restore(Unsaved),
}

pub struct Files {
    /// The folder that is being worked in.
    pub folder: PathBuf,
    filing: Filing,
    /// The document as its file or its original has it. `None` if there is no such thing.
    saved: Option<Arc<Document>>,
    autosave: Autosave,
    autosaved: Option<Arc<Document>>,
    question: Option<Question>,
    /// What is waiting for the unsaved work to be dealt with.
    waiting: Option<Intent>,
    /// The tournament that is being saved.
    plan: Option<Plan>,
}

impl Files {
    pub fn start(folder: PathBuf, game: &'static Entry) -> (Self, Build) {
        let first = &bundled::all()[FIRST_STRATEGY];
        let is_usual = first.document.plays(game.name);
        let mut build =
            Build::new(catalog::ladder(game).next().filter(|_| !is_usual).unwrap_or(first), folder.clone(), game);
        if is_usual {
            build.set_position(game.rules.read_moves(FIRST_POSITION).unwrap_or_default(), None);
        }
        let saved = Some(build.editor.document().clone());
        (
            Self {
                autosave: Autosave::start(&folder),
                folder,
                filing: Filing::default(),
                saved,
                autosaved: None,
                question: None,
                waiting: None,
                plan: None,
            },
            build,
        )
    }

    pub fn offer_unsaved_work(&mut self) {
        if self.question.is_none() {
            self.question = Unsaved::find(&self.folder).map(Question::Restore);
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.question.is_some()
    }

    pub fn has_changes(&self, build: &Build) -> bool {
        let document = build.editor.document();
        self.saved.as_ref().is_none_or(|saved| !Arc::ptr_eq(saved, document) && saved != document)
    }

    /// Call it after every change. Says, once, why the work cannot be kept.
    pub fn keep_unsaved_work(&mut self, build: &Build) -> Option<Problem> {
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

    pub fn roster(&self, build: &Build, game: &Entry) -> Vec<Listed> {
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
            (Message::OpenTournament(path), _) => Wish::OpenTournament(path).into(),
            (Message::Save, _) | (Message::Accept, Some(Question::SaveFirst)) => match self.filing.path.clone() {
                Some(path) => self.write(&path, Purpose::SaveAs, None, false, build),
                None => self.update(Message::Browse(Purpose::SaveAs), build),
            },
            (Message::Poster, _) => Wish::Poster.into(),
            (Message::More, _) => {
                self.question = Some(Question::More);
                Reply::none()
            }
            (Message::Browse(purpose), _) => {
                self.question = Some(Question::Browse(self.browser(purpose, &self.folder, &build.editor)));
                super::focus::field(super::focus::DIALOG_FIELD).into()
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
            (Message::Accept, Some(Question::Rescue { rescued, .. })) => self.restore(&rescued, build),
            (Message::Accept, Some(Question::Restore(unsaved))) => {
                let reply = self.restore(&unsaved.source, build);
                let mut lessons = crate::lessons::all(&self.folder).into_iter().flatten();
                if let Some(lesson) = lessons.find(|lesson| unsaved.lesson.as_ref() == Some(&lesson.key)) {
                    build.begin_lesson(lesson);
                }
                unsaved.discard();
                reply
            }
            (Message::Decline, Some(Question::Restore(unsaved))) => {
                unsaved.discard();
                self.offer_unsaved_work();
                Reply::none()
            }
            _ => {
                self.waiting = None;
                Reply::none()
            }
        }
    }

    pub fn save_tournament(&mut self, plan: Plan, opened: Option<PathBuf>, build: &mut Build) -> Reply<Message> {
        self.plan = Some(plan);
        if let Some(path) = opened {
            self.question =
                Some(Question::Replace { path, purpose: Purpose::Tournament, name: None, obstacle: Obstacle::Exists });
            return Reply::none();
        }
        self.update(Message::Browse(Purpose::Tournament), build)
    }

    fn browser(&self, purpose: Purpose, folder: &Path, editor: &Editor) -> Browser {
        let mut browser = Browser::new(purpose, folder, editor);
        if let Some(plan) = self.plan.as_ref().filter(|_| purpose == Purpose::Tournament) {
            browser.update(browser::Message::Name(plan.setup.name.clone()));
        }
        browser
    }

    /// Carries the intent out, after asking about unsaved work if that would be lost.
    pub fn ask(&mut self, mut intent: Intent, build: &mut Build) -> Reply<Message> {
        if let Intent::Inspect { source, .. } = &mut intent {
            let edited = catalog::check(build.editor.source()).checked;
            source.take_if(|played| edited.is_some_and(|edited| is_same(&edited, played)));
        }
        let keeps_document =
            matches!(&intent, Intent::Inspect { source: None, game, .. } if build.editor.document().plays(game.name));
        self.waiting = Some(intent);
        if !self.has_changes(build) || keeps_document {
            return self.go_on(build);
        }
        // Nobody wants to name a file after every lesson.
        let is_exercise = build.is_solved_lesson() && self.filing.path.is_none();
        match is_exercise.then(|| workshop::keep_solution(&self.folder, &build.editor.source())) {
            Some(Ok(path)) => {
                Reply::tell(Mood::Good, text!("saved-as", file = path.display().to_string())).and(self.go_on(build))
            }
            _ => {
                self.question = Some(Question::SaveFirst);
                Reply::none()
            }
        }
    }

    fn go_on(&mut self, build: &mut Build) -> Reply<Message> {
        let Some(intent) = self.waiting.take() else { return Reply::none() };
        let game = build.editor.game;
        let opened = match intent {
            Intent::Quit => {
                // Dropping the old one waits until its file is gone.
                self.autosave.keep(None);
                (self.autosave, self.saved) = (Autosave::start(&self.folder), Some(build.editor.document().clone()));
                return iced::exit().into();
            }
            Intent::ChangeGame(game) => return self.show_simplest(game, build),
            Intent::New => {
                let blank = Source::new(
                    Origin::Draft(self.folder.clone()),
                    Arc::new(Document::new(&say!("my-strategy"), game.name)),
                );
                self.show(&blank, Filing::default(), game, build)
            }
            Intent::OpenBundled(source) => self.show(&source, Filing::default(), game, build),
            Intent::OpenLearned(document, then, seat) => {
                let reply = self.show(
                    &Source::new(Origin::Draft(self.folder.clone()), document),
                    Filing::default(),
                    game,
                    build,
                );
                self.saved = None;
                return reply.and(if then == Screen::Play { Wish::Challenge(seat) } else { Wish::Go(then) });
            }
            Intent::OpenFile(path) => self.open(&path, game, build),
            Intent::Lesson(lesson) => {
                let reply = self.show(&lesson.begin, Filing::default(), lesson.game, build);
                build.begin_lesson(lesson);
                reply
            }
            Intent::Inspect { source, game, moves, explain, seed } => {
                let reply = match &source {
                    Some(played) => self.show_as_played(played, game, build),
                    None if build.editor.document().plays(game.name) => Wish::Opened.into(),
                    None => self.show_simplest(game, build),
                };
                if build.editor.document().plays(game.name) {
                    build.change_game(game);
                    build.set_position(moves, explain.map(|rated| game.rules.without_luck(rated)));
                    build.use_seed(seed);
                }
                reply
            }
        };
        opened.and(Wish::Go(Screen::Build))
    }

    /// Opens its file, unless that has changed since: the explanation must be of the move that was made.
    fn show_as_played(&mut self, played: &Checked, game: &'static Entry, build: &mut Build) -> Reply<Message> {
        let is_current = |path: &Path| {
            Source::load(path)
                .ok()
                .and_then(|now| catalog::check(Arc::new(now)).checked)
                .is_some_and(|now| is_same(&now, played))
        };
        match &played.source.origin {
            Origin::File(path) if is_current(path) => self.open(path, game, build),
            Origin::Bundled(_) => self.show(&played.source, Filing::default(), game, build),
            _ => {
                let copy = Source::new(Origin::Draft(self.folder.clone()), played.source.document.clone());
                self.show(&copy, Filing::default(), game, build).and(Reply::tell(Mood::Tip, text!("shown-as-played")))
            }
        }
    }

    /// Takes the editor into a tournament's game, if it shows no more than a bundled strategy for another.
    pub fn follow(&mut self, game: &'static Entry, build: &mut Build) -> Reply<Message> {
        let is_idle = matches!(build.editor.origin(), Origin::Bundled(_)) && !self.has_changes(build);
        if is_idle && !build.editor.document().plays(game.name) {
            self.show_simplest(game, build)
        } else {
            Wish::Refresh.into()
        }
    }

    fn show_simplest(&mut self, game: &'static Entry, build: &mut Build) -> Reply<Message> {
        let simplest = catalog::ladder(game).next();
        simplest.map_or_else(Reply::none, |source| self.show(source, Filing::default(), game, build))
    }

    fn open(&mut self, path: &Path, game: &'static Entry, build: &mut Build) -> Reply<Message> {
        match (Filing::open(path), workshop::last_good_version(path)) {
            (Ok((filing, source)), _) => {
                self.work_in(store::folder_of(path));
                let copied = source
                    .problems
                    .first()
                    .map(|problem| Reply::tell(Mood::Warning, text!("opened-as-copy", cause = problem.to_string())));
                self.show(&source, filing, game, build).and(copied.unwrap_or_else(Reply::none))
            }
            (Err(problem), Some(rescued)) => {
                self.question = Some(Question::Rescue { problem, rescued });
                Reply::none()
            }
            (Err(problem), None) => Reply::tell(Mood::Bad, problem),
        }
    }

    fn restore(&mut self, source: &Source, build: &mut Build) -> Reply<Message> {
        let path = if let Origin::File(path) = &source.origin { Some(path.clone()) } else { None };
        self.work_in(source.origin.folder().unwrap_or(&self.folder.clone()));
        let reply = self.show(source, Filing::to(path), build.editor.game, build);
        self.saved = None;
        reply.and(Wish::Go(Screen::Build))
    }

    fn show(&mut self, source: &Source, filing: Filing, game: &'static Entry, build: &mut Build) -> Reply<Message> {
        build.replace_document(source, self.folder.clone(), game);
        (self.filing, self.saved) = (filing, Some(build.editor.document().clone()));
        Wish::Opened.into()
    }

    fn work_in(&mut self, folder: &Path) {
        if folder != self.folder {
            self.autosave.keep(None);
            (self.folder, self.autosave, self.autosaved) = (folder.to_owned(), Autosave::start(folder), None);
        }
    }

    fn finish_browsing(&mut self, mut browser: Browser, build: &mut Build) -> Reply<Message> {
        match (browser.purpose, browser.target()) {
            (Purpose::Open, _) => Wish::OpenTournament(browser.folder).into(),
            (purpose, Ok(path)) => self.write(&path, purpose, browser.new_name(), false, build),
            (_, Err(complaint)) => {
                browser.complaint = Some(complaint.to_string());
                self.question = Some(Question::Browse(browser));
                Reply::none()
            }
        }
    }

    /// `name` is the strategy's new name, which it gets only if the file can be written.
    fn write(
        &mut self,
        path: &Path,
        purpose: Purpose,
        name: Option<String>,
        replace: bool,
        build: &mut Build,
    ) -> Reply<Message> {
        let editor = &mut build.editor;
        let written = match purpose {
            Purpose::Open => Ok(()),
            Purpose::SaveAs => {
                let renamed = Document {
                    name: name.clone().unwrap_or_else(|| editor.document().name.clone()),
                    ..(**editor.document()).clone()
                };
                self.filing.save(path, &renamed, replace)
            }
            Purpose::HandIn => strategy::pack(&editor.source())
                .map_err(|error| Obstacle::Failed(error.problems[0].clone()))
                .and_then(|packed| Filing::default().save(path, &packed, replace)),
            Purpose::Picture | Purpose::Tournament if path.exists() && !replace => Err(Obstacle::Exists),
            Purpose::Tournament => self.plan.as_ref().map_or(Ok(()), |plan| plan.save(path)).map_err(Obstacle::Failed),
            Purpose::Picture => {
                save_picture(&editor.to_read(editor.graph()), editor.shelf(), path).map_err(Obstacle::Failed)
            }
        };
        match written {
            Ok(()) if purpose == Purpose::SaveAs => {
                if let Some(name) = name {
                    editor.edit(Edit::Describe(Property::Name, name));
                }
                let of_draft =
                    (!matches!(editor.origin(), Origin::File(_))).then(|| workshop::versions::folder(editor));
                editor.saved_as(path.to_owned());
                of_draft.inspect(|from| workshop::versions::carry_over(from, &workshop::versions::folder(editor)));
                self.saved = Some(editor.document().clone());
                self.work_in(store::folder_of(path));
                Reply::tell(Mood::Good, text!("saved-as", file = path.display().to_string()))
                    .and(Wish::Opened)
                    .and(self.go_on(build))
            }
            Ok(()) => Reply::tell(Mood::Good, text!("saved-as", file = path.display().to_string())),
            Err(Obstacle::Failed(problem)) => {
                let mut browser = self.browser(purpose, store::folder_of(path), editor);
                browser.complaint = Some(say!("choose-other-folder", cause = problem.to_string()));
                self.question = Some(Question::Browse(browser));
                Reply::none()
            }
            Err(obstacle) => {
                self.question = Some(Question::Replace { path: path.to_owned(), purpose, name, obstacle });
                Reply::none()
            }
        }
    }
}

fn is_same(one: &Checked, other: &Checked) -> bool {
    one.document().name == other.document().name && one.fingerprint() == other.fingerprint()
}
