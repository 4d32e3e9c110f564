//! Lays a graph out from the top down.
//!
//! Each block hangs under the lowest block that leads to it, and each branch gets a strip of its
//! own, in the order of the exits. So wires seldom cross, and a loop's frame holds only its blocks.

use super::card::{Card, WIDTH};
use super::geometry::{Diagram, FRAME_MARGIN, roles};
use crate::engine::strategy::Graph;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::flow::Flow;

pub const ROW_GAP: f32 = 42.0;
const COLUMN_GAP: f32 = 20.0;
/// Kept free for a wire that passes a row on its way to a join.
const LANE: f32 = 110.0;
/// Loose blocks go on in a further row of their own past this width.
const WIDEST_SHELF: f32 = 1600.0;

pub fn tidy(graph: &mut Graph, library: &BlockLibrary) {
    let positions = Tree::of(graph, library).positions();
    for (node, at) in graph.nodes.values_mut().zip(positions) {
        node.at = Some(at);
    }
}

/// Gives a position to each node that has none, clear of those that have.
pub fn place_missing(graph: &mut Graph, library: &BlockLibrary) {
    let (placed, missing) = graph.nodes.clone().into_iter().partition(|(_, node)| node.at.is_some());
    let placed = Graph { nodes: placed, ..Graph::default() };
    let mut missing = Graph { start: graph.start.clone(), nodes: missing, knowledge: None };
    if missing.nodes.is_empty() {
        return;
    }
    tidy(&mut missing, library);
    let taken = Diagram::of(&placed, library).bounds();
    let [right, down] =
        if placed.nodes.is_empty() { [0, 0] } else { [(taken.right() + COLUMN_GAP) as i32, taken.y as i32 + 100] };
    for (id, node) in missing.nodes {
        graph.nodes[&id].at = node.at.map(|[x, y]| [x + right, y + down]);
    }
}

/// What hangs under a block.
#[derive(Clone, Copy)]
enum Branch {
    Block { node: usize, is_framed: bool },
    Lane,
}

struct Tree {
    /// Each before all that hang under it.
    order: Vec<usize>,
    roots: Vec<usize>,
    branches: Vec<Vec<Branch>>,
    tops: Vec<f32>,
    heights: Vec<f32>,
}

impl Tree {
    fn of(graph: &Graph, library: &BlockLibrary) -> Self {
        let flow = Flow::of(graph, library);
        let count = graph.nodes.len();
        let roles = roles(graph, &flow, library);
        let height = |((id, node), roles): ((&String, _), &_)| Card::new(id, node, library, *roles, true).area.height;
        let heights: Vec<f32> = graph.nodes.iter().zip(&roles).map(height).collect();
        let (mut tops, mut parents, mut is_done) = (vec![0.0f32; count], vec![None; count], vec![false; count]);
        for &node in &flow.order {
            is_done[node] = true;
            for wire in flow.wires[node]
                .iter()
                .filter(|wire| !is_done[wire.to] && flow.reachable[node] == flow.reachable[wire.to])
            {
                let top = tops[node] + heights[node] + ROW_GAP + if wire.begins_pass { FRAME_MARGIN } else { 0.0 };
                if top > tops[wire.to] {
                    (tops[wire.to], parents[wire.to]) = (top, Some(node));
                }
            }
        }
        let branches_of = |node: usize| {
            let mut branches = Vec::new();
            for (place, wire) in flow.wires[node].iter().enumerate() {
                let is_first = !flow.wires[node][..place].iter().any(|earlier| earlier.to == wire.to);
                match parents[wire.to] {
                    Some(parent) if is_first && parent == node => {
                        branches.push(Branch::Block { node: wire.to, is_framed: wire.begins_pass })
                    }
                    Some(_) if is_first && tops[wire.to] > tops[node] + 2.0 * (heights[node] + ROW_GAP) - 30.0 => {
                        branches.push(Branch::Lane)
                    }
                    _ => {}
                }
            }
            branches
        };
        let mut roots: Vec<usize> = (0..count).filter(|node| parents[*node].is_none()).collect();
        roots.sort_by_key(|root| Some(*root) != flow.start);
        Self { branches: (0..count).map(branches_of).collect(), order: flow.order, roots, tops, heights }
    }

    fn positions(&self) -> Vec<[i32; 2]> {
        let count = self.order.len();
        let width_of = |branch: &Branch, widths: &[f32]| match *branch {
            Branch::Block { node, is_framed } => widths[node] + if is_framed { 2.0 * FRAME_MARGIN } else { 0.0 },
            Branch::Lane => LANE,
        };
        // The strip of each block, and the foot of all that hangs under it.
        let (mut widths, mut feet) = (vec![0.0; count], vec![0.0f32; count]);
        for &node in self.order.iter().rev() {
            widths[node] =
                self.branches[node].iter().map(|branch| width_of(branch, &widths)).sum::<f32>().max(WIDTH + COLUMN_GAP);
            feet[node] =
                self.children(node).map(|child| feet[child]).fold(self.tops[node] + self.heights[node], f32::max);
        }
        let (mut middles, mut shifts) = (vec![0.0; count], vec![0.0; count]);
        let mut x = 0.0;
        let mut y = 0.0;
        let mut foot = 0.0f32;
        for &root in &self.roots {
            if x > WIDEST_SHELF {
                (x, y) = (0.0, foot + 2.0 * ROW_GAP);
            }
            (middles[root], shifts[root]) = (x + widths[root] / 2.0, y);
            (x, foot) = (x + widths[root], foot.max(y + feet[root]));
        }
        for &node in &self.order {
            let mut left = middles[node] - widths[node] / 2.0;
            for branch in &self.branches[node] {
                if let Branch::Block { node: child, .. } = *branch {
                    (middles[child], shifts[child]) = (left + width_of(branch, &widths) / 2.0, shifts[node]);
                }
                left += width_of(branch, &widths);
            }
        }
        (0..count).map(|node| [(middles[node] - WIDTH / 2.0) as i32, (self.tops[node] + shifts[node]) as i32]).collect()
    }

    fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        self.branches[node].iter().filter_map(|branch| match branch {
            Branch::Block { node, .. } => Some(*node),
            Branch::Lane => None,
        })
    }
}
