//! Puts another document into the editor, once unsaved work is dealt with.

use std::sync::Arc;

use super::message::Message;
use super::state::{Files, Question, first_strategy};
use crate::arena::workshop::{self, Autosave, Filing, Unsaved};
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Origin, Source};
use crate::games::catalog::{self, AnyGame};
use crate::studio::build::Build;
use crate::studio::links::private::marked_copy;
use crate::studio::reply::{Effect, Reply};
use crate::studio::request::{FromGame, Intent, Request, Screen};
use crate::studio::view::Mood;
use crate::teach::lessons;

impl Files {
    /// Carries the intent out, after asking about unsaved work if that would be lost.
    pub fn ask(&mut self, mut intent: Intent, build: &mut Build) -> Reply<Message> {
        // A strategy that is in the editor already need not be opened.
        if let Intent::Inspect { source, .. } = &mut intent
            && source.as_ref().is_some_and(|played| is_same(build.editor.source(), played))
        {
            *source = None;
        }
        let keeps_document = matches!(&intent, Intent::Inspect { source: None, game, .. } if build.editor.plays(game));
        self.waiting = Some(intent);
        self.close_list();
        self.save_step(build);
        if !self.has_changes(build) || keeps_document {
            return self.go_on(build);
        }
        // Nobody wants to name a file after every lesson.
        let is_exercise = build.is_solved_lesson() && self.filing.path.is_none() && !self.is_in_browser;
        if is_exercise && let Ok(path) = workshop::keep_solution(&self.folder, &build.editor.source()) {
            return Reply::tell(Mood::Good, text!("saved-as", file = path.to_string())).and(self.go_on(build));
        }
        self.put(Question::SaveFirst)
    }

    /// Carries out the intent that is waiting, if one is.
    pub(super) fn go_on(&mut self, build: &mut Build) -> Reply<Message> {
        let Some(intent) = self.waiting.take() else { return Reply::none() };
        if !self.is_in_browser {
            return self.carry_out(intent, build);
        }
        let opened = self.open_own(&intent, build).unwrap_or_else(|| self.carry_out(intent, build));
        // The other screens are to find it in its file.
        self.save_changes(build).and(opened)
    }

    fn carry_out(&mut self, intent: Intent, build: &mut Build) -> Reply<Message> {
        let game = build.editor.game.clone();
        let opened = match intent {
            Intent::Quit => {
                // Dropping the old one waits until its file is gone.
                self.autosave.keep(None);
                self.autosave = Autosave::start(&self.folder);
                self.count_as_saved(build);
                return Effect::Quit.into();
            }
            Intent::Recover(path) => match Unsaved::claim(&self.folder, path) {
                Some(unsaved) => self.bring_back(unsaved, build),
                None => Reply::tell(Mood::Warning, text!("unsaved-gone")),
            },
            Intent::WorkIn(folder) => {
                self.work_in(&folder);
                self.who = None;
                self.show(first_strategy(&game), Filing::default(), &game, build)
            }
            Intent::ChangeGame(game) => return self.show_simplest(&game, build),
            Intent::New => {
                let blank = catalog::new_strategy(&say!("my-strategy"), &game, Some(&self.folder));
                self.show_draft(Arc::new(blank), &game, build)
            }
            Intent::OpenBundled(source) => self.show(&source, Filing::default(), &game, build),
            Intent::OpenLearned(document, then, seat) => {
                let reply = self.show_draft(document, &game, build);
                self.saved = None;
                show_first_mistake(build);
                return reply.and(if then == Screen::Play { Request::Challenge(seat) } else { Request::Go(then) });
            }
            Intent::OpenFile(path) => self.open(&path, &game, build),
            Intent::Lesson(lesson) => {
                let reply = match self.file_of_step(&lesson) {
                    Some(file) => self.open(&file, &lesson.game, build),
                    None => self.show(&lesson.begin, Filing::default(), &lesson.game, build),
                };
                build.begin_lesson(lesson);
                reply
            }
            Intent::Inspect { source, game, moves, explain, from } => {
                let reply = match &source {
                    Some(played) => self.show_as_played(played, &game, build),
                    None if build.editor.plays(&game) => Request::Opened.into(),
                    None => self.show_simplest(&game, build),
                };
                if build.editor.plays(&game) {
                    build.change_game(&game);
                    build.set_position(moves, explain.map(|rated| game.rules.without_luck(rated)));
                    match from {
                        Some(FromGame::Move(played, chance)) => build.recall(played, chance),
                        Some(FromGame::Lost(lost)) => {
                            return reply.and(Request::Go(Screen::Build)).and(build.show_lost_game(lost));
                        }
                        None => {}
                    }
                }
                reply
            }
        };
        opened.and(Request::Go(Screen::Build))
    }

    /// Opens its file, unless that has changed since: the explanation must be of the move that was made.
    fn show_as_played(&mut self, played: &Checked, game: &AnyGame, build: &mut Build) -> Reply<Message> {
        let is_current = |path: &Location| Source::load(path).is_ok_and(|now| is_same(Arc::new(now), played));
        match &played.source.origin {
            Origin::File(path) if !self.is_in_browser && is_current(path) => self.open(path, game, build),
            Origin::File(path) if self.is_own_strategy(path) && is_current(path) => self.open_file(path, game, build),
            Origin::Bundled(_) => self.show(&played.source, Filing::default(), game, build),
            _ => {
                // A team sees only its own entry, and those that the leader has shown to the class.
                let copy =
                    if self.keeper.is_in_class { played.source.document.clone() } else { marked_copy(&played.source) };
                let shown = self.show_draft(copy, game, build);
                shown.and(Reply::tell(Mood::Tip, text!("shown-as-played")))
            }
        }
    }

    /// Takes the editor into a tournament's game, if it shows no more than a bundled or empty strategy for another.
    pub fn follow(&mut self, game: &AnyGame, build: &mut Build) -> Reply<Message> {
        let is_blank =
            self.filing.path.is_none() && build.lesson().is_none() && build.editor.document().main.nodes.is_empty();
        let is_idle = (is_blank || matches!(build.editor.origin(), Origin::Bundled(_))) && !self.has_changes(build);
        if is_idle && !build.editor.plays(game) {
            self.show_simplest(game, build)
        } else if is_idle && build.editor.game.name == game.name && !build.editor.game.is_version_of(game) {
            build.change_game(game);
            Request::Opened.into()
        } else {
            Request::Refresh.into()
        }
    }

    fn show_simplest(&mut self, game: &AnyGame, build: &mut Build) -> Reply<Message> {
        match catalog::ladder(game).next() {
            Some(simplest) => self.show(simplest, Filing::default(), game, build),
            None => Reply::none(),
        }
    }

    fn open(&mut self, path: &Location, game: &AnyGame, build: &mut Build) -> Reply<Message> {
        let is_anothers = workshop::is_anothers(path, &self.folder);
        let (filing, source) = match Filing::open_from(&self.folder, path) {
            Ok(opened) => opened,
            Err(problem) => {
                return match workshop::last_good_version(path) {
                    Some(rescued) if !is_anothers => self.put(Question::Rescue { problem, rescued }),
                    _ => Reply::tell(Mood::Bad, problem),
                };
            }
        };
        if !is_anothers {
            self.work_in(&path.folder());
        }
        let shown = self.show(&source, filing, game, build);
        show_first_mistake(build);
        match source.problems.first() {
            Some(problem) => {
                shown.and(Reply::tell(Mood::Warning, text!("opened-as-copy", cause = problem.to_string())))
            }
            None => shown,
        }
    }

    pub(super) fn bring_back(&mut self, unsaved: Unsaved, build: &mut Build) -> Reply<Message> {
        let reply = self.restore(&unsaved.source, build);
        let mut lessons = lessons::all(&self.folder).into_iter().flatten();
        if let Some(lesson) = lessons.find(|lesson| unsaved.lesson.as_ref() == Some(&lesson.key)) {
            build.begin_lesson(lesson);
        }
        unsaved.discard();
        reply
    }

    pub(super) fn restore(&mut self, source: &Source, build: &mut Build) -> Reply<Message> {
        let path = if let Origin::File(path) = &source.origin { Some(path.clone()) } else { None };
        self.work_in(&source.origin.folder().unwrap_or_else(|| self.folder.clone()));
        let reply = self.show(source, Filing::to(path), &build.editor.game.clone(), build);
        self.saved = None;
        reply.and(Request::Go(Screen::Build))
    }

    pub(super) fn show_draft(&mut self, document: Arc<Document>, game: &AnyGame, build: &mut Build) -> Reply<Message> {
        let draft = Source::new(Origin::Draft(self.folder.clone()), document);
        self.show(&draft, Filing::default(), game, build)
    }

    pub(super) fn show(
        &mut self,
        source: &Source,
        filing: Filing,
        game: &AnyGame,
        build: &mut Build,
    ) -> Reply<Message> {
        build.replace_document(source, self.folder.clone(), game);
        self.keeper.on_disk = filing.on_disk().map(<[u8]>::to_vec);
        self.keeper.chosen_example = None;
        self.filing = filing;
        self.is_entry_open = false;
        self.count_as_saved(build);
        Request::Opened.into()
    }
}

fn show_first_mistake(build: &mut Build) {
    let mut errors = build.editor.report().findings.iter().filter(|finding| finding.problem.is_error());
    if let Some(place) = errors.find_map(|finding| finding.place.clone()) {
        build.editor.show_place(&place);
    }
}

fn is_same(source: Arc<Source>, played: &Checked) -> bool {
    let Some(checked) = catalog::check(source).checked else { return false };
    checked.document().name == played.document().name && checked.fingerprint() == played.fingerprint()
}
