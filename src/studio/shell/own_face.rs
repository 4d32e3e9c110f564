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

    /// The one that the team's hand-in gets, unless the strategy has its own.
    pub fn face(&self) -> Face {
        self.settings.face.unwrap_or(self.default_face())
    }

    /// For a host that hands in under a name that the studio does not know.
    pub fn set_team_name(&mut self, name: Option<String>) {
        self.team_name = name;
        self.pass_face_on();
    }

    /// A hand-in has the team's name, and so that name's face.
    fn default_face(&self) -> Face {
        let in_class = self.team_name.as_deref().or_else(|| self.member.as_ref()?.team_name());
        in_class.or(self.files.team_name()).map_or(face_picker::SUGGESTED, Face::of_name)
    }

    /// Call it whenever the settings, the team's name, the editor or Play may be new.
    pub(super) fn pass_face_on(&mut self) {
        self.build.editor.teams_face = self.settings.face;
        self.build.editor.default_face = self.default_face();
        self.play.own_face = self.face();
    }

    pub(super) fn show_face_picker(&mut self) {
        self.dialog = Some(ShellDialog::Face(self.build.editor.face()));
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
