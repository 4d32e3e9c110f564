//! A strategy with no face of its own takes on its team's.

use std::sync::Arc;

use super::state::Editor;
use crate::base::face::Face;
use crate::engine::strategy::{Document, Source};

impl Editor {
    /// The strategy's own, or else the team's.
    pub fn chosen_face(&self) -> Option<Face> {
        if self.document().has_face() { Some(self.document().face()) } else { self.teams_face }
    }

    /// The one to show for the user.
    pub fn face(&self) -> Face {
        self.chosen_face().unwrap_or(self.default_face)
    }

    /// For a hand-in or a link, which must show the team's face even if the strategy has not been edited since.
    pub fn source_to_send(&self) -> Arc<Source> {
        let source = self.source();
        if source.document.has_face() || self.teams_face.is_none() {
            return source;
        }
        let mut document = Document::clone(&source.document);
        self.add_teams_face(&mut document);
        Arc::new(Source::new(source.origin.clone(), Arc::new(document)))
    }

    pub(super) fn add_teams_face(&self, document: &mut Document) {
        if let Some(face) = self.teams_face.filter(|_| !document.has_face()) {
            document.set_face(face);
        }
    }
}
