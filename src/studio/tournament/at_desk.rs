//! The leader's desk, as a subpage of this screen.

use super::message::Message;
use super::screen::{Subpage, Tournament, Venue};
use crate::arena::tournament::HAND_INS;
use crate::studio::desk::{self, Desk};
use crate::studio::reply::Reply;

impl Tournament {
    pub(super) fn has_desk(&self) -> bool {
        !self.is_teams() && self.folder.join(HAND_INS).is_folder()
    }

    pub(super) fn show_desk(&mut self) -> Reply<Message> {
        self.subpage = Subpage::Desk;
        self.desk.get_or_insert_with(|| Desk::new(&self.folder, &self.form.setup, self.venue != Venue::Computer));
        self.refresh_desk()
    }

    /// Call it after entering the screen.
    pub fn refresh_desk(&mut self) -> Reply<Message> {
        if !matches!(self.subpage, Subpage::Desk) {
            return Reply::none();
        }
        // A team may have taken over the window.
        if !self.has_desk() {
            self.leave_desk();
            return Reply::none();
        }
        let Some(desk) = &mut self.desk else { return Reply::none() };
        desk.follow(&self.folder, &self.form.setup).map(Message::Desk)
    }

    /// It keeps the strengths that it has measured.
    pub(super) fn leave_desk(&mut self) {
        self.subpage = Subpage::Setup;
        if let Some(desk) = &mut self.desk {
            desk.rest();
        }
    }

    pub(super) fn update_desk(&mut self, message: desk::Message) -> Reply<Message> {
        let Some(desk) = &mut self.desk else { return Reply::none() };
        desk.update(message).map(Message::Desk)
    }
}
