//! A step that has just been won: one of its games, move by move, and then the stars.

use std::time::Duration;

use crate::base::scene::celebration::CONFETTI_TIME;
use crate::studio::board::BoardState;
use crate::studio::view::Animation;
use crate::teach::lessons::PlayedGame;

const SLOWEST_MOVE: Duration = Duration::from_millis(550);
const LONGEST_GAME: Duration = Duration::from_secs(7);

pub struct Victory {
    pub game: PlayedGame,
    /// The number of its moves that are on the board.
    pub shown: usize,
    pub board: BoardState,
    /// It begins once the game is over.
    pub confetti: Option<Animation>,
}

impl Victory {
    pub fn new(game: PlayedGame) -> Self {
        Self { game, shown: 0, board: BoardState::default(), confetti: None }
    }

    pub fn is_playing(&self) -> bool {
        self.confetti.is_none()
    }

    pub fn time_per_move(&self) -> Duration {
        SLOWEST_MOVE.min(LONGEST_GAME / self.game.moves.len().max(1) as u32)
    }

    pub fn advance(&mut self) {
        if self.shown < self.game.moves.len() {
            self.shown += 1;
            self.board = BoardState::arriving();
        } else {
            self.celebrate();
        }
    }

    pub fn celebrate(&mut self) {
        self.shown = self.game.moves.len();
        self.confetti.get_or_insert_with(|| Animation::new(CONFETTI_TIME));
    }
}
