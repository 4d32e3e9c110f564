//! Registers a bundled game file, with all the games that are based on it.

use std::sync::Arc;

use super::definition::Definition;
use super::profile::profile;
use super::rules::DefinedGame;
use super::solver::solver_for;
use super::{blocks, bundled};
use crate::engine::ability::GameProfile;
use crate::engine::player::PlayerFactory;
use crate::games::family::{AnyGame, Family, GameParts};

/// By the stem of its file.
pub struct DefinedFamily(pub &'static str);

impl Family for DefinedFamily {
    type Parameters = Definition;

    fn usual(&self) -> Definition {
        bundled::definition(self.0).expect("the family's file is bundled")
    }

    fn profile(&self, definition: &Definition) -> GameProfile {
        profile(definition)
    }

    fn build(&self, profile: GameProfile, definition: &Definition) -> GameParts {
        parts(profile, definition)
    }
}

/// Takes only a definition that compiles.
pub fn parts(profile: GameProfile, definition: &Definition) -> GameParts {
    let game = Arc::new(DefinedGame::new(&definition.rules).expect("a definition is checked before it is built"));
    let solver = solver_for(&game);
    GameParts::board_game(PlayerFactory::new(profile, game, blocks::make).with_solver(solver))
        .with_extension(definition.clone())
}

impl AnyGame {
    /// Only a game that is written as a file has one.
    pub fn definition(&self) -> Option<&Definition> {
        self.extension()
    }
}
