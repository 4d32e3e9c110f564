//! Which moves there are, and what they do.

use super::compiled::DefinedGame;
use super::state::{Action, State};
use crate::engine::game::Move;
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::{Capture, Condition, Effect, Forcing, Kind, Victims, Way};

/// A move as one of the rules allows it.
#[derive(Clone, Copy)]
pub struct Step {
    pub action: Action,
    /// Its rule's place in the rulebook.
    pub rule: usize,
    pub to: usize,
    /// By replacing or hopping.
    pub captured: CellSet,
}

impl DefinedGame {
    /// The mover's moves but for a pass, in the order of their codes.
    pub fn steps(&self, state: &State) -> Vec<Step> {
        let mut steps = Vec::new();
        for rule in 0..self.rules.moves.len() {
            self.add_steps(state, rule, &mut steps);
        }
        steps.sort_by_key(|step| self.code(step.action).0);
        steps.dedup_by_key(|step| step.action);
        let opponent = state.mover().other();
        let takes = |step: &Step| self.carry_out(state, *step).pieces(opponent) != state.pieces(opponent);
        match self.rules.forcing {
            Forcing::Never => {}
            Forcing::IfPossible if !steps.iter().any(takes) => {}
            _ => steps.retain(takes),
        }
        steps
    }

    /// `None` for a pass, and for a move that is not legal.
    pub fn step(&self, state: &State, candidate: Move) -> Option<Step> {
        self.steps(state).into_iter().find(|step| state.end.is_none() && self.code(step.action) == candidate)
    }

    fn add_steps(&self, state: &State, index: usize, steps: &mut Vec<Step>) {
        let (rule, mover) = (&self.rules.moves[index], state.mover());
        if self.rules.in_hand.is_some() && rule.way.adds_piece() != (state.in_hand(mover) > 0) {
            return;
        }
        let geometry = &self.sides[mover.index()].moves[index];
        let (empty, theirs) = (self.layout.all & !state.occupied(), state.pieces(mover.other()));
        let mut add = |action, to, captured| {
            if geometry.areas[0].contains(to) {
                steps.push(Step { action, rule: index, to, captured });
            }
        };
        if rule.way.adds_piece() {
            let mut last_column = None;
            for to in empty.places() {
                let column = to / self.layout.stride;
                if rule.way == Way::Place || last_column.replace(column) != Some(column) {
                    add(
                        if self.only_drops { Action::Drop { column } } else { Action::Place { to } },
                        to,
                        CellSet::EMPTY,
                    );
                }
            }
            return;
        }
        for from in state.pieces_of(mover, rule.piece).places() {
            for &step in &geometry.steps {
                let mut to = from.wrapping_add_signed(step as isize);
                let mut captured = CellSet::EMPTY;
                if rule.way == Way::Hop {
                    let hurdles = if rule.capture == Capture::Must { theirs } else { state.occupied() };
                    while hurdles.contains(to) && empty.contains(to.wrapping_add_signed(step as isize)) {
                        if rule.capture != Capture::Never {
                            captured |= theirs & CellSet::single(to);
                        }
                        to = to.wrapping_add_signed(step as isize);
                        add(Action::Shift { from, to }, to, captured);
                        to = if rule.again { to.wrapping_add_signed(step as isize) } else { usize::MAX };
                    }
                    continue;
                }
                while empty.contains(to) {
                    if rule.capture != Capture::Must {
                        add(Action::Shift { from, to }, to, captured);
                    }
                    to = if rule.way == Way::Slide { to.wrapping_add_signed(step as isize) } else { usize::MAX };
                }
                if rule.capture != Capture::Never && theirs.contains(to) {
                    add(Action::Shift { from, to }, to, CellSet::single(to));
                }
            }
        }
    }

    /// The board after the move. The turn has not passed yet.
    pub(super) fn carry_out(&self, state: &State, step: Step) -> State {
        let mover = state.mover();
        let mut next = *state;
        let mut kind = self.rules.moves[step.rule].piece.unwrap_or(Kind::Token);
        if let Action::Shift { from, .. } = step.action {
            kind = state.piece_at(from).map_or(kind, |(_, kind)| kind);
            next.clear(CellSet::single(from));
        } else {
            next.in_hand[mover.index()] = state.in_hand(mover).saturating_sub(1);
        }
        let mut captured = step.captured.count();
        next.clear(step.captured);
        next.put(CellSet::single(step.to), mover, kind);
        for (index, taking) in self.rules.takings.iter().enumerate() {
            let victims = self.victims(&next, index, step.to);
            if taking.effect == Effect::Flip {
                next.pieces[mover.index()] |= victims;
                next.pieces[mover.other().index()] &= !victims;
            } else {
                next.clear(victims);
                captured += victims.count();
            }
        }
        if self.rules.endings.iter().any(|ending| matches!(ending.condition, Condition::Captured(_))) {
            next.captured[mover.index()] = state.captured(mover).saturating_add(captured as u8);
        }
        next
    }

    /// Of one taking, once the mover's piece stands on `place`.
    fn victims(&self, state: &State, taking: usize, place: usize) -> CellSet {
        let mover = state.mover();
        let (mine, theirs) = (state.pieces(mover), state.pieces(mover.other()));
        let steps = &self.sides[mover.index()].takings[taking].steps;
        let around: Vec<i32> = steps.iter().flat_map(|step| [*step, -step]).collect();
        let mut victims = CellSet::EMPTY;
        for &step in steps {
            let neighbour = CellSet::single(place).shifted(step) & theirs;
            let row = neighbour.grown(theirs, &[step]);
            let is_enclosed = row.shifted(step).overlaps(mine);
            victims |= match self.rules.takings[taking].victims {
                Victims::Neighbours => neighbour,
                Victims::EnclosedRow if is_enclosed => row,
                Victims::EnclosedPiece if is_enclosed && row.count() == 1 => row,
                Victims::EnclosedPair if is_enclosed && row.count() == 2 => row,
                Victims::SurroundedGroup => {
                    let group = neighbour.grown(theirs, &around);
                    let can_breathe = group.neighbours(&around).overlaps(self.layout.all & !state.occupied());
                    if can_breathe { CellSet::EMPTY } else { group }
                }
                _ => CellSet::EMPTY,
            };
        }
        victims
    }
}
