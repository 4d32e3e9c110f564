//! How moves are written: `4` for a drop, `d4`, `b4b5` and `pass`.

use super::compiled::DefinedGame;
use super::state::{Action, State};
use crate::engine::game::{Game, Move, Notation};
use crate::games::defined::definition::cell_name;

impl Notation for DefinedGame {
    fn name(&self, named: Move) -> String {
        let name = |place| cell_name(self.layout.cell(place));
        match self.action(named) {
            Action::Drop { column } => (column + 1).to_string(),
            Action::Place { to } => name(to),
            Action::Shift { from, to } => format!("{}{}", name(from), name(to)),
            Action::Pass => "pass".to_owned(),
        }
    }

    /// As books write it: `b4-b5` and `b4xb5`.
    fn moves_meant_by(&self, state: &State, word: &str) -> Vec<Move> {
        let word = word.to_lowercase();
        let Some((origin, target)) = word.split_once(['-', 'x']) else { return Vec::new() };
        let name = |place| cell_name(self.layout.cell(place));
        let mut legal = Vec::new();
        self.legal_moves(state, &mut legal);
        legal.retain(|legal| {
            matches!(self.action(*legal), Action::Shift { from, to } if name(from) == origin && name(to) == target)
        });
        legal
    }
}
