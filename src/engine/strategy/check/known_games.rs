//! The games that exist, as far as the checker must know them.

use crate::engine::ability::{Ability, GameProfile};
use crate::engine::strategy::ANY_GAME;
use crate::engine::strategy::declaration::Declaration;

#[derive(Debug, Default)]
pub struct KnownGames {
    pub profiles: Vec<GameProfile>,
    /// The names with parameters that a file may use, such as a board's size.
    pub variant_names: Vec<String>,
}

impl KnownGames {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.profiles.iter().map(|game| game.name).chain(self.variant_names.iter().map(String::as_str))
    }

    /// What a strategy for this game may count on. The name has no parameters, and may be `any`.
    pub fn profile(&self, name: &str) -> Option<GameProfile> {
        if name == ANY_GAME {
            let abilities = Ability::ALL.into_iter().filter(|ability| ability.is_common()).collect();
            return Some(GameProfile { name: ANY_GAME, abilities });
        }
        self.profiles.iter().find(|game| game.name == name).cloned()
    }

    /// The games to name when a block is refused in another.
    pub(super) fn games_of<'a>(&self, block: &'a Declaration) -> Vec<&'a str> {
        if block.needs.is_empty() {
            return block.games.iter().map(String::as_str).collect();
        }
        self.profiles.iter().filter(|game| block.works_in(game)).map(|game| game.name).collect()
    }
}
