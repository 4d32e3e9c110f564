//! Which of a game's rules come into play.

use super::definition::{Condition, Ending, Forcing, Passing, Rulebook, Verdict};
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

/// Replays games, and tells which rules made a difference.
pub struct RuleWatcher {
    pub game: DefinedGame,
    /// The game with no forcing and no taking, then with the first taking, with the first two, and so on.
    simpler: Vec<Option<DefinedGame>>,
}

impl RuleWatcher {
    pub fn new(rules: &Rulebook) -> Option<Self> {
        let with_takings = |count: usize| {
            let takings = rules.takings[..count].to_vec();
            let endings = vec![Ending::new(Verdict::Lose, Condition::NoMove)];
            DefinedGame::new(&Rulebook { takings, endings, forcing: Forcing::Never, ..rules.clone() }).ok()
        };
        let simpler = (0..=rules.takings.len()).map(with_takings).collect();
        Some(Self { game: DefinedGame::new(rules).ok()?, simpler })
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
                let left = |takings: usize| {
                    Some(self.simpler[takings].as_ref()?.play(state, played).pieces(state.mover().other()))
                };
                self.game.step(state, played).is_some() && left(index) != left(index + 1)
            }
            RuleInBook::Forcing => {
                let Some(Some(unforced)) = self.simpler.last() else { return true };
                let (mut free, mut forced) = (Vec::new(), Vec::new());
                unforced.legal_moves(state, &mut free);
                self.game.legal_moves(state, &mut forced);
                free != forced
            }
            RuleInBook::Ending(_) => false,
        }
    }
}
