//! How far a player is from a goal.

use crate::engine::game::Seat;
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::rules::{DefinedGame, State};
use crate::games::defined::terrain::{Aim, Goal, OUT_OF_REACH};

/// The shortest ways to a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Way {
    /// The pieces that a connection still lacks, or the steps that pieces have to go.
    pub length: u32,
    /// The empty cells that lie on some shortest connection.
    pub cells: CellSet,
}

impl Way {
    /// To the nearest of `seat`'s goals. `None` if all are out of reach.
    pub fn of(game: &DefinedGame, state: &State, seat: Seat) -> Option<Self> {
        let shorter = |one: Self, other: Self| {
            if one.length == other.length {
                Self { cells: one.cells | other.cells, ..one }
            } else {
                std::cmp::min_by_key(one, other, |way| way.length)
            }
        };
        let goals = game.terrain().goals[seat.index()].iter();
        goals.filter_map(|goal| Self::to(goal, game.layout.all, state, seat)).reduce(shorter)
    }

    fn to(goal: &Goal, board: CellSet, state: &State, seat: Seat) -> Option<Self> {
        let own = state.pieces_of(seat, goal.piece);
        let length = match &goal.aim {
            Aim::Connect { areas, steps } => {
                return Ground { own, empty: board & !state.occupied(), steps }.connection(areas);
            }
            Aim::Reach { distances, count } => {
                let mut near: Vec<u8> = own.places().map(|place| distances[place]).collect();
                near.retain(|distance| *distance != OUT_OF_REACH);
                near.sort_unstable();
                near.get(..*count)?.iter().map(|distance| u32::from(*distance)).sum()
            }
            Aim::Fill { area, count } => count.saturating_sub((own & *area).count()),
        };
        Some(Self { length, cells: CellSet::EMPTY })
    }
}

/// Where a connection can run. An own piece costs nothing, and an empty cell costs one.
struct Ground<'a> {
    own: CellSet,
    empty: CellSet,
    steps: &'a [i32],
}

impl Ground<'_> {
    /// The branches from all areas meet in one cell. That is the shortest connection of up to three, and may be a
    /// little longer than the shortest for more.
    fn connection(&self, areas: &[CellSet]) -> Option<Way> {
        let all_rings: Vec<Vec<CellSet>> = areas.iter().map(|area| self.rings(*area)).collect();
        let mut reached_by_all = self.own | self.empty;
        let mut sums = [0u16; 256];
        for rings in &all_rings {
            reached_by_all &= rings.iter().fold(CellSet::EMPTY, |reached, ring| reached | *ring);
            for (cost, ring) in rings.iter().enumerate() {
                for place in ring.places() {
                    sums[place] += cost as u16;
                }
            }
        }
        // Each branch has counted the cell where they meet.
        let counted_again = areas.len().saturating_sub(1) as u16;
        let cost = |place: usize| sums[place] - if self.empty.contains(place) { counted_again } else { 0 };
        let length = reached_by_all.places().map(cost).min()?;
        let meetings: CellSet = reached_by_all.places().filter(|place| cost(*place) == length).collect();
        let cells = all_rings.iter().fold(CellSet::EMPTY, |cells, rings| cells | self.ways_back(meetings, rings));
        Some(Way { length: length.into(), cells: cells & self.empty })
    }

    /// The cells by what it costs to join them to the area, themselves included.
    fn rings(&self, area: CellSet) -> Vec<CellSet> {
        let mut rings = Vec::with_capacity(16);
        let mut ring = (area & self.own).grown(self.own, self.steps);
        let mut left = self.own | self.empty;
        loop {
            rings.push(ring);
            left &= !ring;
            let entered = (area | ring.neighbours(self.steps)) & self.empty & left;
            if entered.is_empty() {
                return rings;
            }
            ring = entered.grown(self.own & left, self.steps);
        }
    }

    /// The cells on the cheapest ways from `ends` back to the area of these rings.
    fn ways_back(&self, ends: CellSet, rings: &[CellSet]) -> CellSet {
        let mut found = ends;
        for cost in (1..rings.len()).rev() {
            let ring = rings[cost];
            let chains = (found & ring & self.own).grown(ring & self.own, self.steps);
            let entries = (found | chains.neighbours(self.steps)) & ring & self.empty;
            found |= entries | entries.neighbours(self.steps) & rings[cost - 1];
        }
        found
    }
}
