//! "Who is working here?" A class may share one login, so a workshop has to ask.

use crate::arena::workshop::Team;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::view::{
    DIALOG_FIELD, Dialog, Gap, Group, Length, Mood, body, button, column, field, labelled, notice, row, scrolling,
    shortened,
};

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
    can_close: bool,
}

impl Who {
    pub fn new(workshop: &Location, can_close: bool) -> Self {
        Self { workshop: workshop.clone(), teams: Team::all(workshop), name: String::new(), complaint: None, can_close }
    }

    /// Whether it has been answered before, so that the earlier answer can stay.
    pub fn can_close(&self) -> bool {
        self.can_close
    }

    pub fn type_name(&mut self, name: String) {
        self.name = name;
        self.complaint = None;
    }

    /// Under the name that is typed. If that fails, the dialog says why.
    pub fn create_team(&mut self) -> Option<Team> {
        match Team::create(&self.workshop, &self.name) {
            Ok(team) => Some(team),
            Err(problem) => {
                // Another computer may have just made a team of this name.
                self.teams = Team::all(&self.workshop);
                self.complaint = Some(problem.to_string());
                None
            }
        }
    }

    pub fn dialog(&self) -> Dialog<'_, Message> {
        let teams =
            self.teams.iter().map(|team| button(shortened(&team.name, 200.0), Message::Choose(team.folder.clone())));
        let teams = scrolling(Group::flow(teams).gap(Gap::Normal).width(Length::Fill)).max_height(160.0);
        let name = field(say!("who-new-team"), &self.name, Message::Name)
            .wrong(self.complaint.is_some())
            .id(DIALOG_FIELD)
            .on_submit(Message::Create);
        let content = column![
            body(say!("who-about")),
            (!self.teams.is_empty()).then(|| labelled(say!("who-teams"), teams)),
            labelled(say!("who-new-team"), row![name, button(say!("who-begin"), Message::Create).primary()]),
            self.complaint.as_ref().map(|complaint| notice(Mood::Bad, body(complaint)).width(Length::Fill)),
        ];
        let dialog = Dialog::new(say!("who-title"), content.gap(Gap::Wide), Message::Close)
            .width(520.0)
            .button(button(say!("who-lead"), Message::Choose(self.workshop.clone())));
        Dialog { can_close: self.can_close, ..dialog }
    }
}
