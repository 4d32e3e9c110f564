//! What an ending asks of one player's pieces. More pieces never undo it, so only a player's own move can meet it.

use crate::engine::game::Seat;
use crate::games::defined::cell_set::{CellSet, Set};
use crate::games::defined::definition::{Board, Condition, Ending};
use crate::games::defined::layout::Layout;

#[derive(Clone)]
pub(super) enum Goal {
    /// `steps` has one for each axis. `leaps` has rounds of shifts for four axes, and each round about doubles the
    /// length of the rows that are left.
    Line {
        length: u8,
        steps: Vec<i32>,
        leaps: Vec<[u32; 4]>,
    },
    Connect {
        areas: Vec<CellSet>,
        steps: Vec<i32>,
    },
    Reach {
        area: CellSet,
        count: u32,
    },
}

impl Goal {
    /// `None` for the other kinds of ending, and for a line that has no direction or is too long for any board.
    pub fn new(ending: &Ending, layout: &Layout, seat: Seat) -> Option<Self> {
        let mut steps = layout.steps(ending.directions.both_ways(), seat);
        match &ending.condition {
            &Condition::Line(length) if length <= Board::LARGEST => {
                steps.retain(|step| *step > 0);
                Some(Self::Line { length, leaps: leaps(length.into(), &steps)?, steps })
            }
            Condition::Connect(areas) => {
                Some(Self::Connect { areas: areas.iter().map(|area| layout.area(area, seat)).collect(), steps })
            }
            Condition::Reach { area, count } => {
                Some(Self::Reach { area: layout.area(area, seat), count: u32::from(*count) })
            }
            _ => None,
        }
    }

    #[inline(always)]
    pub fn is_met<const W: usize>(&self, own: Set<W>) -> bool {
        let Self::Line { leaps, .. } = self else { return !self.pieces(own).is_empty() };
        let [mut a, mut b, mut c, mut d] = [own; 4];
        for leap in leaps {
            a &= a.lowered(leap[0]);
            b &= b.lowered(leap[1]);
            c &= c.lowered(leap[2]);
            d &= d.lowered(leap[3]);
        }
        !(a | b | c | d).is_empty()
    }

    /// The pieces that meet it. None unless it is met.
    pub fn pieces<const W: usize>(&self, own: Set<W>) -> Set<W> {
        match self {
            Self::Line { length, steps, .. } => {
                let mut found = Set::EMPTY;
                for &step in steps {
                    let ends = (1..*length).fold(own, |row, _| row.shifted(step) & own);
                    found |= ends.grown(own, &[-step]);
                }
                found
            }
            Self::Connect { areas, steps } => {
                if !areas.iter().all(|area| own.overlaps(area.resized())) {
                    return Set::EMPTY;
                }
                areas.iter().fold(own, |left, area| (left & area.resized()).grown(left, steps))
            }
            Self::Reach { area, count } => {
                let there = own & area.resized();
                if there.count() >= *count { there } else { Set::EMPTY }
            }
        }
    }

    /// It has every place on which one more piece would meet the goal, and may have others.
    pub fn missing<const W: usize>(&self, own: Set<W>) -> Set<W> {
        match self {
            Self::Line { length, steps, .. } => {
                let mut found = Set::EMPTY;
                for &step in steps {
                    // Of the rows that end on a place so far: those with no gap, and those with at most one.
                    let (mut whole, mut nearly) = (own, !Set::EMPTY);
                    for _ in 1..*length {
                        nearly = nearly.shifted(step) & own | whole.shifted(step);
                        whole = whole.shifted(step) & own;
                    }
                    for _ in 0..*length {
                        found |= nearly;
                        nearly = nearly.shifted(-step);
                    }
                }
                found
            }
            Self::Connect { areas, steps } => areas.iter().fold(!Set::EMPTY, |found, area| {
                found & (area.resized() | (own & area.resized()).grown(own, steps).neighbours(steps))
            }),
            Self::Reach { area, count } if (own & area.resized()).count() + 1 >= *count => area.resized(),
            Self::Reach { .. } => Set::EMPTY,
        }
    }
}

/// With fewer than four axes, some count twice.
fn leaps(length: u32, steps: &[i32]) -> Option<Vec<[u32; 4]>> {
    let most_cells = 63 / *steps.iter().max()? as u32;
    let mut leaps = Vec::new();
    let mut reached = 1;
    while reached < length {
        let cells = reached.min(length - reached).min(most_cells);
        leaps.push([0, 1, 2, 3].map(|axis| cells * steps[axis % steps.len()] as u32));
        reached += cells;
    }
    Some(leaps)
}
