//! What a move does to the board, and which pieces it takes.

use super::compiled::DefinedGame;
use super::state::{Action, State, Step};
use crate::games::defined::cell_set::Set;
use crate::games::defined::definition::{Effect, Kind, Victims};

impl DefinedGame {
    /// Changes the board. The turn has not passed yet.
    pub(super) fn carry_out<const W: usize>(&self, state: &mut State<W>, step: &Step<W>) {
        let mover = state.mover();
        let (me, other) = (mover.index(), mover.other().index());
        let mut kind = self.rules.moves[step.rule].piece.unwrap_or(Kind::Token);
        if let Action::Shift { from, .. } = step.action {
            kind = state.kind_at(from);
            state.clear(Set::single(from) | step.captured);
        } else {
            state.in_hand[me] = state.in_hand[me].saturating_sub(1);
        }
        let (cell, mut captured) = (Set::single(step.to), step.captured);
        state.put(cell, mover, kind);
        for (index, taking) in self.rules.takings.iter().enumerate() {
            let victims = self.victims(state, index, cell);
            if taking.effect == Effect::Flip {
                state.pieces[me] |= victims;
                state.pieces[other] &= !victims;
            } else {
                state.clear(victims);
                captured |= victims;
            }
        }
        if self.counts_captures {
            state.captured[me] = state.captured[me].saturating_add(captured.count() as u8);
        }
    }

    /// Whether the move captures or flips anything.
    pub(super) fn takes<const W: usize>(&self, state: &State<W>, step: &Step<W>) -> bool {
        if self.rules.takings.is_empty() || !step.captured.is_empty() {
            return !step.captured.is_empty();
        }
        let (mut next, opponent) = (*state, state.mover().other());
        self.carry_out(&mut next, step);
        next.pieces(opponent) != state.pieces(opponent)
    }

    /// Of one taking, for a piece of the mover's on `cell`.
    fn victims<const W: usize>(&self, state: &State<W>, taking: usize, cell: Set<W>) -> Set<W> {
        let mover = state.mover();
        let (mine, theirs) = (state.pieces(mover), state.pieces(mover.other()));
        let reach = &self.sides[mover.index()].takings[taking];
        let mut victims = Set::EMPTY;
        let (fewest, most) = match self.rules.takings[taking].victims {
            Victims::Neighbours => return cell.neighbours(&reach.steps) & theirs,
            Victims::SurroundedGroup => {
                let air = self.empty(state) & !cell;
                // A piece with air beside it saves its group, so most groups need not be found.
                let stifled = theirs & !air.neighbours(&reach.both_ways);
                for place in (cell.neighbours(&reach.steps) & stifled).places() {
                    let group = Set::single(place).grown(stifled, &reach.both_ways);
                    if !group.neighbours(&reach.both_ways).overlaps(theirs & !stifled) {
                        victims |= group;
                    }
                }
                return victims;
            }
            Victims::EnclosedRow => (1, u32::MAX),
            Victims::EnclosedPiece => (1, 1),
            Victims::EnclosedPair => (2, 2),
        };
        for &step in &reach.steps {
            let (mut row, mut length, mut next) = (Set::EMPTY, 0, cell.shifted(step));
            while next.overlaps(theirs) {
                (row, length, next) = (row | next, length + 1, next.shifted(step));
            }
            if next.overlaps(mine) && fewest <= length && length <= most {
                victims |= row;
            }
        }
        victims
    }

    /// Those of some empty cells on which a new piece of the mover's would take something.
    pub(super) fn taking_among<const W: usize>(&self, state: &State<W>, cells: Set<W>) -> Set<W> {
        let mover = state.mover();
        let (mine, theirs) = (state.pieces(mover), state.pieces(mover.other()));
        let mut found = Set::EMPTY;
        for (index, reach) in self.sides[mover.index()].takings.iter().enumerate() {
            let victims = self.rules.takings[index].victims;
            let mut touching = Set::EMPTY;
            // Each row is followed backwards, from its far end.
            for step in &reach.steps {
                let back = -step;
                let mut row = mine.shifted(back) & theirs;
                match victims {
                    Victims::Neighbours => found |= theirs.shifted(back),
                    Victims::SurroundedGroup => touching |= theirs.shifted(back),
                    Victims::EnclosedPiece => found |= row.shifted(back),
                    Victims::EnclosedPair => found |= (row.shifted(back) & theirs).shifted(back),
                    Victims::EnclosedRow => {
                        while !row.is_empty() {
                            row = row.shifted(back);
                            found |= row;
                            row &= theirs;
                        }
                    }
                }
            }
            for place in (touching & cells).places() {
                if !self.victims(state, index, Set::single(place)).is_empty() {
                    found |= Set::single(place);
                }
            }
        }
        found & cells
    }

    #[inline(always)]
    pub(super) fn empty<const W: usize>(&self, state: &State<W>) -> Set<W> {
        self.layout.all.resized() & !state.occupied()
    }
}
