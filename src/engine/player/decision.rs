//! What a player answers when it is asked for a move.

use crate::base::chance::Chance;
use crate::base::text::{Text, text};
use crate::engine::game::Move;
use crate::engine::interpreter::{Rating, RunError};
use crate::engine::search::mcts::Advice;

#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    pub choice: Result<Move, NoMoveMade>,
    pub opinion: Opinion,
}

/// How a move of a played game came about.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    pub opinion: Opinion,
    /// As the player found it, if that could be worked out again.
    pub chance: Option<Chance>,
}

impl Thought {
    pub const NONE: Self = Self { opinion: Opinion::None, chance: None };
}

/// What a player makes of the legal moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Opinion {
    None,
    Scores(Vec<Rating>),
    Chances(Advice),
}

#[derive(Clone, Debug, PartialEq)]
pub enum NoMoveMade {
    Cancelled,
    Forfeit(Forfeit),
}

/// Why a strategy loses the game at its turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Forfeit {
    Failed(RunError),
    /// It has `no-move: forfeit`.
    AllVetoed,
}

impl Forfeit {
    pub fn is_out_of_steps(&self) -> bool {
        matches!(self, Self::Failed(RunError::TooManySteps { .. }))
    }
}

impl From<Forfeit> for Text {
    fn from(forfeit: Forfeit) -> Self {
        match forfeit {
            Forfeit::Failed(error) => error.into(),
            Forfeit::AllVetoed => text!("all-vetoed"),
        }
    }
}
