//! Which moves there are. Passes and the end of the game are left to `play`.

use super::compiled::DefinedGame;
use super::state::{Action, State, Step};
use crate::engine::game::Move;
use crate::games::defined::cell_set::Set;
use crate::games::defined::definition::{Capture, Forcing, Way};

impl DefinedGame {
    /// Appends the mover's moves, in the order of their codes.
    pub(super) fn list_steps<const W: usize>(&self, state: &State<W>, moves: &mut Vec<Move>) {
        let first = moves.len();
        if self.rules.forcing != Forcing::Never {
            self.list(state, true, moves);
        }
        if self.rules.forcing != Forcing::Always && moves.len() == first {
            self.list(state, false, moves);
        }
    }

    #[inline(always)]
    fn list<const W: usize>(&self, state: &State<W>, must_take: bool, moves: &mut Vec<Move>) {
        for to in self.additions(state, must_take).places() {
            moves.push(self.addition_on(to));
        }
        for from in self.unblocked(state, must_take).places() {
            for to in self.targets(state, Set::single(from)).places() {
                if !must_take || self.shift_takes(state, from, to) {
                    moves.push(self.code(Action::Shift { from, to }));
                }
            }
        }
    }

    /// Whether the mover has no move but to pass.
    pub(super) fn is_stuck<const W: usize>(&self, state: &State<W>) -> bool {
        if self.rules.forcing == Forcing::Always {
            return !self.can_take(state);
        }
        self.additions(state, false).is_empty() && self.targets(state, state.pieces(state.mover())).is_empty()
    }

    fn can_take<const W: usize>(&self, state: &State<W>) -> bool {
        let takes_from =
            |from| self.targets(state, Set::single(from)).places().any(|to| self.shift_takes(state, from, to));
        !self.additions(state, true).is_empty() || self.unblocked(state, true).places().any(takes_from)
    }

    /// Whether the mover may only make moves that capture or flip.
    pub(super) fn must_take<const W: usize>(&self, state: &State<W>) -> bool {
        match self.rules.forcing {
            Forcing::Never => false,
            Forcing::IfPossible => self.can_take(state),
            Forcing::Always => true,
        }
    }

    /// `None` for a pass, and for a move that is not legal.
    pub(super) fn legal_step<const W: usize>(&self, state: &State<W>, candidate: Move) -> Option<Step<W>> {
        let step = self.unforced_step(state, candidate)?;
        (self.rules.forcing == Forcing::Never || self.takes(state, &step) || !self.must_take(state)).then_some(step)
    }

    /// As the first rule that allows the move has it, whether the mover must take or not.
    pub(super) fn unforced_step<const W: usize>(&self, state: &State<W>, candidate: Move) -> Option<Step<W>> {
        let action = self.action(candidate);
        let to = match action {
            Action::Pass => return None,
            Action::Shift { from, to } => return self.shift(state, from, to),
            Action::Place { to } => to,
            Action::Drop { column } => {
                let lowest = self.layout.lowest(self.empty(state));
                lowest.places().find(|place| place / self.layout.stride == column)?
            }
        };
        let rule = (0..self.rules.moves.len()).find(|rule| self.additions_by(state, *rule).contains(to))?;
        Some(Step { action, rule, to, captured: Set::EMPTY })
    }

    /// The move that adds a piece on this place.
    #[inline(always)]
    pub(super) fn addition_on(&self, place: usize) -> Move {
        Move::at(if self.only_drops { place / self.layout.stride } else { place })
    }

    /// Where the mover may add a piece.
    #[inline(always)]
    pub(super) fn additions<const W: usize>(&self, state: &State<W>, must_take: bool) -> Set<W> {
        let mut cells = Set::EMPTY;
        for rule in 0..self.rules.moves.len() {
            cells |= self.additions_by(state, rule);
        }
        if must_take && !cells.is_empty() { self.taking_among(state, cells) } else { cells }
    }

    #[inline(always)]
    fn additions_by<const W: usize>(&self, state: &State<W>, rule: usize) -> Set<W> {
        let mover = state.mover();
        if self.rules.in_hand.is_some() && state.in_hand(mover) == 0 {
            return Set::EMPTY;
        }
        let onto = self.sides[mover.index()].moves[rule].onto.resized();
        match self.rules.moves[rule].way {
            Way::Place => self.empty(state) & onto,
            Way::Drop => self.layout.lowest(self.empty(state)) & onto,
            Way::Step | Way::Slide | Way::Hop => Set::EMPTY,
        }
    }

    /// The mover's pieces, once they may be moved at all.
    #[inline(always)]
    fn movable<const W: usize>(&self, state: &State<W>) -> Set<W> {
        let mover = state.mover();
        if self.moves_pieces && state.in_hand(mover) == 0 { state.pieces(mover) } else { Set::EMPTY }
    }

    /// The mover's pieces that have room to start a move. Only these need be tried one by one.
    fn unblocked<const W: usize>(&self, state: &State<W>, must_take: bool) -> Set<W> {
        let (empty, theirs) = (self.empty(state), state.pieces(state.mover().other()));
        let mut unblocked = Set::EMPTY;
        for (index, ways) in self.sides[state.mover().index()].moves.iter().enumerate() {
            let (rule, pieces) = (&self.rules.moves[index], self.moved_by(state, index, self.movable(state)));
            if pieces.is_empty() || must_take && rule.capture == Capture::Never && self.rules.takings.is_empty() {
                continue;
            }
            for step in &ways.steps {
                let first_cells = match (rule.way, rule.capture) {
                    (Way::Hop, Capture::Must) => theirs & empty.shifted(-step),
                    (Way::Hop, _) => state.occupied() & empty.shifted(-step),
                    (Way::Step, Capture::Must) => theirs,
                    (_, Capture::Never) => empty,
                    _ => empty | theirs,
                };
                unblocked |= pieces & first_cells.shifted(-step);
            }
        }
        unblocked
    }

    /// Where any of these pieces may go.
    fn targets<const W: usize>(&self, state: &State<W>, pieces: Set<W>) -> Set<W> {
        let mut targets = Set::EMPTY;
        for (rule, ways) in self.sides[state.mover().index()].moves.iter().enumerate() {
            let pieces = self.moved_by(state, rule, pieces);
            if !pieces.is_empty() {
                for &step in &ways.steps {
                    targets |= self.along(state, rule, pieces, step) & ways.onto.resized();
                }
            }
        }
        targets
    }

    /// Those of some pieces that a rule moves.
    #[inline(always)]
    fn moved_by<const W: usize>(&self, state: &State<W>, rule: usize, pieces: Set<W>) -> Set<W> {
        let rule = &self.rules.moves[rule];
        if rule.way.adds_piece() {
            return Set::EMPTY;
        }
        pieces & self.movable(state) & state.pieces_of(state.mover(), rule.piece)
    }

    /// Where a rule takes these pieces in one direction, whether they may arrive there or not.
    #[inline(always)]
    fn along<const W: usize>(&self, state: &State<W>, rule: usize, pieces: Set<W>, step: i32) -> Set<W> {
        let rule = &self.rules.moves[rule];
        let (empty, theirs) = (self.empty(state), state.pieces(state.mover().other()));
        let (mut front, mut reached) = (pieces, Set::EMPTY);
        if rule.way == Way::Hop {
            let hurdles = if rule.capture == Capture::Must { theirs } else { state.occupied() };
            loop {
                front = (front.shifted(step) & hurdles).shifted(step) & empty;
                reached |= front;
                if !rule.again || front.is_empty() {
                    return reached;
                }
            }
        }
        loop {
            front = front.shifted(step);
            reached |= front;
            front &= empty;
            if rule.way == Way::Step || front.is_empty() {
                break;
            }
        }
        match rule.capture {
            Capture::Never => reached & empty,
            Capture::May => reached & (empty | theirs),
            Capture::Must => reached & theirs,
        }
    }

    fn shift<const W: usize>(&self, state: &State<W>, from: usize, to: usize) -> Option<Step<W>> {
        let mover = state.mover();
        for (rule, ways) in self.sides[mover.index()].moves.iter().enumerate() {
            let piece = self.moved_by(state, rule, Set::single(from));
            if piece.is_empty() || !ways.onto.contains(to) {
                continue;
            }
            let Some(&step) = ways.steps.iter().find(|step| self.along(state, rule, piece, **step).contains(to)) else {
                continue;
            };
            // All that it may capture lies on its way.
            let (mut way, mut front) = (Set::EMPTY, piece);
            while self.rules.moves[rule].capture != Capture::Never && !front.contains(to) {
                front = front.shifted(step);
                way |= front;
            }
            let captured = way & state.pieces(mover.other());
            return Some(Step { action: Action::Shift { from, to }, rule, to, captured });
        }
        None
    }

    fn shift_takes<const W: usize>(&self, state: &State<W>, from: usize, to: usize) -> bool {
        self.shift(state, from, to).is_some_and(|step| self.takes(state, &step))
    }
}
