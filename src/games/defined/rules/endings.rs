//! Whether a position ends the game.

use super::compiled::DefinedGame;
use super::state::{Cause, End, State, end_by};
use crate::base::text::text;
use crate::engine::game::{Outcome, Seat};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{Condition, Fault, Kind, Passing};

impl DefinedGame {
    /// Of the position after a move. `is_stuck` is about the player who would be next.
    pub(super) fn end_of<const W: usize>(&self, state: &State<W>, is_stuck: bool, both_passed: bool) -> Option<End> {
        let mover = state.mover();
        let has_stopped = both_passed
            || is_stuck && (self.rules.passing == Passing::Never || self.is_stuck(&state.with_mover(mover.other())));
        for (index, ending) in self.rules.endings.iter().enumerate() {
            for seat in [mover.other(), mover] {
                if ending.player.is_some_and(|player| player != seat) {
                    continue;
                }
                let count = |seat| state.pieces_of(seat, ending.piece).count();
                let holds = match ending.condition {
                    Condition::Line(_) | Condition::Connect(_) | Condition::Reach { .. } => {
                        seat != mover && self.meets_goal(state, index, seat)
                    }
                    Condition::Captured(least) => state.captured(seat) >= least,
                    Condition::PiecesLeft(most) => {
                        count(seat) + self.to_come(state.in_hand(seat), ending.piece) <= most.into()
                    }
                    Condition::NoMove => seat == mover && is_stuck,
                    Condition::MostPieces => has_stopped && count(seat) > count(seat.other()),
                };
                if holds {
                    return Some(end_by(index, ending.verdict, seat));
                }
            }
        }
        if has_stopped {
            return Some((Outcome::Drawn, Cause::Stopped));
        }
        (state.plies >= self.rules.longest).then_some((Outcome::Drawn, Cause::Longest))
    }

    /// If the game is over before it has begun.
    pub(super) fn fault_at_start(&self) -> Option<Fault> {
        let holds = |rule| Some(Fault { key: "ends", rule: Some(rule), cause: text!("rules-over-at-start") });
        // `end_of` leaves out the goals of the player to move.
        for (rule, ending) in self.rules.endings.iter().enumerate() {
            if ending.player != Some(Seat::Second) && self.meets_goal(&self.start, rule, Seat::First) {
                return holds(rule);
            }
        }
        if let Some((_, Cause::Ending(rule, _))) = self.end_of(&self.start, false, false) {
            return holds(rule.into());
        }
        self.end_of(&self.start, self.is_stuck(&self.start), false)?;
        Some(Fault::new("moves", text!("rules-stuck-at-start")))
    }

    #[inline(always)]
    fn meets_goal<const W: usize>(&self, state: &State<W>, ending: usize, seat: Seat) -> bool {
        let Some(goal) = &self.sides[seat.index()].goals[ending] else { return false };
        goal.is_met(state.pieces_of(seat, self.rules.endings[ending].piece))
    }

    /// The pieces in hand, if they can become this kind.
    fn to_come(&self, in_hand: u8, kind: Option<Kind>) -> u32 {
        let mut added = self.rules.moves.iter().filter(|rule| rule.way.adds_piece());
        let fits = added.any(|rule| kind.is_none_or(|kind| kind == rule.piece.unwrap_or(Kind::Token)));
        if fits { in_hand.into() } else { 0 }
    }

    /// The pieces that make an ending's line or connection, or have reached its area. None unless it holds.
    pub fn deciding_pieces(&self, state: &State, ending: usize, seat: Seat) -> CellSet {
        let Some(goal) = &self.sides[seat.index()].goals[ending] else { return CellSet::EMPTY };
        goal.pieces(state.pieces_of(seat, self.rules.endings[ending].piece))
    }
}
