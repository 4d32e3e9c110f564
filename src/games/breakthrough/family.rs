//! Registers Breakthrough.

use std::sync::Arc;

use super::Breakthrough;
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::player::PlayerFactory;
use crate::games::checkered;
use crate::games::family::{Family, GameParts, NoParameters};

impl Family for Breakthrough {
    type Parameters = NoParameters;

    fn usual(&self) -> NoParameters {
        NoParameters
    }

    fn profile(&self, _: &NoParameters) -> GameProfile {
        use Ability::*;
        GameProfile::new("breakthrough", &[Turns, DecidingMoves, Centre, Cells, Captures, MovingPieces, Takes])
    }

    fn build(&self, profile: GameProfile, _: &NoParameters) -> GameParts {
        GameParts::board_game(PlayerFactory::new(profile, Arc::new(Breakthrough), checkered::blocks::make))
    }
}
