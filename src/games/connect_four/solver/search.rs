//! Alpha-beta with a window of one point, on positions in which the mover cannot win at once.

use super::super::{BOARD, BOTTOM, threats};
use super::parity;
use super::table::{Known, Table};
use crate::base::job::Job;
use crate::base::processor::Processor;
use crate::engine::game::MoveSet;

const CELLS: i32 = 42;
/// How often the search reports to its job.
const NODES_PER_REPORT: u64 = 1 << 14;
/// Nearer to the end, looking the children up costs more than it saves.
const LAST_PLY_FOR_LOOKAHEAD: i32 = 29;

/// How promising a cell is by itself: the fours that it lies in, and more near the centre and higher up.
const WORTH: [i32; 64] = {
    const FOURS: [[i32; 3]; 4] = [[3, 4, 5], [4, 6, 8], [5, 8, 11], [7, 10, 13]];
    let (mut worth, mut cell) = ([0; 64], 0);
    while cell < CELLS as usize {
        let (column, row) = (cell / 6, cell % 6);
        let (from_side, from_edge) = (3 - column.abs_diff(3), if row < 3 { row } else { 5 - row });
        worth[8 * column + row] = FOURS[from_side][from_edge] + (4 * from_side + row) as i32;
        cell += 1;
    }
    worth
};

/// Equal for a position and its mirror image, and for no other.
#[inline]
pub fn key(mine: u64, all: u64) -> u64 {
    let key = mine + all;
    key.min(key.swap_bytes() >> 8)
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub mine: u64,
    pub all: u64,
    /// Of the side that is not to move.
    pub threats: u64,
}

impl Node {
    #[inline]
    fn after(self, cell: u64) -> Self {
        Self { mine: self.mine ^ self.all, all: self.all | cell, threats: threats(self.mine | cell, self.all | cell) }
    }

    #[inline]
    fn playable(self) -> u64 {
        (self.all + BOTTOM) & BOARD
    }

    /// The moves after which the other side cannot win at once.
    #[inline]
    fn safe_moves(self) -> u64 {
        let allowed = match self.playable() & self.threats {
            0 => self.playable(),
            forced if forced.is_power_of_two() => forced,
            _ => 0,
        };
        allowed & !(self.threats >> 1)
    }

    /// Making threats is good, and so is forcing a reply. Filling the cell under an own threat wastes that.
    #[inline]
    fn promise(self, place: usize, child: Self, own_threats: u64) -> i32 {
        let useful = child.threats & !(self.threats << 1);
        let (forces, wastes) = (child.threats & child.playable() != 0, own_threats & 2 << place != 0);
        WORTH[place] + 22 * useful.count_ones() as i32 + 8 * i32::from(forces) - 16 * i32::from(wastes)
    }
}

pub struct Search<'a> {
    table: &'a Table,
    job: &'a Job,
    nodes: u64,
    processor: Processor,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, job: &'a Job) -> Self {
        Self { table, job, nodes: 0, processor: Processor::detect() }
    }

    /// A result of `goal` or more is a lower bound on the score, and any other an upper bound. `None` if cancelled.
    #[inline(always)]
    pub fn test(&mut self, node: Node, plies: i32, goal: i32) -> Option<i32> {
        self.processor.run(
            #[inline(always)]
            || self.test_here(node, plies, goal),
        )
    }

    #[inline(always)]
    fn test_here(&mut self, node: Node, plies: i32, goal: i32) -> Option<i32> {
        let safe = node.safe_moves();
        let (least, most) = (-(CELLS - 2 - plies) / 2, (CELLS - 1 - plies) / 2);
        match safe {
            0 => return Some(-(CELLS - plies) / 2),
            _ if least >= goal => return Some(least),
            _ if most < goal => return Some(most),
            _ if safe.is_power_of_two() => return Some(-self.test(node.after(safe), plies + 1, 1 - goal)?),
            _ if let Some(ceiling) = settled_below(node, plies, goal) => return Some(ceiling),
            _ => {}
        }
        let slot = self.table.slot(key(node.mine, node.all));
        let known = slot.read();
        if known.least >= goal || known.most < goal {
            return Some(if known.least >= goal { known.least } else { known.most });
        }
        let nodes_before = self.nodes;
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_REPORT) {
            self.job.think(NODES_PER_REPORT);
            if self.job.is_cancelled() {
                return None;
            }
        }
        let best = self.try_moves(node, safe, plies, goal)?;
        slot.write(
            if best >= goal { Known { least: best, ..known } } else { Known { most: best, ..known } },
            self.nodes - nodes_before,
        );
        Some(best)
    }

    /// First asks what is known of each move without search. Then searches the rest, the most promising first.
    #[inline(always)]
    fn try_moves(&mut self, node: Node, safe: u64, plies: i32, goal: i32) -> Option<i32> {
        for place in MoveSet(safe) {
            self.table.slot(key(node.mine ^ node.all, node.all | 1 << place)).prefetch();
        }
        let own_threats = threats(node.mine, node.all);
        let (mut children, mut order, mut count, mut best) = ([Node::default(); 8], [0; 8], 0, -CELLS);
        for place in MoveSet(safe) {
            let child = node.after(1 << place);
            let known = match settled_below(child, plies + 1, 1 - goal) {
                Some(most) => Known { most, ..Known::NOTHING },
                None if plies <= LAST_PLY_FOR_LOOKAHEAD => self.table.slot(key(child.mine, child.all)).read(),
                None => Known::NOTHING,
            };
            if -known.most >= goal {
                return Some(-known.most);
            } else if -known.least < goal {
                best = best.max(-known.least);
            } else {
                (children[count], order[count]) = (child, node.promise(place, child, own_threats) * 8 + count as i32);
                count += 1;
            }
        }
        while count > 0 && best < goal {
            let top = (1..count).fold(0, |top, index| if order[index] > order[top] { index } else { top });
            let child = children[(order[top] & 7) as usize];
            count -= 1;
            order[top] = order[count];
            best = best.max(-self.test(child, plies + 1, 1 - goal)?);
        }
        Some(best)
    }
}

#[inline]
fn settled_below(node: Node, plies: i32, goal: i32) -> Option<i32> {
    if goal < 0 {
        None
    } else {
        parity::ceiling(node.mine, node.all, plies, node.threats).filter(|ceiling| *ceiling < goal)
    }
}
