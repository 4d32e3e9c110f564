//! What the screen does for a leader with no server: collecting hand-ins, and looking after the workshop's files.

use super::collecting::{self, Collecting};
use super::message::Message;
use super::screen::{Subpage, Tournament, Venue};
use crate::arena::archive;
use crate::arena::tournament::{self, HAND_INS, Listing, Plan, Setup, WORKSHOP_FILE};
use crate::arena::workshop::{self, Inbox};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::reply::Reply;
use crate::studio::request::Request;
use crate::studio::view::Mood;

impl Tournament {
    /// Whether what is pasted or dropped on the screen is meant as hand-ins.
    pub fn takes_hand_ins(&self) -> bool {
        !self.is_teams() && !self.is_showing()
    }

    pub(super) fn collect(&mut self, message: collecting::Message) -> Reply<Message> {
        if matches!(message, collecting::Message::Close) {
            self.collecting = None;
            return Reply::none();
        }
        self.rules = None;
        if self.shown_desk().is_none() {
            self.subpage = Subpage::Setup;
        }
        let collecting = self.collecting.get_or_insert_with(Collecting::default);
        let reply = collecting.update(message, &Inbox::of(&self.folder), &self.form).map(Message::Collect);
        reply.and(warn_of(self.become_workshop()))
    }

    /// With its first hand-in, so that it opens as a workshop in the installed program.
    fn become_workshop(&self) -> Result<()> {
        let is_due = self.folder.join(HAND_INS).is_folder() && !self.folder.join(WORKSHOP_FILE).exists();
        if self.venue != Venue::Site || !is_due {
            return Ok(());
        }
        let usual = workshop::setup_for(&self.folder, &self.game())?;
        self.save_as_workshops(Setup { name: say!("collect-tournament-name"), ..usual })
    }

    /// The site has no Save, so the settings with which the hand-ins have played become the workshop's.
    pub(super) fn keep_settings(&self) -> Reply<Message> {
        let has_hand_ins = self.form.ticked().any(|player| player.hand_in.is_some());
        match self.form.settings() {
            Ok(setup) if self.venue == Venue::Site && has_hand_ins && !self.lists_guests() => {
                warn_of(self.save_as_workshops(setup))
            }
            _ => Reply::none(),
        }
    }

    /// Then the workshop's tournament was written by hand, and stays as it is.
    fn lists_guests(&self) -> bool {
        let file = self.folder.join(WORKSHOP_FILE);
        let is_guest = |candidate: &tournament::Candidate| !candidate.file.starts_with(HAND_INS);
        file.exists() && !tournament::load(&file).is_ok_and(|(_, candidates)| !candidates.iter().any(is_guest))
    }

    fn save_as_workshops(&self, setup: Setup) -> Result<()> {
        let plan = Plan { setup, players: vec![Listing::Path(self.folder.join(HAND_INS))] };
        Ok(plan.save(&self.folder.join(WORKSHOP_FILE))?)
    }

    pub(super) fn delete_results(&mut self, folder: &Location) -> Reply<Message> {
        self.question = None;
        self.viewer.take_if(|viewer| viewer.played.folder.as_ref() == Some(folder));
        warn_of(archive::delete(folder).map_err(Into::into)).and(Request::Refresh)
    }

    /// The one in front.
    pub(super) fn close_dialog(&mut self) {
        if self.rules.take().is_none() && self.collecting.take().is_none() {
            self.question = None;
            if let Some(desk) = &mut self.desk {
                desk.close_dialog();
            }
        }
    }
}

fn warn_of(written: Result<()>) -> Reply<Message> {
    match written {
        Ok(()) => Reply::none(),
        Err(error) => Reply::tell(Mood::Warning, error),
    }
}
