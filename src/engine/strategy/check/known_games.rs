//! The games that exist, as far as the checker must know them.

use crate::base::spelling::with_hint;
use crate::base::storage::Location;
use crate::base::text::{Text, text};
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::strategy::declaration::Declaration;
use crate::engine::strategy::{ANY_GAME, Document};

/// Finds a strategy's game, also among the files of its folder. `None` leaves that to the list of names.
pub type FindGame = fn(&Document, Option<&Location>) -> Option<Result<GameProfile, Text>>;

#[derive(Clone, Debug, Default)]
pub struct KnownGames {
    pub profiles: Vec<GameProfile>,
    /// The names with parameters that a file may use, such as a board's size.
    pub variant_names: Vec<String>,
    pub find: Option<FindGame>,
}

impl KnownGames {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.profiles.iter().map(|game| game.name).chain(self.variant_names.iter().map(String::as_str))
    }

    /// What a strategy for this game may count on. The name has no parameters, and may be `any`.
    pub fn profile(&self, name: &str) -> Option<GameProfile> {
        if name == ANY_GAME {
            let abilities: Vec<_> = Ability::ALL.into_iter().filter(|ability| ability.is_common()).collect();
            return Some(GameProfile::new(ANY_GAME, &abilities));
        }
        self.profiles.iter().find(|game| game.name == name).cloned()
    }

    /// That of the very game that the strategy names.
    pub(super) fn profile_for(&self, document: &Document, folder: Option<&Location>) -> Result<GameProfile, Text> {
        let typed = document.game.as_str();
        if let Some(found) = self.find.filter(|_| typed != ANY_GAME).and_then(|find| find(document, folder)) {
            return found;
        }
        let names = || self.names().chain([ANY_GAME]);
        let family = names().find(|known| *known == typed).and_then(|name| self.profile(name.split(':').next()?));
        family.ok_or_else(|| with_hint(text!("unknown-game", name = typed), typed, names()))
    }

    /// The games to name when a block is refused in another.
    pub(super) fn games_of<'a>(&self, block: &'a Declaration) -> Vec<&'a str> {
        if block.needs.is_empty() {
            return block.games.iter().map(String::as_str).collect();
        }
        self.profiles.iter().filter(|game| block.works_in(game)).map(|game| game.name).collect()
    }
}
