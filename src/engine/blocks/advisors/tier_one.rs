//! The Advisors that decide or veto.

use super::advisor::Advisor;
use super::council::Council;
use crate::engine::game::{Move, Outcome, Tactics};
use crate::engine::strategy::knowledge::Table;

impl<G: Tactics> Council<'_, G> {
    /// Only Resign ever vetoes every move.
    pub fn speaks_up(&self, advisor: Advisor, state: &G::State, candidate: Move) -> bool {
        let me = self.game.mover(state);
        let avoids = |is_bad: &dyn Fn(Move) -> bool| is_bad(candidate) && !self.moves(state).all(is_bad);
        match advisor {
            Advisor::Victory => self.game.outcome(&self.after(state, candidate)) == Some(Outcome::Won(me)),
            Advisor::Win => self.wins(state, candidate),
            Advisor::DontLose => avoids(&|legal| self.loses(state, legal)),
            Advisor::Panic => self.game.would_win(state, me.other(), candidate),
            Advisor::Lookahead => avoids(&|legal| self.loses_within_two(state, legal)),
            Advisor::Resign => self.is_lost(state),
            Advisor::EnoughRope => {
                let takes_rope = |legal| self.game.would_lose(state, me.other(), legal);
                let is_proven = || {
                    [Table::MyMoves, Table::TheirMoves]
                        .iter()
                        .any(|table| self.experience(*table, state, candidate)[0] > 0.0)
                };
                takes_rope(candidate)
                    && !is_proven()
                    && self.moves(state).any(|other| !takes_rope(other) && !self.loses_within_two(state, other))
            }
            _ => false,
        }
    }

    pub fn wins(&self, state: &G::State, legal: Move) -> bool {
        self.sure_winner(&self.after(state, legal)) == Some(self.game.mover(state))
    }

    fn loses(&self, state: &G::State, legal: Move) -> bool {
        self.sure_winner(&self.after(state, legal)) == Some(self.game.mover(state).other())
    }

    fn loses_within_two(&self, state: &G::State, legal: Move) -> bool {
        let after = self.after(state, legal);
        let has_passed = self.game.mover(&after) != self.game.mover(state);
        self.loses(state, legal) || has_passed && self.moves(&after).any(|reply| self.wins(&after, reply))
    }

    pub fn is_lost(&self, state: &G::State) -> bool {
        self.moves(state).all(|legal| self.loses_within_two(state, legal))
    }
}
