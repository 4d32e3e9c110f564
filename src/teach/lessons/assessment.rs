//! What came of a try at a lesson.

pub use crate::arena::analysis::lost_game::PlayedGame;
use crate::base::text::Text;
use crate::engine::game::{Move, Outcome};

/// Whether a strategy reaches a lesson's goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub is_solved: bool,
    pub message: Text,
    /// From 1 to 3 if it is solved, and else 0.
    pub stars: u8,
    /// If the goal is a number of games, and all were played.
    pub score: Option<Score>,
    /// In the order in which they were played.
    pub games: Vec<PlayedGame>,
    /// A position that shows what went wrong, with the move that the pupil's strategy might make there.
    pub evidence: Option<(Vec<Move>, Move)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The games that went as the goal asks.
    pub reached: u64,
    pub needed: u64,
    pub games: u64,
}

impl Assessment {
    pub(super) fn failed(message: Text) -> Self {
        Self { is_solved: false, message, stars: 0, score: None, games: Vec::new(), evidence: None }
    }

    /// The shortest win if it is solved, and else the shortest loss. If there was no such game, a draw.
    pub fn game_to_show(&self) -> Option<&PlayedGame> {
        let fitting = self.games.iter().filter(|game| if self.is_solved { !game.is_lost() } else { !game.is_won() });
        fitting.min_by_key(|game| (game.outcome == Outcome::Drawn, game.moves.len()))
    }
}
