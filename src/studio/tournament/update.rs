//! What the screen does with each message.

use std::sync::Arc;

use super::form::{self, Form, NumberField};
use super::message::Message;
use super::played::PlayedTournament;
use super::results::Viewer;
use super::rules::{self, RulesForm};
use super::saved_results::Question;
use super::screen::{Busy, Subpage, Tournament, Venue};
use super::slideshow::{self, Slideshow};
use super::trial_limits;
use super::work::{Finished, ResultsFolder, Work};
use super::{collecting, earlier};
use crate::arena::analysis::compare::usual_setup;
use crate::arena::report::sections;
use crate::arena::report::show::Show;
use crate::arena::workshop::PRINTS;
use crate::arena::{archive, tournament};
use crate::base::problem::{Error, Problem};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::games::catalog::AnyGame;
use crate::studio::debrief::PrintFolder;
use crate::studio::reply::{Effect, Reply};
use crate::studio::request::Request;
use crate::studio::running::{Running, TICK};
use crate::studio::shortcut::Shortcut;
use crate::studio::take_home::{self, TakeHome};
use crate::studio::view::Mood;

impl Tournament {
    /// A tournament file, a folder of strategies, or saved results.
    pub fn open(&mut self, path: &Location) -> Reply<Message> {
        if let Some(folder) = archive::results_of(path) {
            return self.start(Work::Open(folder));
        }
        match Form::open(path) {
            Ok(form) => {
                self.show_form(form);
                Request::Follow { game: self.game(), keeps_scenario: tournament::locate(path).is_folder() }.into()
            }
            Err(error) => Reply::tell(Mood::Bad, error),
        }
    }

    /// Versions of one strategy are so alike that their games would repeat without openings.
    pub fn run_with_openings(&mut self, game: &AnyGame) -> Reply<Message> {
        let opening = usual_setup(game, self.form.setup.seed).opening;
        self.form.setup.game = game.clone();
        self.form.update(form::Message::Type(NumberField::Opening, opening.to_string()));
        self.update(Message::Run { as_show: false })
    }

    pub fn key(&mut self, shortcut: Shortcut) -> Reply<Message> {
        if shortcut == Shortcut::Paste && self.takes_hand_ins() {
            let on_paste = |text: Option<String>| Message::Collect(collecting::Message::Type(text.unwrap_or_default()));
            return Effect::Paste(Box::new(on_paste)).into();
        }
        match self.message_for(shortcut) {
            Some(message) => self.update(message),
            None => Reply::none(),
        }
    }

    fn message_for(&self, shortcut: Shortcut) -> Option<Message> {
        if self.slideshow.is_some() {
            slideshow::key(shortcut).map(Message::Slideshow)
        } else if self.busy.is_some() || !matches!(self.subpage, Subpage::Results) {
            None
        } else if shortcut == Shortcut::Present {
            Some(Message::StartShow)
        } else {
            self.viewer.as_ref()?.key(shortcut).map(Message::Viewer)
        }
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Form(message) => self.form.update(message),
            Message::Earlier(earlier::Message::Open(folder)) => return self.start(Work::Open(folder)),
            Message::Earlier(earlier::Message::Toggle(folder)) => self.earlier.toggle(folder),
            Message::Earlier(earlier::Message::AskToDelete(folder)) => self.question = Some(Question::Delete(folder)),
            Message::Earlier(earlier::Message::Compare) => {
                return self.start(Work::MeasureProgress(self.earlier.ticked()));
            }
            Message::Viewer(message) => {
                if let Some(viewer) = &mut self.viewer {
                    return viewer.update(message).map(Message::Viewer);
                }
            }
            Message::Slideshow(slideshow::Message::Leave) => {
                self.slideshow = None;
                return Effect::FillScreen(false).into();
            }
            Message::Slideshow(message) => {
                if let Some(slideshow) = &mut self.slideshow {
                    return slideshow.update(message).map(Message::Slideshow);
                }
            }
            Message::InviteClass => {}
            Message::Desk(message) => return self.update_desk(message),
            Message::ShowDesk => return self.show_desk(),
            Message::ShowHandIns => self.collecting = Some(Default::default()),
            Message::Collect(message) => return self.collect(message),
            Message::EditRules => {
                let is_teams = self.is_teams() || self.obeys_class;
                match RulesForm::new(&self.folder, &self.form.setup, self.form.file().is_some(), is_teams) {
                    Ok(rules) => self.rules = Some(rules),
                    Err(error) => return Reply::tell(Mood::Bad, error),
                }
            }
            Message::Rules(rules::Message::Edit(edit)) => {
                if let Some(rules) = &mut self.rules {
                    rules.edit(edit);
                }
            }
            Message::Rules(rules::Message::Apply) => return self.apply_rules(),
            Message::Rules(rules::Message::Cancel) => self.rules = None,
            Message::CloseDialog => self.close_dialog(),
            Message::New => {
                self.show_form(Form::new(&self.game()));
                return Request::Refresh.into();
            }
            Message::NewWorkshop => return Request::NewWorkshop.into(),
            Message::Serve => return Request::Serve.into(),
            Message::Browse => return Request::BrowseTournaments.into(),
            Message::Save => match self.form.plan() {
                Ok(plan) => return Request::SaveTournament(plan, self.form.file()).into(),
                Err(cause) => return Reply::tell(Mood::Warning, cause),
            },
            Message::Run { as_show } => match self.form.tournament() {
                Ok((setup, lineup)) => {
                    let folder = ResultsFolder::InWorkshop(self.own_folder.clone());
                    return self.keep_settings().and(self.start(Work::Run { setup, lineup, folder, as_show }));
                }
                Err(cause) => return Reply::tell(Mood::Warning, cause),
            },
            Message::Resume => return self.resume(),
            Message::OpenReport => {
                if let Some(Viewer { played, reruns, .. }) = &self.viewer {
                    return self.start(Work::WriteReport {
                        played: played.clone(),
                        reruns: Box::new(reruns.clone()),
                        temporary_folder: self.temporary_folder,
                    });
                }
            }
            Message::TakeHome => return self.take_home(),
            Message::NoBrowser(report) => {
                return Reply::tell(Mood::Bad, Error::from(Problem::with_file(&report, text!("no-browser"))));
            }
            Message::AskWhichTable => {
                let folder = self.viewer.as_ref().and_then(|viewer| viewer.played.folder.clone());
                self.question = folder.map(Question::WhichTable);
            }
            Message::Download(file) => {
                let told = Reply::from(Request::Printed(file.clone()));
                return told.and(Effect::OpenFile(file.clone(), Some(Message::NotDownloaded(file))));
            }
            Message::NotDownloaded(file) => {
                return Reply::tell(Mood::Bad, text!("tables-too-large", file = file.file_name()));
            }
            Message::Delete(folder) => return self.delete_results(&folder),
            Message::StartShow => {
                if let Some(viewer) = &self.viewer
                    && viewer.played.results.is_complete
                {
                    return self.start(Work::PrepareShow(viewer.played.clone()));
                }
            }
            Message::ToSetup => self.leave_desk(),
            Message::ToResults => self.subpage = Subpage::Results,
            Message::Tick => {
                self.ticker.has_come();
                return self.ticker.next(self.busy.is_some(), TICK, Message::Tick);
            }
            Message::Cancel => {
                if let Some(busy) = &self.busy {
                    busy.running.job.cancel();
                }
            }
            Message::Done(finished) => {
                self.busy = None;
                match finished {
                    Ok(finished) => return self.show(finished),
                    Err(error) => return Reply::tell(Mood::Bad, error),
                }
            }
        }
        Reply::none()
    }

    /// One piece of work at a time.
    fn start(&mut self, work: Work) -> Reply<Message> {
        if self.busy.is_some() {
            return Reply::tell(Mood::Warning, text!("still-busy"));
        }
        if self.venue == Venue::ClassServer
            && let Work::Run { setup, lineup, .. } = &work
            && let Err(cause) = trial_limits::check(setup, lineup)
        {
            return Reply::tell(Mood::Warning, cause);
        }
        let busy = self.busy.insert(Busy { running: Running::default(), title: work.title() });
        Reply::work(&busy.running.job, move |job| async move { Some(Message::Done(work.run(&job).await)) })
            .and(self.ticker.next(true, TICK, Message::Tick))
    }

    fn take_home(&mut self) -> Reply<Message> {
        let Some(Viewer { played, .. }) = &self.viewer else { return Reply::none() };
        let time = take_home::time_of(played.folder.as_ref().unwrap_or(&self.own_folder));
        let pages = TakeHome {
            results: played.results.clone(),
            only: None,
            without: Vec::new(),
            time,
            site: self.site.clone(),
        };
        self.start(Work::TakeHome {
            pages,
            folder: self.own_folder.join(PRINTS),
            temporary_folder: self.temporary_folder,
        })
    }

    fn resume(&mut self) -> Reply<Message> {
        let Some(Viewer { played, .. }) = &self.viewer else { return Reply::none() };
        let folder = match &played.folder {
            Some(folder) => ResultsFolder::Known(folder.clone()),
            None => ResultsFolder::InWorkshop(self.own_folder.clone()),
        };
        let setup = played.results.setup.clone();
        let lineup = played.results.lineup.clone();
        self.start(Work::Run { setup, lineup, folder, as_show: false })
    }

    fn show(&mut self, finished: Finished) -> Reply<Message> {
        match finished {
            Finished::Results(played, None) => return self.show_results(played),
            Finished::Results(played, Some(show)) => {
                return self.begin_show(played.clone(), show).and(self.show_results(played));
            }
            Finished::Progress(progress) => {
                let section = sections::of_progress(&progress);
                self.subpage = Subpage::Progress(progress, section);
            }
            Finished::Show(played, show) => return self.begin_show(played, show),
            Finished::Report(report) => {
                let saved = Reply::from(Request::Printed(report.clone()));
                return saved.and(Effect::OpenFile(report.clone(), Some(Message::NoBrowser(report))));
            }
            // With no viewer, the toast still says where the file is.
            Finished::Print(file) => {
                return Reply::from(Request::Printed(file.clone())).and(Effect::OpenFile(file, None));
            }
            Finished::Cancelled => {}
        }
        Reply::none()
    }

    fn show_results(&mut self, played: Arc<PlayedTournament>) -> Reply<Message> {
        let game = played.results.setup.game.under_todays_rules();
        let mut reply = Reply::from(Request::Follow { game, keeps_scenario: false });
        if let Some(error) = &played.save_error {
            reply = reply.and(Reply::tell(Mood::Warning, text!("results-not-saved", cause = error.to_string())));
        }
        let folder = PrintFolder { folder: self.own_folder.join(PRINTS), temporary: self.temporary_folder };
        self.viewer.insert(Viewer::new(played)).print_folder = Some(folder);
        self.subpage = Subpage::Results;
        self.earlier.read(&self.own_folder, &self.game());
        reply
    }

    fn begin_show(&mut self, played: Arc<PlayedTournament>, show: Arc<Show>) -> Reply<Message> {
        self.slideshow = Some(Slideshow::new(played.results.clone(), show, None));
        Effect::FillScreen(true).into()
    }

    fn apply_rules(&mut self) -> Reply<Message> {
        let Some(rules) = &self.rules else { return Reply::none() };
        match rules.apply() {
            Ok(own) => self.form.set_rules(own),
            Err(error) => return Reply::tell(Mood::Bad, error),
        }
        self.rules = None;
        Request::Refresh.into()
    }
}
