//! The game that a team has most reason to remember.

use crate::arena::tournament::Results;
use crate::base::text::{Text, text};
use crate::engine::player::Record;

pub fn best_game(results: &Results, entrant: usize) -> Option<(&Record, Text)> {
    let record =
        results.pairings.iter().flat_map(|pairing| &pairing.samples).find(|one| one.players.contains(&entrant))?;
    Some((record, text!("take-home-best-game")))
}
