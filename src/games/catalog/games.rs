//! Finds the registered games, and checks strategies against them.

use std::sync::Arc;

use super::list::REGISTRY;
use crate::base::text::Text;
use crate::engine::ability::GameProfile;
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::games::defined::definition::Fault;
use crate::games::defined::{DefinedGame, Definition};
use crate::games::family::AnyGame;

/// Each family's game with the usual parameters.
pub fn usual_games() -> Vec<AnyGame> {
    REGISTRY.usual_games().to_vec()
}

pub fn default_game() -> AnyGame {
    REGISTRY.usual_games()[0].clone()
}

/// Those, and the bundled games that are based on one of them.
pub fn bundled_games() -> Vec<AnyGame> {
    let with_offshoots = |usual: &AnyGame| {
        let offshoots = REGISTRY.offshoots().filter(|game| game.name == usual.name).cloned();
        [usual.clone()].into_iter().chain(offshoots).collect::<Vec<_>>()
    };
    REGISTRY.usual_games().iter().flat_map(with_offshoots).collect()
}

/// A name may have parameters after a colon. It opens no file.
pub fn game(name: &str) -> Result<AnyGame, Text> {
    REGISTRY.game(name)
}

/// The game with these rules, if they can be played.
pub fn defined_game(definition: Definition) -> Result<AnyGame, Fault> {
    DefinedGame::new(&definition.rules)?;
    let family = REGISTRY.family(definition.family).expect("each family of definitions is registered");
    // The usual game has been built, and its solver may have done work.
    if family.definition() == Some(&definition) {
        return Ok(family.clone());
    }
    Ok(family.with_parameters(definition).expect("the family takes definitions"))
}

/// The bundled games, as the `game` key of a file names them.
pub fn game_names() -> Vec<&'static str> {
    REGISTRY.known().names().collect()
}

pub fn profiles() -> Vec<GameProfile> {
    REGISTRY.known().profiles.clone()
}

/// The games that a strategy can play. `game: any` does not reach those that refuse one of its blocks.
pub fn games_for(strategy: &Arc<Checked>) -> Vec<AnyGame> {
    let spec = PlayerSpec::Graph(strategy.clone());
    usual_games().into_iter().filter(|game| game.players.admit(&spec).is_ok()).collect()
}
