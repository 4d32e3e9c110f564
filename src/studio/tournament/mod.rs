//! Tournament: choose entrants and a system, run it, look at the results, and show them to a class.

mod earlier;
mod form;
mod games;
mod page;
mod played;
mod results;
mod rules;

mod show;

use std::sync::Arc;

use iced::Task;

use crate::arena::analysis::compare::usual_setup;
use crate::arena::analysis::progress::{self, Progress};
use crate::arena::analysis::what_if::{self, WhatIf};
use crate::arena::archive::{self, Saved};
use crate::arena::report::sections::{self, Section};
use crate::arena::report::show::Show;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::games::catalog::{AnyGame, HouseRules, Snapshot};
use crate::studio::reply::Reply;
use crate::studio::request::Request;
use crate::studio::shortcut::Shortcut;
use crate::window::old::Mood;
use crate::window::old::background::{self, Running};

use crate::arena::tournament::{self, Lineup, Setup};
use crate::arena::workshop::Listed;
use earlier::Earlier;
use form::Form;
use played::Played;
use results::Viewer;
use rules::RulesForm;
use show::Stage;

#[derive(Clone, Debug)]
pub enum Message {
    Form(form::Message),
    Viewer(results::Message),
    Stage(show::Message),
    Rules(rules::Message),
    EditRules,
    ApplyRules,
    CloseDialog,
    New,
    Browse,
    NewWorkshop,
    Serve,
    Save,
    Run {
        as_show: bool,
    },
    /// Plays the rest of the tournament whose results are open.
    Resume,
    OpenSaved(Location),
    TickSaved(Location),
    Measure,
    OpenReport,
    WhatIf,
    StartShow,
    ToSetup,
    ToResults,
    Tick,
    Cancel,
    Done(Result<Outcome>),
}

impl Message {
    pub fn needs_fresh_files(&self) -> bool {
        matches!(self, Self::Run { .. } | Self::ToSetup | Self::Save)
    }
}

/// What work in the background comes back with.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// With a show, that comes first, so that the table gives nothing away.
    Played(Arc<Played>, Option<Arc<Show>>),
    Progress(Progress),
    Show(Arc<Played>, Arc<Show>),
    WhatIf(WhatIf),
    Report(Location),
    Cancelled,
}

enum Page {
    Setup,
    Results,
    Progress(Progress, Section),
}

pub struct Tournament {
    /// The class's folder, and the one that is being worked in, which may be a team's.
    folder: Location,
    own_folder: Location,
    form: Form,
    /// Those of the other games, as they were left.
    set_aside: Vec<Form>,
    files_seen: Snapshot,
    earlier: Earlier,
    page: Page,
    viewer: Option<Viewer>,
    stage: Option<Stage>,
    rules: Option<RulesForm>,
    /// With what to call it meanwhile.
    running: Option<(Running, Text)>,
}

impl Tournament {
    pub fn new(game: &AnyGame, folder: &Location, _temporary_folder: crate::studio::host::MakeFolder) -> Self {
        Self {
            // Until the screen is entered.
            folder: folder.clone(),
            own_folder: folder.clone(),
            form: Form::following_folder(game),
            set_aside: Vec::new(),
            files_seen: Snapshot::default(),
            earlier: Earlier::default(),
            page: Page::Setup,
            viewer: None,
            stage: None,
            rules: None,
            running: None,
        }
    }

    pub fn game(&self) -> AnyGame {
        self.form.setup.game.clone()
    }

    /// What this tournament forbids, beyond the folder's rules.
    pub fn rules(&self) -> &HouseRules {
        &self.form.setup.rules
    }

    /// Whether a team is working, and not the leader.
    fn is_teams(&self) -> bool {
        self.own_folder != self.folder
    }

    pub fn has_dialog(&self) -> bool {
        self.rules.is_some()
    }

    /// Whether the list of players is in view, and comes from files that others may change.
    pub fn is_watching(&self) -> bool {
        let shows_list = matches!(self.page, Page::Setup) && self.running.is_none() && self.stage.is_none();
        shows_list && !self.form.watched().is_empty()
    }

    /// Since it was last asked.
    pub fn has_changed_files(&mut self) -> bool {
        if !self.is_watching() {
            return false;
        }
        let before = std::mem::replace(&mut self.files_seen, Snapshot::of(self.form.watched()));
        before != self.files_seen
    }

    pub fn is_showing(&self) -> bool {
        self.stage.is_some()
    }

    /// Results stay, whatever their game.
    pub fn follow(&mut self, game: &AnyGame) {
        if game.name != self.game().name {
            let left = self.set_aside.extract_if(.., |form| form.setup.game.name == game.name).last();
            self.set_aside
                .push(std::mem::replace(&mut self.form, left.unwrap_or_else(|| Form::following_folder(game))));
        }
    }

    pub fn change_scenario(&mut self, game: &AnyGame) {
        let forms = [&mut self.form].into_iter().chain(&mut self.set_aside);
        forms.filter(|form| form.setup.game.name == game.name).for_each(|form| form.setup.game = game.clone());
    }

    /// Takes in what may have changed meanwhile: files, and the language.
    pub fn enter(&mut self, folder: &Location, roster: Vec<Listed>) {
        (self.folder, self.own_folder) = (crate::arena::workshop::class_folder(folder), folder.to_owned());
        self.form.offer(&self.folder, roster);
        self.earlier.read(folder, &self.game());
        self.viewer.iter_mut().for_each(Viewer::reword);
        if let Page::Progress(progress, section) = &mut self.page {
            *section = sections::of_progress(progress);
        }
    }

    /// Shows the tournament of the folder that is being worked in, as at the start.
    pub fn start_over(&mut self, game: &AnyGame) {
        (self.form, self.page) = (Form::following_folder(game), Page::Setup);
        self.set_aside.clear();
    }

    /// A tournament file, a folder of strategies, or saved results.
    pub fn open(&mut self, path: &Location) -> Reply<Message> {
        if let Some(folder) = archive::results_of(path) {
            return self.update(Message::OpenSaved(folder.to_owned()));
        }
        match Form::open(path) {
            Ok(form) => {
                (self.form, self.page) = (form, Page::Setup);
                Request::Follow { game: self.game(), keeps_scenario: tournament::locate(path).is_folder() }.into()
            }
            Err(error) => Reply::tell(Mood::Bad, error),
        }
    }

    /// Versions of one strategy are so alike that their games would repeat without openings.
    pub fn run_with_openings(&mut self, game: &AnyGame) -> Reply<Message> {
        self.form.setup.game = game.clone();
        self.form.update(form::Message::Type(
            form::Field::Opening,
            usual_setup(game, self.form.setup.seed).opening.to_string(),
        ));
        self.update(Message::Run { as_show: false })
    }

    pub fn key(&mut self, shortcut: Shortcut) -> Reply<Message> {
        let message = match (&self.stage, &self.page) {
            (Some(_), _) => show::key(shortcut).map(Message::Stage),
            _ if self.running.is_some() => None,
            (None, Page::Results) if shortcut == Shortcut::Present => Some(Message::StartShow),
            (None, Page::Results) => self.viewer.as_ref().and_then(|viewer| viewer.key(shortcut)).map(Message::Viewer),
            (None, _) => None,
        };
        message.map_or_else(Reply::none, |message| self.update(message))
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match (message, self.viewer.as_ref().map(|viewer| viewer.played.clone())) {
            (Message::Form(message), _) => self.form.update(message),
            (Message::Viewer(message), _) => {
                return self
                    .viewer
                    .as_mut()
                    .map_or_else(Reply::none, |viewer| viewer.update(message).map(Message::Viewer));
            }
            (Message::Stage(show::Message::Leave), _) => {
                self.stage = None;
                return show::fill_screen(false).into();
            }
            (Message::Stage(message), _) => {
                return self
                    .stage
                    .as_mut()
                    .map_or_else(Task::none, |stage| stage.update(message))
                    .map(Message::Stage)
                    .into();
            }
            (Message::EditRules, _) => {
                match RulesForm::new(&self.folder, &self.form.setup, self.form.file().is_some(), self.is_teams()) {
                    Ok(rules) => self.rules = Some(rules),
                    Err(error) => return Reply::tell(Mood::Bad, error),
                }
            }
            (Message::Rules(message), _) => self.rules.iter_mut().for_each(|rules| rules.update(message.clone())),
            (Message::ApplyRules, _) => return self.apply_rules(),
            (Message::CloseDialog, _) => self.rules = None,
            (Message::New, _) => {
                (self.form, self.page) = (Form::new(&self.game()), Page::Setup);
                return Request::Refresh.into();
            }
            (Message::NewWorkshop, _) => return Request::NewWorkshop.into(),
            (Message::Serve, _) => return Request::Serve.into(),
            (Message::Browse, _) => return Request::BrowseTournaments.into(),
            (Message::Save, _) => {
                return self.form.plan().map_or_else(
                    |cause| Reply::tell(Mood::Warning, cause),
                    |plan| Request::SaveTournament(plan, self.form.file()).into(),
                );
            }
            (Message::Run { as_show }, _) => match self.form.tournament() {
                Ok((setup, lineup)) => return self.run(setup, lineup, None, as_show),
                Err(cause) => return Reply::tell(Mood::Warning, cause),
            },
            (Message::Resume, Some(played)) => {
                return self.run(
                    played.results.setup.clone(),
                    played.results.lineup.clone(),
                    played.folder.clone(),
                    false,
                );
            }
            (Message::OpenSaved(folder), _) => {
                return self.start(text!("opening-results"), move |job| {
                    let played = Played::open(&folder, job)?;
                    Ok(if job.is_cancelled() { Outcome::Cancelled } else { Outcome::Played(Arc::new(played), None) })
                });
            }
            (Message::TickSaved(folder), _) => self.earlier.toggle(folder),
            (Message::Measure, _) => return self.measure(),
            (Message::OpenReport, Some(played)) => {
                let what_if = self.viewer.as_ref().and_then(|viewer| viewer.what_if.clone());
                return self.start(text!("writing-report"), move |job| {
                    played.open_report(what_if.as_ref(), job).map(Outcome::Report)
                });
            }
            (Message::WhatIf, Some(played)) => {
                return self.start(text!("what-if-running"), move |job| {
                    let found =
                        crate::base::job::finish(what_if::rerun(&played.results.setup, &played.results.lineup, job))?;
                    Ok(found.map_or(Outcome::Cancelled, Outcome::WhatIf))
                });
            }
            (Message::StartShow, Some(played)) if played.results.is_complete => {
                return self.start(text!("preparing-show"), move |job| {
                    let show = Arc::new(Show::of(&played.results, job));
                    Ok(if job.is_cancelled() { Outcome::Cancelled } else { Outcome::Show(played, show) })
                });
            }
            (Message::ToSetup, _) => self.page = Page::Setup,
            (Message::ToResults, _) => self.page = Page::Results,
            (Message::Tick, _) if self.running.is_some() => {
                return background::after(background::TICK, Message::Tick).into();
            }
            (Message::Cancel, _) => self.running.iter().for_each(|(running, _)| running.0.cancel()),
            (Message::Done(outcome), _) => {
                self.running = None;
                return outcome.map_or_else(|error| Reply::tell(Mood::Bad, error), |outcome| self.take(outcome));
            }
            (Message::Tick | Message::Resume | Message::OpenReport | Message::WhatIf | Message::StartShow, _) => {}
        }
        Reply::none()
    }

    /// One piece of work at a time.
    fn start(&mut self, title: Text, work: impl FnOnce(&Job) -> Result<Outcome> + Send + 'static) -> Reply<Message> {
        if self.running.is_some() {
            return Reply::tell(Mood::Warning, text!("still-busy"));
        }
        let job = self.running.insert((Running::default(), title)).0.0.clone();
        Reply::from(background::work(move || work(&job)).map(Message::Done))
            .and(background::after(background::TICK, Message::Tick))
    }

    fn run(&mut self, setup: Setup, lineup: Lineup, folder: Option<Location>, as_show: bool) -> Reply<Message> {
        let workshop = self.own_folder.clone();
        self.start(text!("playing"), move |job| {
            let folder = folder.unwrap_or_else(|| archive::place_for(&workshop, &setup, &lineup));
            let played = Arc::new(Played::run(&setup, &lineup, folder, job)?);
            let show = as_show.then(|| Arc::new(Show::of(&played.results, job))).filter(|_| !job.is_cancelled());
            Ok(Outcome::Played(played, show))
        })
    }

    fn measure(&mut self) -> Reply<Message> {
        let folders = self.earlier.ticked();
        self.start(text!("measuring-progress"), move |job| {
            let load = |folder: &Location| Saved::load(folder).map(|Saved { setup, lineup, .. }| (setup, lineup));
            let saved = folders.iter().map(load).collect::<Result<Vec<_>>>()?;
            Ok(crate::base::job::finish(progress::measure(&saved, job))?.map_or(Outcome::Cancelled, Outcome::Progress))
        })
    }

    fn take(&mut self, outcome: Outcome) -> Reply<Message> {
        match outcome {
            Outcome::Played(played, show) => {
                let shown = show.map_or_else(Reply::none, |show| self.take(Outcome::Show(played.clone(), show)));
                let trouble =
                    played.trouble.as_ref().map(|error| text!("results-not-saved", cause = error.to_string()));
                let follow =
                    Request::Follow { game: played.results.setup.game.under_todays_rules(), keeps_scenario: false };
                (self.viewer, self.page) = (Some(Viewer::new(played)), Page::Results);
                self.earlier.read(&self.own_folder, &self.game());
                return shown
                    .and(follow)
                    .and(trouble.map_or_else(Reply::none, |trouble| Reply::tell(Mood::Warning, trouble)));
            }
            Outcome::Progress(progress) => {
                self.page = Page::Progress(progress.clone(), sections::of_progress(&progress))
            }
            Outcome::Show(played, show) => {
                self.stage = Some(Stage::new(played, show));
                return show::fill_screen(true).into();
            }
            Outcome::WhatIf(found) => self.viewer.iter_mut().for_each(|viewer| viewer.show_what_if(found.clone())),
            Outcome::Report(path) => {
                return Reply::tell(Mood::Good, text!("saved-as", file = path.to_string()));
            }
            Outcome::Cancelled => {}
        }
        Reply::none()
    }

    fn apply_rules(&mut self) -> Reply<Message> {
        match self.rules.as_ref().map(RulesForm::apply) {
            Some(Err(error)) => return Reply::tell(Mood::Bad, error),
            Some(Ok(own)) => self.form.set_rules(own),
            None => {}
        }
        self.rules = None;
        Request::Refresh.into()
    }
}
