//! Registers tic-tac-toe and its twin.

use super::{EXAM, LOSE_EXAM, TicTacToe, blocks};
use crate::engine::ability::{Ability, GameProfile};
use crate::games::family::{Family, GameParts, NoParameters};

impl Family for TicTacToe {
    type Parameters = NoParameters;

    fn usual(&self) -> NoParameters {
        NoParameters
    }

    fn profile(&self, _: &NoParameters) -> GameProfile {
        use Ability::*;
        let mut abilities =
            vec![Turns, DecidingMoves, SharedMoves, Centre, Cells, Placing, Lines, NineSquares, FewPositions];
        match self {
            Self::Usual => {
                abilities.push(WinningLines);
                GameProfile::new("tic-tac-toe", &abilities)
            }
            Self::Lose => GameProfile::new("lose-tic-tac-toe", &abilities),
        }
    }

    fn build(&self, profile: GameProfile, _: &NoParameters) -> GameParts {
        let exam = match self {
            Self::Usual => EXAM,
            Self::Lose => LOSE_EXAM,
        };
        GameParts::small_game(profile, *self, blocks::make).with_exam(exam)
    }
}
