//! Registers dots and boxes, on each of its boards.

use std::sync::Arc;

use super::endgame::SmallBoards;
use super::{BoardSize, DotsAndBoxes, blocks, net};
use crate::base::text::Text;
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::player::PlayerFactory;
use crate::games::family::{Family, GameParts, ParameterError, Parameters, Variant};

pub struct DotsAndBoxesFamily;

impl Family for DotsAndBoxesFamily {
    type Parameters = BoardSize;

    fn usual(&self) -> BoardSize {
        BoardSize::USUAL
    }

    fn profile(&self, _: &BoardSize) -> GameProfile {
        use Ability::*;
        GameProfile::new("dots-and-boxes", &[Turns, DecidingMoves, SharedMoves, Centre, Boxes])
    }

    fn build(&self, profile: GameProfile, size: &BoardSize) -> GameParts {
        let game = Arc::new(DotsAndBoxes::new(*size));
        let factory = PlayerFactory::new(profile, game.clone(), blocks::make);
        GameParts::board_game(factory.with_solver(SmallBoards::solver(game)).with_net(net::load))
    }
}

impl Parameters for BoardSize {
    fn read_notation(&self, typed: &str) -> Result<Self, ParameterError> {
        Self::parse(typed).map_err(ParameterError::Invalid)
    }

    fn notation(&self) -> String {
        self.to_string()
    }

    fn subtitle(&self) -> Option<Text> {
        if *self == Self::USUAL { None } else { Some(Text::verbatim([self.title(), self.title()])) }
    }

    fn listed(&self) -> Vec<Variant> {
        let variant =
            |size: Self| Variant { title: size.title(), notation: size.notation(), is_current: size == *self };
        Self::all().map(variant).collect()
    }
}
