//! "Who is working here?" A class may share one login, so a workshop has to ask.

use iced::widget::{Row, column, container, row};
use iced::{Center, Fill};

use super::{Files, Message as Outer};
use crate::arena::workshop::{self, Autosave, Team};
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::build::Build;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request};
use crate::window::look::{GAP, WIDE};
use crate::window::old::focus::DIALOG_FIELD;
use crate::window::old::{Dialog, Mood, body, button, field, labelled, notice, scrolling, shortened};

#[derive(Clone, Debug)]
pub enum Message {
    Ask,
    Name(String),
    Create,
    /// A team's folder, or the workshop's own.
    Choose(Location),
    Close,
}

pub struct Who {
    workshop: Location,
    teams: Vec<Team>,
    name: String,
    complaint: Option<String>,
    /// It has been answered before, and that answer can stay.
    can_close: bool,
}

impl Who {
    pub fn new(workshop: &Location, can_close: bool) -> Self {
        Self {
            workshop: workshop.to_owned(),
            teams: Team::all(workshop),
            name: String::new(),
            complaint: None,
            can_close,
        }
    }

    pub fn dialog(&self) -> Dialog<'_, Outer> {
        let choose = |folder: &Location| Outer::Who(Message::Choose(folder.to_owned()));
        let teams = self.teams.iter().map(|team| button(shortened(&team.name, 200.0), choose(&team.folder)).into());
        let teams = container(scrolling(Row::with_children(teams).spacing(GAP).width(Fill).wrap())).max_height(160);
        let name = field("", &self.name, self.complaint.is_some(), |name| Outer::Who(Message::Name(name)))
            .id(DIALOG_FIELD)
            .on_submit(Outer::Who(Message::Create));
        let new_team = row![name, button(say!("who-begin"), Outer::Who(Message::Create)).primary()];
        let content = column![
            body(say!("who-about")),
            (!self.teams.is_empty()).then(|| labelled(say!("who-teams"), teams)),
            labelled(say!("who-new-team"), new_team.spacing(GAP).align_y(Center)),
            self.complaint.as_ref().map(|complaint| notice(Mood::Bad, body(complaint)).width(Fill)),
        ];
        let dialog = Dialog::new(say!("who-title"), content.spacing(WIDE), Outer::Who(Message::Close))
            .width(520.0)
            .button(button(say!("who-lead"), choose(&self.workshop)));
        Dialog { can_close: self.can_close, ..dialog }
    }
}

impl Files {
    /// Whether this is a workshop, and the question has been answered.
    pub fn knows_who(&self) -> bool {
        self.is_in_workshop && self.who.as_ref().is_none_or(|who| who.can_close)
    }

    pub(super) fn answer_who(&mut self, message: Message, build: &mut Build) -> Reply<Outer> {
        match (message, &mut self.who) {
            (Message::Ask, _) => self.who = Some(Who::new(&self.workshop(), true)),
            (Message::Close, _) => drop(self.who.take_if(|who| who.can_close)),
            (Message::Name(name), Some(who)) => (who.name, who.complaint) = (name, None),
            (Message::Create, Some(who)) => match Team::create(&who.workshop, &who.name) {
                Ok(team) => return self.answer_who(Message::Choose(team.folder), build),
                Err(problem) => (who.teams, who.complaint) = (Team::all(&who.workshop), Some(problem.to_string())),
            },
            (Message::Choose(folder), _) => {
                self.who = None;
                return self.become_owner_of(folder, build);
            }
            (_, None) => {}
        }
        Reply::none()
    }

    fn become_owner_of(&mut self, folder: Location, build: &mut Build) -> Reply<Outer> {
        if folder == self.folder {
            return Reply::none();
        }
        // What a team has open is its own, and must not stay for the next.
        if self.team.is_some() {
            // Nor is it for the next to throw away, so it is left as unsaved work where that is possible.
            if self.autosave.finish() {
                self.saved = Some(build.editor.document().clone());
            }
            (self.autosave, self.autosaved) = (Autosave::start(&workshop::around(&self.autosaved_from)), None);
            return self.ask(Intent::WorkIn(folder), build);
        }
        self.enter_workshop(&folder, build);
        let has_changes = self.has_changes(build);
        match self.filing.path.clone().filter(|path| !has_changes && workshop::is_anothers(path, &self.folder)) {
            Some(path) => self.ask(Intent::OpenFile(path), build),
            None => Request::Refresh.into(),
        }
    }
}
