//! Saves a game and takes it up again, so that it can outlast the session.

use super::message::Message;
use super::state::{Play, SavedGame};
use crate::studio::game_in_progress::GameInProgress;
use crate::studio::reply::Reply;

impl Play {
    /// The user's own game. A set game is its host's to keep.
    pub fn saved(&self) -> SavedGame {
        if let Some(set) = &self.set {
            return set.put_aside.clone();
        }
        let moves = self.current.open_moves(self.current.moves().len());
        SavedGame {
            game: self.game.full_name(),
            moves: self.game.rules.names(moves).join(" "),
            seats: self.seats.clone(),
            is_paused: self.is_paused,
            guest: self.guest.as_ref().map(|guest| guest.saved.clone()),
        }
    }

    /// One of another game, or with moves that cannot be read, changes nothing. A guest brings its game with it.
    pub fn resume(&mut self, saved: &SavedGame) -> Reply<Message> {
        if let Some(guest) = saved.guest.clone().filter(|_| self.set.is_none())
            && self.seat_guest(guest).is_err()
        {
            return Reply::none();
        }
        if saved.game != self.game.full_name() || self.set.is_some() {
            return Reply::none();
        }
        let Ok(moves) = self.game.rules.read_moves(&saved.moves) else { return Reply::none() };
        self.clear_board();
        self.current = GameInProgress::after(&self.game, moves);
        self.seats = saved.seats.clone();
        self.fit_seats();
        self.is_paused = saved.is_paused && !self.has_person();
        self.begin_turn()
    }
}
