//! The game as an onlooker may see it.

use super::state::Play;
use crate::base::face::Face;
use crate::engine::game::{Move, Seat};
use crate::games::catalog::AnyGame;

#[derive(Clone, PartialEq)]
pub struct WatchedGame {
    pub game: AnyGame,
    /// Without the moves that are still sealed.
    pub moves: Vec<Move>,
    /// By seat. `None` is a person.
    pub players: Vec<Option<String>>,
    /// A market has none.
    pub faces: [Option<Face>; 2],
}

impl WatchedGame {
    /// The seat of a person who plays against machines alone.
    pub fn lone_person(&self) -> Option<Seat> {
        let mut people = Seat::ALL.into_iter().zip(&self.players).filter(|(_, player)| player.is_none());
        people.next().filter(|_| people.next().is_none()).map(|(seat, _)| seat)
    }
}

impl Play {
    pub fn watched(&self) -> WatchedGame {
        WatchedGame {
            game: self.game.clone(),
            // A study's games are kept under pseudonyms, and their moves would tell whose each is.
            moves: if self.set.is_some() { Vec::new() } else { self.open_moves().to_vec() },
            faces: Seat::BOTH.map(|seat| self.face_in(seat).filter(|_| self.game.market().is_none())),
            players: self.all_seats().map(|seat| self.machine_in(seat).map(|_| self.name(seat))).collect(),
        }
    }
}
