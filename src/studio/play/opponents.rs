//! What a host may bring to Play: other people's strategies, and games whose players it sets.

use std::sync::Arc;

use super::message::EntryId;
use crate::arena::tournament::Candidate;
use crate::arena::workshop::{Group, Listed};
use crate::base::chance::Seed;
use crate::base::limits;
use crate::engine::game::{Move, Seat};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;

/// A strategy that someone has handed in. No other screen gets it, unless it is open and the user asks why it moved.
#[derive(Clone)]
pub struct Entry {
    pub id: EntryId,
    pub(super) listed: Listed,
    /// For one move.
    pub max_steps: u64,
    /// Nothing but its name and its moves may be shown.
    pub is_secret: bool,
    /// Any other is there only to finish its game.
    pub is_latest: bool,
}

impl Entry {
    /// It is secret, and its owner's latest.
    pub fn new(id: EntryId, name: String, strategy: Arc<Checked>) -> Self {
        let candidate = Candidate::new(format!("entry {} {}", id.owner, id.version), Ok(PlayerSpec::Graph(strategy)));
        let listed = Listed { group: Group::HandIns, candidate, title: name, about: String::new(), is_edited: false };
        Self { id, listed, max_steps: limits::STEPS, is_secret: true, is_latest: true }
    }

    pub(super) fn strategy(&self) -> Option<&Arc<Checked>> {
        self.listed.candidate.spec.as_ref().ok()?.checked()
    }

    pub(super) fn is(&self, machine: &PlayerSpec) -> bool {
        self.strategy().zip(machine.checked()).is_some_and(|(own, other)| Arc::ptr_eq(own, other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        (self.id, &self.listed.title, self.max_steps) == (other.id, &other.listed.title, other.max_steps)
            && (self.is_secret, self.is_latest) == (other.is_secret, other.is_latest)
    }
}

/// A game in which the person can only move. They cannot change the players, take back, or ask a machine.
#[derive(Clone)]
pub struct SetGame {
    /// The host's numbers for its series, and for the game within that.
    pub number: (usize, usize),
    pub game: AnyGame,
    pub opponent: PlayerSpec,
    pub person: Seat,
    pub seed: Seed,
    pub allows_coach: bool,
    /// So far. They must be legal.
    pub moves: Vec<Move>,
}
