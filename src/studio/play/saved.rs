//! A game as a host can store it, so that it outlasts the session.

use serde::{Deserialize, Serialize};

use super::message::{Message, Occupant};
use super::state::Play;
use crate::studio::game_in_progress::GameInProgress;
use crate::studio::reply::Reply;

/// It holds no seed and no sealed move.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct SavedGame {
    /// Its full name.
    pub game: String,
    pub moves: String,
    seats: [Occupant; 2],
    is_paused: bool,
}

impl Play {
    /// `None` during a set game, which is its host's to keep.
    pub fn saved(&self) -> Option<SavedGame> {
        if self.set.is_some() {
            return None;
        }
        let moves = self.current.open_moves(self.current.moves().len());
        Some(SavedGame {
            game: self.game.full_name(),
            moves: self.game.rules.names(moves).join(" "),
            seats: self.seats.clone(),
            is_paused: self.is_paused,
        })
    }

    /// One of another game, or with moves that cannot be read, changes nothing.
    pub fn resume(&mut self, saved: &SavedGame) -> Reply<Message> {
        if saved.game != self.game.full_name() || self.set.is_some() {
            return Reply::none();
        }
        let Ok(moves) = self.game.rules.read_moves(&saved.moves) else { return Reply::none() };
        self.clear_board();
        self.current = GameInProgress::after(&self.game, moves);
        self.seats = saved.seats.clone();
        self.is_paused = saved.is_paused && !self.has_person();
        self.begin_turn()
    }
}
