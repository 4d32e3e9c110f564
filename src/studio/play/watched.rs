//! The game as an onlooker may see it.

use super::state::Play;
use crate::base::face::Face;
use crate::engine::game::{Move, Seat};
use crate::games::catalog::AnyGame;

#[derive(Clone, PartialEq)]
pub struct WatchedGame {
    pub game: AnyGame,
    /// Without a move that is still sealed.
    pub moves: Vec<Move>,
    /// By seat. `None` is a person.
    pub players: [Option<String>; 2],
    pub faces: [Option<Face>; 2],
}

impl Play {
    pub fn watched(&self) -> WatchedGame {
        WatchedGame {
            game: self.game.clone(),
            // A study's games are kept under pseudonyms, and their moves would tell whose each is.
            moves: if self.set.is_some() { Vec::new() } else { self.open_moves().to_vec() },
            faces: Seat::BOTH.map(|seat| self.face_in(seat).filter(|_| self.game.market().is_none())),
            players: Seat::BOTH.map(|seat| self.machine_in(seat).map(|_| self.name(seat))),
        }
    }
}
