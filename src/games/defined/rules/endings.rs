//! Whether a position ends the game.

use super::compiled::DefinedGame;
use super::state::{Cause, State};
use crate::engine::game::{Outcome, Seat};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{Condition, Kind, Passing, Verdict};

impl DefinedGame {
    pub(super) fn end_of(&self, state: &State, both_passed: bool) -> Option<(Outcome, Cause)> {
        let mover = state.mover();
        let is_stuck = self.steps(state).is_empty();
        let has_stopped = both_passed
            || is_stuck
                && (self.rules.passing == Passing::Never || self.steps(&state.with_mover(mover.other())).is_empty());
        for (index, ending) in self.rules.endings.iter().enumerate() {
            for seat in [mover.other(), mover] {
                let count = |seat| state.pieces_of(seat, ending.piece).count();
                let holds = match ending.condition {
                    Condition::Line(_) | Condition::Connect(_) | Condition::Reach { .. } => {
                        !self.deciding_pieces(state, index, seat).is_empty()
                    }
                    Condition::Captured(least) => state.captured(seat) >= least,
                    Condition::PiecesLeft(most) => count(seat) + self.to_come(state, seat, ending.piece) <= most.into(),
                    Condition::NoMove => seat == mover && is_stuck,
                    Condition::MostPieces => has_stopped && count(seat) > count(seat.other()),
                };
                if holds && ending.player.is_none_or(|player| player == seat) {
                    let outcome = match ending.verdict {
                        Verdict::Win => Outcome::Won(seat),
                        Verdict::Lose => Outcome::Won(seat.other()),
                        Verdict::Draw => Outcome::Drawn,
                    };
                    return Some((outcome, Cause::Ending(index as u8, seat)));
                }
            }
        }
        if has_stopped {
            return Some((Outcome::Drawn, Cause::Stopped));
        }
        (state.plies >= self.rules.longest).then_some((Outcome::Drawn, Cause::Longest))
    }

    /// The pieces in hand, if they can become this kind.
    fn to_come(&self, state: &State, seat: Seat, kind: Option<Kind>) -> u32 {
        let mut added = self.rules.moves.iter().filter(|rule| rule.way.adds_piece());
        let fits = added.any(|rule| kind.is_none_or(|kind| kind == rule.piece.unwrap_or(Kind::Token)));
        if fits { state.in_hand(seat).into() } else { 0 }
    }

    /// The pieces that make an ending's line or connection, or have reached its area. None unless it holds.
    pub fn deciding_pieces(&self, state: &State, ending: usize, seat: Seat) -> CellSet {
        let geometry = &self.sides[seat.index()].endings[ending];
        let ending = &self.rules.endings[ending];
        let own = state.pieces_of(seat, ending.piece);
        let mut found = CellSet::EMPTY;
        match ending.condition {
            Condition::Line(length) => {
                for &step in geometry.steps.iter().filter(|step| **step > 0) {
                    let ends = (1..length).fold(own, |row, _| row.shifted(step) & own);
                    found |= ends.grown(own, &[-step]);
                }
            }
            Condition::Connect(_) => {
                found = geometry.areas.iter().fold(own, |left, area| (left & *area).grown(left, &geometry.steps));
            }
            Condition::Reach { count, .. } if (own & geometry.areas[0]).count() >= count.into() => {
                found = own & geometry.areas[0];
            }
            _ => {}
        }
        found
    }
}
