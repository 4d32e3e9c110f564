//! Which of a game's rules come into play.

use super::definition::{Forcing, Passing, Rulebook};
use super::rules::{Cause, DefinedGame, State};
use crate::engine::game::{Game, Move};

/// A rule that play may never need. A number is its place in the rulebook's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleInBook {
    Move(usize),
    Taking(usize),
    Forcing,
    Passing,
    Ending(usize),
}

impl RuleInBook {
    pub fn all_of(rules: &Rulebook) -> Vec<Self> {
        let mut all: Vec<Self> = (0..rules.moves.len()).map(Self::Move).collect();
        all.extend((0..rules.takings.len()).map(Self::Taking));
        all.extend((rules.forcing != Forcing::Never).then_some(Self::Forcing));
        all.extend((rules.passing != Passing::Never).then_some(Self::Passing));
        all.extend((0..rules.endings.len()).map(Self::Ending));
        all
    }
}

/// The game with no taking, then with the first, the first two, and so on. What one adds to the game before it is its
/// effect. None of them forces a capture, or has an ending. `None` if the rules cannot be played.
pub fn simpler_games(rules: &Rulebook) -> Option<Vec<DefinedGame>> {
    let with_takings = |count: usize| {
        let takings = rules.takings[..count].to_vec();
        DefinedGame::new(&Rulebook { takings, endings: Vec::new(), forcing: Forcing::Never, ..rules.clone() }).ok()
    };
    (0..=rules.takings.len()).map(with_takings).collect()
}

/// Replays games, and tells which rules made a difference.
pub struct RuleWatcher {
    pub game: DefinedGame,
    simpler: Vec<DefinedGame>,
}

impl RuleWatcher {
    pub fn new(rules: &Rulebook) -> Option<Self> {
        Some(Self { game: DefinedGame::new(rules).ok()?, simpler: simpler_games(rules)? })
    }

    /// Removes the rules that came into play in this game. Gives the cause of its end, unless that was repetition.
    pub fn watch(&self, moves: &[Move], unused: &mut Vec<RuleInBook>) -> Option<Cause> {
        let mut state = self.game.start();
        for &played in moves {
            unused.retain(|rule| !self.applies(*rule, &state, played));
            state = self.game.play(&state, played);
        }
        if let Some(Cause::Ending(index, _)) = state.cause() {
            unused.retain(|rule| *rule != RuleInBook::Ending(index.into()));
        }
        state.cause()
    }

    fn applies(&self, rule: RuleInBook, state: &State, played: Move) -> bool {
        match rule {
            RuleInBook::Move(index) => self.game.step(state, played).is_some_and(|step| step.rule == index),
            RuleInBook::Passing => self.game.step(state, played).is_none(),
            RuleInBook::Taking(index) => {
                let left = |takings: usize| self.simpler[takings].play(state, played).pieces(state.mover().other());
                self.game.step(state, played).is_some() && left(index) != left(index + 1)
            }
            RuleInBook::Forcing => {
                let Some(unforced) = self.simpler.last() else { return true };
                let (mut free, mut forced) = (Vec::new(), Vec::new());
                unforced.legal_moves(state, &mut free);
                self.game.legal_moves(state, &mut forced);
                free != forced
            }
            RuleInBook::Ending(_) => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::game::Rules;
    use crate::games::defined::{bundled, file};

    #[test]
    fn a_capture_is_seen_in_a_game_that_begins_with_a_pass() {
        let content = "size: 3\nstart: {first: {king: a1}, second: c1}\nmoves: [step: {piece: token}]\n\
            takes: [capture: neighbours]\npass: when-stuck\nends: [win: {captured: 1}]";
        let rules = file::read("test", content, &bundled::definition).unwrap().rules;
        let watcher = RuleWatcher::new(&rules).unwrap();
        let mut unused = RuleInBook::all_of(&rules);
        watcher.watch(&watcher.game.read_moves("pass c1b1").unwrap(), &mut unused);
        assert_eq!(unused, []);
    }
}
