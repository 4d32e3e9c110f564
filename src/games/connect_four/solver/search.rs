//! Alpha-beta with a window of one point, on positions in which the mover cannot win at once.
//!
//! The search is a plain recursion. At the end of a slice it unwinds, and each level leaves a [`Frame`] to go on from.

use super::super::{BOARD, BOTTOM, threats};
use super::parity;
use super::table::{Known, Slot, Table};
use crate::base::job::Job;
use crate::base::processor::Processor;
use crate::engine::game::Bits;

const CELLS: i32 = 42;
/// They take some milliseconds.
const NODES_PER_SLICE: u64 = 1 << 14;
/// Nearer to the end, looking the children up costs more than it saves.
const LAST_PLY_FOR_LOOKAHEAD: i32 = 29;

/// How promising a cell is by itself: the fours that it lies in, and more near the centre and higher up.
const WORTH: [i32; 64] = {
    const FOURS: [[i32; 3]; 4] = [[3, 4, 5], [4, 6, 8], [5, 8, 11], [7, 10, 13]];
    let (mut worth, mut cell) = ([0; 64], 0);
    while cell < CELLS as usize {
        let (column, row) = (cell / 6, cell % 6);
        let from_side = 3 - column.abs_diff(3);
        let from_edge = if row < 3 { row } else { 5 - row };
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
        let forces = child.threats & child.playable() != 0;
        let wastes = own_threats & 2 << place != 0;
        WORTH[place] + 22 * useful.count_ones() as i32 + 8 * i32::from(forces) - 16 * i32::from(wastes)
    }
}

/// A position whose moves are being tried.
#[derive(Clone, Copy)]
struct Frame<'a> {
    plies: i32,
    goal: i32,
    best: i32,
    children: [Node; 8],
    /// The first `untried` of them are left. Each is a child's promise, times 8, plus its index.
    order: [i32; 8],
    untried: usize,
    slot: Slot<'a>,
    known: Known,
    nodes_before: u64,
}

impl Frame<'_> {
    #[inline(always)]
    fn take_most_promising(&mut self) -> Node {
        let order = &mut self.order;
        let top = (1..self.untried).fold(0, |top, index| if order[index] > order[top] { index } else { top });
        let child = self.children[(order[top] & 7) as usize];
        self.untried -= 1;
        order[top] = order[self.untried];
        child
    }
}

/// Whether the score of a position, after so many plies, reaches a goal.
#[derive(Clone, Copy)]
pub struct Test {
    pub node: Node,
    pub plies: i32,
    pub goal: i32,
}

impl Test {
    /// A result of the goal or more is a lower bound on the score, and any other an upper bound. `None` if cancelled.
    pub async fn run(self, table: &Table, job: &Job) -> Option<i32> {
        let mut search = Search { table, nodes: 0, next: self, frames: Vec::new(), processor: Processor::detect() };
        loop {
            let nodes_before = search.nodes;
            let bound = search.slice(self.plies);
            job.think(search.nodes - nodes_before);
            job.pause().await;
            if bound.is_some() || job.is_cancelled() {
                return bound;
            }
        }
    }
}

/// Its methods give `None` when the slice is used up.
struct Search<'a> {
    table: &'a Table,
    nodes: u64,
    /// Where the next slice begins.
    next: Test,
    /// The positions that wait for its result, from the deepest upwards.
    frames: Vec<Frame<'a>>,
    processor: Processor,
}

impl<'a> Search<'a> {
    fn slice(&mut self, root_plies: i32) -> Option<i32> {
        // A forced move has no frame, so the plies say whose score a bound is.
        let seen_from = |plies: i32, bound: i32, of: i32| if (of - plies) % 2 == 0 { bound } else { -bound };
        let mut waiting = std::mem::take(&mut self.frames).into_iter();
        let Test { node, mut plies, goal } = self.next;
        let mut result = self.test(node, plies, goal);
        while let Some(bound) = result
            && let Some(mut frame) = waiting.next()
        {
            frame.best = frame.best.max(seen_from(frame.plies, bound, plies));
            plies = frame.plies;
            result = self.try_moves(&mut frame);
        }
        self.frames.extend(waiting);
        Some(seen_from(root_plies, result?, plies))
    }

    #[inline(always)]
    fn test(&mut self, node: Node, plies: i32, goal: i32) -> Option<i32> {
        self.processor.run(
            #[inline(always)]
            || self.test_here(node, plies, goal),
        )
    }

    #[inline(always)]
    fn test_here(&mut self, node: Node, plies: i32, goal: i32) -> Option<i32> {
        let safe = node.safe_moves();
        let least = -(CELLS - 2 - plies) / 2;
        let most = (CELLS - 1 - plies) / 2;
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
        if self.nodes.is_multiple_of(NODES_PER_SLICE) {
            self.next = Test { node, plies, goal };
            return None;
        }
        let children = [Node::default(); 8];
        let mut frame =
            Frame { plies, goal, best: -CELLS, children, order: [0; 8], untried: 0, slot, known, nodes_before };
        self.list_moves(node, safe, &mut frame);
        self.try_moves(&mut frame)
    }

    /// Asks what is known of each move without search, and lists the rest.
    #[inline(always)]
    fn list_moves(&self, node: Node, safe: u64, frame: &mut Frame<'a>) {
        for place in Bits(safe) {
            self.table.slot(key(node.mine ^ node.all, node.all | 1 << place)).prefetch();
        }
        let Frame { plies, goal, .. } = *frame;
        let own_threats = threats(node.mine, node.all);
        for place in Bits(safe) {
            let child = node.after(1 << place);
            let known = match settled_below(child, plies + 1, 1 - goal) {
                Some(most) => Known { most, ..Known::NOTHING },
                None if plies <= LAST_PLY_FOR_LOOKAHEAD => self.table.slot(key(child.mine, child.all)).read(),
                None => Known::NOTHING,
            };
            if -known.most >= goal {
                frame.best = -known.most;
                return;
            } else if -known.least < goal {
                frame.best = frame.best.max(-known.least);
            } else {
                frame.children[frame.untried] = child;
                frame.order[frame.untried] = node.promise(place, child, own_threats) * 8 + frame.untried as i32;
                frame.untried += 1;
            }
        }
    }

    /// Searches the listed moves until one reaches the goal, and notes the result in the table.
    #[inline(always)]
    fn try_moves(&mut self, frame: &mut Frame<'a>) -> Option<i32> {
        while frame.untried > 0 && frame.best < frame.goal {
            let child = frame.take_most_promising();
            let Some(bound) = self.test(child, frame.plies + 1, 1 - frame.goal) else {
                self.frames.push(*frame);
                return None;
            };
            frame.best = frame.best.max(-bound);
        }
        let Frame { best, goal, known, .. } = *frame;
        let found = if best >= goal { Known { least: best, ..known } } else { Known { most: best, ..known } };
        frame.slot.write(found, self.nodes - frame.nodes_before);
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
