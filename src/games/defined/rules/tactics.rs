//! Which moves end the game at once.

use super::compiled::{DefinedGame, in_words};
use super::state::{Action, State};
use crate::engine::game::{Batch, Bits, Game, Move, Outcome, Seat, Tactics};
use crate::games::defined::cell_set::{CellSet, Set};

impl DefinedGame {
    /// The outcome if `seat` made the move now.
    fn outcome_after(&self, state: &State, seat: Seat, candidate: Move) -> Option<Outcome> {
        let state = state.with_mover(seat);
        if self.is_legal(&state, candidate) { self.outcome(&self.play(&state, candidate)) } else { None }
    }

    /// By their codes, some moves among which are all that would win for `seat`. `None` if any move may.
    fn hopeful_moves<const W: usize>(&self, state: &State, seat: Seat) -> Option<CellSet> {
        let filling = self.filling.as_ref()?;
        let open = filling.open::<W>(state);
        if open.count() <= 1 {
            return None;
        }
        let mut cells = Set::EMPTY;
        for (goal, (outcome, _)) in &filling.goals[seat.index()] {
            if *outcome == Outcome::Won(seat) {
                cells |= goal.missing(state.pieces(seat).resized::<W>());
            }
        }
        if !self.only_drops {
            return Some((cells & open).resized());
        }
        Some((cells & self.layout.lowest(open)).places().map(|place| place / self.layout.stride).collect())
    }
}

impl Tactics for DefinedGame {
    fn would_win(&self, state: &State, seat: Seat, candidate: Move) -> bool {
        self.outcome_after(state, seat, candidate) == Some(Outcome::Won(seat))
    }

    fn would_lose(&self, state: &State, seat: Seat, candidate: Move) -> bool {
        self.outcome_after(state, seat, candidate) == Some(Outcome::Won(seat.other()))
    }

    fn winning_moves(&self, state: &State, seat: Seat, moves: &mut Vec<Move>) {
        let (state, first) = (state.with_mover(seat), moves.len());
        match in_words!(self, W => self.hopeful_moves::<W>(&state, seat)) {
            Some(codes) if state.end.is_none() => moves.extend(codes.places().map(Move::at)),
            _ => self.legal_moves(&state, moves),
        }
        let wins = |legal| self.outcome(&self.play(&state, legal)) == Some(Outcome::Won(seat));
        moves.extract_if(first.., |legal| !wins(*legal)).for_each(drop);
    }

    fn winning_among(&self, state: &State, seat: Seat, mut batch: Batch) -> Bits {
        if let Some(codes) = in_words!(self, W => self.hopeful_moves::<W>(state, seat)) {
            batch.places.0 &= codes.word(usize::from(batch.first.0) / Batch::SIZE);
        }
        batch.places_where(|candidate| self.would_win(state, seat, candidate))
    }

    fn is_centre(&self, candidate: Move) -> bool {
        match self.action(candidate) {
            Action::Drop { column } => (2 * column + 1).abs_diff(self.layout.board.columns.into()) <= 1,
            Action::Place { to } | Action::Shift { to, .. } => self.centre.contains(to),
            Action::Pass => false,
        }
    }
}
