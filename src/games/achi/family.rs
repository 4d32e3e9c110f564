//! Registers Achi.

use super::{Achi, EXAM};
use crate::engine::ability::{Ability, GameProfile};
use crate::games::family::{Family, GameParts, NoParameters};

impl Family for Achi {
    type Parameters = NoParameters;

    fn usual(&self) -> NoParameters {
        NoParameters
    }

    fn profile(&self, _: &NoParameters) -> GameProfile {
        use Ability::*;
        GameProfile::new(
            "achi",
            &[Turns, DecidingMoves, SharedMoves, Centre, Cells, Placing, Lines, WinningLines, FewPositions],
        )
    }

    fn build(&self, profile: GameProfile, _: &NoParameters) -> GameParts {
        GameParts::small_game(profile, Achi, |_, _| None).with_exam(EXAM)
    }
}
