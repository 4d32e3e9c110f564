//! What a class server reads of the studio, to hand its strategy in.

use std::sync::Arc;

use super::state::Studio;
use crate::base::text::{Text, text};
use crate::engine::strategy::Source;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;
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

    /// What a team must be told if it builds in another game than its class plays.
    pub fn other_game_warning(&self, class_game: &AnyGame) -> Option<Text> {
        let own = &self.build.editor.game;
        let is_other = !own.is_version_of(class_game);
        is_other.then(|| text!("class-plays-other-game", game = class_game.title(), own = own.title()))
    }

    pub fn is_on(&self, screen: Screen) -> bool {
        self.screen == screen
    }
}
