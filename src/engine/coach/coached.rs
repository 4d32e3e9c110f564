//! What a game can tell the coach.

use std::sync::Arc;

use super::counsel::Stance;
use super::threats;
use crate::base::job::Job;
use crate::base::text::Text;
use crate::engine::game::{Game, Move, OpenGame, Tactics};

/// For a position and all that can follow it: the first seat's points less the second's at the end, with best play.
pub type Endgame<G> = Arc<dyn Fn(&<G as Game>::State) -> i32 + Send + Sync>;

/// With no method of its own, a game's coach speaks of wins, blocks and double threats.
pub trait Coached: OpenGame + Tactics + Sized {
    /// A fact about a legal move, told to the mover. For a move to avoid, it is never one in its favour.
    fn remark(&self, state: &Self::State, candidate: Move, stance: Stance) -> Option<Text> {
        threats::remark(self, state, candidate, stance)
    }

    /// What a move brings or costs at once. It decides where the search sees no difference.
    fn quick_gain(&self, state: &Self::State, candidate: Move) -> i32 {
        let [wins, blocks] =
            [self.mover(state), self.mover(state).other()].map(|seat| self.would_win(state, seat, candidate));
        2 * i32::from(wins) + i32::from(blocks)
    }

    /// A rule of thumb. It decides where nothing else does, and is never a reason to avoid a move.
    fn taste(&self, _: &Self::State, _candidate: Move) -> i32 {
        0
    }

    /// If the rest of the game is small enough to be solved in a moment.
    fn endgame(&self, _: &Self::State, _: &Job) -> impl Future<Output = Option<Endgame<Self>>> + Send {
        std::future::ready(None)
    }
}
