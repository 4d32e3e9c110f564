//! What a class server reads of the studio, to hand its strategy in.

use std::sync::Arc;

use super::state::Studio;
use crate::engine::strategy::Source;
use crate::engine::strategy::check::Checked;
use crate::studio::request::Screen;

impl Studio {
    /// The one in the editor.
    pub fn open_strategy(&self) -> Arc<Source> {
        self.build.editor.source_to_send()
    }

    /// The same, unless it has errors.
    pub fn runnable_strategy(&self) -> Option<&Arc<Checked>> {
        self.build.editor.report().checked.as_ref()
    }

    pub fn is_on(&self, screen: Screen) -> bool {
        self.screen == screen
    }
}
