//! A short way for games in which tokens are only ever added, by one rule, as in connect-four, gomoku and hex.
//! Until the last move that is possible, only a [`Goal`] of the mover's can end such a game.

use super::goal::Goal;
use super::state::{End, State, end_by};
use crate::base::chance::{self, Chance};
use crate::engine::game::{Move, Outcome, Seat};
use crate::games::defined::cell_set::{CellSet, Set};
use crate::games::defined::definition::{Directions, Forcing, Kind, Passing, Rulebook, Way};
use crate::games::defined::layout::Layout;

/// With 15 columns they use 32 of its 64 bits, so the last is as good as the first.
const COLUMNS_PER_DRAW: u32 = 8;

pub(super) struct Filling {
    /// Where either player may add a token.
    cells: CellSet,
    /// Each column's cells, if tokens are dropped.
    columns: Vec<CellSet>,
    /// Each seat's, in the rulebook's order.
    pub goals: [Vec<(Goal, End)>; 2],
    /// By place: a new token meets no goal unless its owner then has one in this set.
    needed: Vec<CellSet>,
}

impl Filling {
    /// `None` unless the rules are that simple.
    pub fn new(rules: &Rulebook, layout: &Layout) -> Option<Self> {
        let [rule] = &rules.moves[..] else { return None };
        let [cells, seconds_cells] = Seat::BOTH.map(|seat| layout.area(&rule.onto, seat));
        let mut kinds = rules.endings.iter().map(|ending| ending.piece).chain([rule.piece]).flatten();
        let fits = (rule.way == Way::Place || rule.way == Way::Drop && cells == layout.all)
            && cells == seconds_cells
            && kinds.all(|kind| kind == Kind::Token)
            && rules.start.iter().all(|placement| placement.kind == Kind::Token)
            && rules.in_hand.is_none()
            && rules.takings.is_empty()
            && rules.forcing != Forcing::Always
            && rules.passing != Passing::Always;
        let goals = |seat| {
            let endings = rules.endings.iter().enumerate();
            let own = endings.filter(|(_, ending)| ending.player.is_none_or(|player| player == seat));
            own.filter_map(|(at, ending)| Some((Goal::new(ending, layout, seat)?, end_by(at, ending.verdict, seat))))
                .collect()
        };
        let column = |column| cells.places().filter(|place| place / layout.stride == column).collect();
        let columns = if rule.way == Way::Drop { rules.board.columns.into() } else { 0 };
        if !fits {
            return None;
        }
        let goals: [Vec<(Goal, End)>; 2] = Seat::BOTH.map(goals);
        let needed = needed(&goals, layout);
        Some(Self { cells, columns: (0..columns).map(column).collect(), goals, needed })
    }

    /// How the game ends once `mover` has added the token on `cell` to `own`, unless that was the last possible move.
    #[inline(always)]
    pub fn end_after<const W: usize>(&self, mover: usize, own: Set<W>, cell: Set<W>) -> Option<End> {
        // In one word, asking the goals costs less than this test.
        if W > 1 && !own.overlaps(self.needed[cell.places().next()?].resized()) {
            return None;
        }
        first_met(&self.goals[mover], own)
    }

    /// The cells that are still to be filled.
    #[inline(always)]
    pub fn open<const W: usize>(&self, state: &State) -> Set<W> {
        self.cells.resized() & !(state.pieces[0].resized() | state.pieces[1].resized())
    }

    /// Where a legal move puts its token.
    #[inline(always)]
    pub fn landing<const W: usize>(&self, open: Set<W>, legal: Move) -> Set<W> {
        match self.columns.get(usize::from(legal.0)) {
            Some(column) => (open & column.resized()).first_from(Set::single(0)),
            None => Set::single(legal.0.into()),
        }
    }

    /// Makes random moves, but not the last one that is possible. It gives the outcome if they end the game.
    #[inline(always)]
    pub fn play_nearly_out<const W: usize>(
        &self,
        state: &mut State,
        longest: u16,
        chance: &mut Chance,
        spare: &mut Vec<Move>,
    ) -> Option<Outcome> {
        let open = self.open::<W>(state);
        let plies = open.count().min(longest.saturating_sub(state.plies).into()).saturating_sub(1) as usize;
        let seats = [state.mover().index(), state.mover().other().index()];
        let mut tokens = [state.pieces[seats[0]].resized(), state.pieces[seats[1]].resized()];
        let goals = [&self.goals[seats[0]][..], &self.goals[seats[1]][..]];
        let outcome = if self.columns.is_empty() {
            spare.clear();
            for place in open.places() {
                spare.push(Move::at(place));
            }
            chance.shuffle(spare);
            place_in_turns(&mut tokens, goals, &spare[..plies])
        } else {
            self.drop_in_turns(&mut tokens, goals, open, plies, chance)
        };
        if outcome.is_none() {
            (state.pieces[seats[0]], state.pieces[seats[1]]) = (tokens[0].resized(), tokens[1].resized());
            state.plies += plies as u16;
        }
        outcome
    }

    /// The first of each pair is the mover's.
    #[inline(always)]
    fn drop_in_turns<const W: usize>(
        &self,
        tokens: &mut [Set<W>; 2],
        [mut my_goals, mut their_goals]: [&[(Goal, End)]; 2],
        mut open: Set<W>,
        plies: usize,
        chance: &mut Chance,
    ) -> Option<Outcome> {
        let [mut mine, mut theirs] = *tokens;
        let (mut left, mut draw, mut draws_left) = (plies, 0, 0);
        while left > 0 {
            // One draw serves for several moves: each product's upper half is a column, and its lower half is left over.
            if draws_left == 0 {
                (draw, draws_left) = (chance.bits(), COLUMNS_PER_DRAW);
            }
            let in_column = open & self.columns[chance::scaled(draw, self.columns.len())].resized();
            (draw, draws_left) = (draw.wrapping_mul(self.columns.len() as u64), draws_left - 1);
            // Drawing again for a full column is cheaper than listing the open ones.
            if in_column.is_empty() {
                continue;
            }
            let cell = in_column.first_from(Set::single(0));
            open &= !cell;
            if let Some((outcome, _)) = first_met(my_goals, mine | cell) {
                return Some(outcome);
            }
            (mine, theirs, my_goals, their_goals) = (theirs, mine | cell, their_goals, my_goals);
            left -= 1;
        }
        *tokens = if plies.is_multiple_of(2) { [mine, theirs] } else { [theirs, mine] };
        None
    }
}

/// A place's neighbours, and the place itself where a token with no neighbour may meet a goal.
fn needed(goals: &[Vec<(Goal, End)>; 2], layout: &Layout) -> Vec<CellSet> {
    let mut enough_alone = CellSet::EMPTY;
    for (goal, _) in goals.iter().flatten() {
        enough_alone |= match goal {
            Goal::Reach { area, .. } => *area,
            Goal::Line { .. } | Goal::Connect { .. } => goal.missing(CellSet::EMPTY),
        };
    }
    let steps = layout.steps(Directions::ALL, Seat::First);
    (0..layout.place_count()).map(CellSet::single).map(|cell| cell.neighbours(&steps) | cell & enough_alone).collect()
}

#[inline(always)]
fn first_met<const W: usize>(goals: &[(Goal, End)], own: Set<W>) -> Option<End> {
    for (goal, end) in goals {
        if goal.is_met(own) {
            return Some(*end);
        }
    }
    None
}

/// The first of each pair is the mover's. A goal that is met stays met, so the board is filled at once.
/// Only if the goals that are then met disagree, halving finds the move that met the first.
#[inline(always)]
fn place_in_turns<const W: usize>(
    tokens: &mut [Set<W>; 2],
    goals: [&[(Goal, End)]; 2],
    moves: &[Move],
) -> Option<Outcome> {
    // No goal is met after `early` moves, with the board `before`. Some are after `late` moves.
    let (mut early, mut late, mut before) = (0, moves.len(), *tokens);
    let (mut tried, mut first) = (late, None);
    loop {
        let mut after = before;
        for (ply, placed) in moves[..tried].iter().enumerate().skip(early) {
            after[ply % 2].0[usize::from(placed.0) / 64 % W] |= 1 << (placed.0 % 64);
        }
        let (mut met, mut all_agree) = (None, true);
        for side in 0..2 {
            for (goal, (outcome, _)) in goals[side] {
                if goal.is_met(after[side]) {
                    all_agree &= *met.get_or_insert(*outcome) == *outcome;
                }
            }
        }
        match met {
            Some(_) if all_agree => return met,
            Some(_) => (late, first) = (tried, met),
            None => (early, before) = (tried, after),
        }
        if late - early <= 1 {
            *tokens = before;
            return first;
        }
        tried = early.midpoint(late);
    }
}
