//! Moves to another folder to work in: a workshop, or a team's.

use super::browser::Browser;
use super::message::Message;
use super::state::Files;
use super::who::{self, Who};
use crate::arena::workshop::{self, Team};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::strategy::Origin;
use crate::studio::build::Build;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request};
use crate::studio::versions;
use crate::studio::view::Mood;

impl Files {
    pub(super) fn work_in(&mut self, folder: &Location) {
        let folder = workshop::around(folder);
        if folder == self.folder {
            return;
        }
        self.folder = folder;
        self.team = Team::of(&self.folder);
        self.is_searched = false;
        self.entry_name = None;
        self.entry_folder = None;
        self.is_in_workshop = workshop::is_set_up(&self.workshop());
        self.who = (self.is_in_workshop && self.team.is_none()).then(|| Who::new(&self.folder, false));
    }

    /// The one to hand in under, if it is known.
    pub fn team_name(&self) -> Option<&str> {
        self.entry_name.as_deref().or(self.team.as_ref().map(|team| team.name.as_str()))
    }

    /// The leader may have given the team another.
    pub fn take_in_team_name(&mut self) {
        let team = Team::of(&self.folder);
        if team != self.team {
            self.team = team;
            self.entry_name = None;
        }
    }

    /// A browser has one user, so nobody is asked who is working, even in a workshop.
    pub fn move_into_browser(&mut self) {
        self.is_in_browser = true;
        self.is_in_workshop = false;
        self.who = None;
    }

    /// The document comes along, unless it has a file or needs its neighbours.
    pub fn enter_workshop(&mut self, folder: &Location, build: &mut Build) {
        self.work_in(folder);
        let has_file = matches!(build.editor.origin(), Origin::File(_));
        if has_file || !workshop::plays_alike_in(&self.folder, &build.editor.source()) {
            return;
        }
        let has_changes = self.has_changes(build);
        let versions_before = versions::folder(&build.editor);
        build.editor.move_to(&self.folder);
        if has_changes {
            versions::carry_over(&versions_before, &versions::folder(&build.editor));
        }
    }

    pub(super) fn make_workshop(&mut self, browser: Browser, build: &mut Build) -> Reply<Message> {
        let folder = match workshop::create_named(&browser.folder, &browser.name, &build.editor.game) {
            Ok(folder) => folder,
            Err(error) => return self.complain(browser, error),
        };
        self.enter_workshop(&folder, build);
        // Whoever makes a workshop leads it.
        self.who = None;
        let made = text!("workshop-made-in", folder = folder.to_string());
        Reply::tell(Mood::Good, made).and(Request::OpenTournament(folder)).and(Request::Refresh)
    }

    /// Whether this is a workshop, and it has been said who is working here.
    pub fn knows_who(&self) -> bool {
        self.is_in_workshop && self.who.as_ref().is_none_or(Who::can_close)
    }

    pub(super) fn answer_who(&mut self, message: who::Message, build: &mut Build) -> Reply<Message> {
        match message {
            who::Message::Ask => self.who = Some(Who::new(&self.workshop(), true)),
            who::Message::Close => {
                if self.who.as_ref().is_some_and(Who::can_close) {
                    self.who = None;
                }
            }
            who::Message::Name(name) => {
                if let Some(who) = &mut self.who {
                    who.type_name(name);
                }
            }
            who::Message::Create => {
                if let Some(team) = self.who.as_mut().and_then(Who::create_team) {
                    return self.become_owner_of(team.folder, build);
                }
            }
            who::Message::Choose(folder) => return self.become_owner_of(folder, build),
        }
        Reply::none()
    }

    fn become_owner_of(&mut self, folder: Location, build: &mut Build) -> Reply<Message> {
        self.who = None;
        if folder == self.folder {
            return Reply::none();
        }
        // What a team has open is its own, and must not stay for the next.
        if self.team.is_some() {
            // Nor is it for the next to throw away, so it is left as unsaved work where that is possible.
            if self.autosave.finish() {
                self.count_as_saved(build);
            }
            self.restart_autosave();
            return self.ask(Intent::WorkIn(folder), build);
        }
        self.enter_workshop(&folder, build);
        match self.filing.path.clone() {
            // It opens again as a copy.
            Some(path) if !self.has_changes(build) && workshop::is_anothers(&path, &self.folder) => {
                self.ask(Intent::OpenFile(path), build)
            }
            _ => Request::Refresh.into(),
        }
    }
}
