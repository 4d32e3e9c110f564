//! The face that the team has chosen. Its settings keep it, and its strategies take it on.

use super::message::{Message, ShellDialog};
use super::state::Studio;
use crate::base::face::Face;
use crate::engine::strategy::Origin;
use crate::studio::build;
use crate::studio::editor::Edit;
use crate::studio::face_picker;
use crate::studio::request::Request;
use crate::studio::view::Dialog;

impl Studio {
    /// `None` until the team has chosen one.
    pub fn own_face(&self) -> Option<Face> {
        self.settings.face
    }

    /// Call it whenever the settings, the editor or Play may be new.
    pub(super) fn pass_face_on(&mut self) {
        self.build.editor.teams_face = self.settings.face;
        self.play.own_face = self.settings.face;
    }

    pub(super) fn show_face_picker(&mut self) {
        let first = self.build.editor.chosen_face().unwrap_or(face_picker::SUGGESTED);
        self.dialog = Some(ShellDialog::Face(first));
    }

    pub(super) fn face_dialog(&self, tried: Face) -> Dialog<'_, Message> {
        let try_on = |face| Message::Show(Some(ShellDialog::Face(face)));
        face_picker::dialog(tried, try_on, Message::Request(Request::TakeFace(tried)), Message::Show(None))
    }

    pub(super) fn take_face(&mut self, face: Face) {
        self.dialog = None;
        self.change_progress(|settings| settings.face = Some(face));
        self.pass_face_on();
        // A bundled strategy that nobody has touched is not the team's yet.
        if !matches!(self.build.editor.source().origin, Origin::Bundled(_)) {
            let reply = self.build.update(build::Message::Edit(Edit::SetFace(face)));
            self.follow(reply, Message::Build);
        }
        self.go(self.screen);
    }
}
