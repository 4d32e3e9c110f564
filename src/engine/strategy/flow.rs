//! What follows from a graph's wires: order, cycles, reach, and which loop each node is in.
//! Nodes go by their index in the graph.

use std::collections::VecDeque;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::declaration::BlockLibrary;
use super::document::Graph;

/// What one exit of a loop block repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pass {
    pub looper: usize,
    pub exit: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Wire {
    /// The exit's place in the block's declaration, if it is known there.
    pub exit: Option<usize>,
    pub to: usize,
    pub begins_pass: bool,
}

#[derive(Clone, Debug)]
pub struct Flow {
    pub start: Option<usize>,
    /// Each node's wires, in the order of its exits.
    pub wires: Vec<Vec<Wire>>,
    /// All nodes, each before those that it leads to, as far as cycles allow.
    pub order: Vec<usize>,
    /// Each group of nodes that lead back to themselves.
    pub cycles: Vec<Vec<usize>>,
    pub reachable: Vec<bool>,
    /// The innermost pass around each node.
    pub within: Vec<Option<Pass>>,
    /// How many passes are around each node.
    pub depth: Vec<usize>,
    /// Nodes that are reached both inside and outside a pass.
    pub astride: Vec<usize>,
}

impl Flow {
    pub fn of(graph: &Graph, library: &BlockLibrary) -> Self {
        let count = graph.nodes.len();
        let wires: Vec<Vec<Wire>> = (0..count).map(|node| wires_of(graph, node, library)).collect();
        let groups = strong_components(
            count,
            wires.iter().enumerate().flat_map(|(from, wires)| wires.iter().map(move |wire| (from, wire.to))),
        );
        let is_cycle = |group: &&Vec<usize>| group.len() > 1 || wires[group[0]].iter().any(|wire| wire.to == group[0]);
        let mut flow = Self {
            start: graph.start.as_ref().and_then(|start| graph.nodes.get_index_of(start)),
            order: groups.iter().rev().flatten().copied().collect(),
            cycles: groups.iter().filter(is_cycle).cloned().collect(),
            wires,
            reachable: vec![false; count],
            within: vec![None; count],
            depth: vec![0; count],
            astride: Vec::new(),
        };
        let mut seen = vec![false; count];
        if let Some(start) = flow.start {
            flow.astride = flow.spread(start, &mut seen);
            flow.reachable.clone_from(&seen);
        }
        // Loose blocks are drawn inside their loops too.
        for node in flow.order.clone() {
            if !seen[node] {
                flow.spread(node, &mut seen);
            }
        }
        flow
    }

    /// The passes around a node, from the innermost outwards.
    pub fn passes_around(&self, node: usize) -> impl Iterator<Item = Pass> {
        std::iter::successors(self.within[node], |pass| self.within[pass.looper])
    }

    /// Places all that `root` leads to, and returns the nodes for which two ways disagree.
    fn spread(&mut self, root: usize, seen: &mut [bool]) -> Vec<usize> {
        let mut astride = Vec::new();
        let mut waiting = VecDeque::from([root]);
        seen[root] = true;
        while let Some(from) = waiting.pop_front() {
            for wire in &self.wires[from] {
                let within = match wire.exit {
                    Some(exit) if wire.begins_pass => Some(Pass { looper: from, exit }),
                    _ => self.within[from],
                };
                if !std::mem::replace(&mut seen[wire.to], true) {
                    self.within[wire.to] = within;
                    self.depth[wire.to] = self.depth[from] + usize::from(wire.begins_pass);
                    waiting.push_back(wire.to);
                } else if self.within[wire.to] != within {
                    astride.push(wire.to);
                }
            }
        }
        astride.sort_unstable();
        astride.dedup();
        astride
    }
}

fn wires_of(graph: &Graph, node: usize, library: &BlockLibrary) -> Vec<Wire> {
    let node = &graph.nodes[node];
    let block = library.get(&node.block);
    let wire = |(exit, target): (&String, &String)| {
        Some(Wire {
            exit: block.and_then(|block| block.exit_index(exit)),
            to: graph.nodes.get_index_of(target)?,
            begins_pass: block.is_some_and(|block| block.begins_pass(exit)),
        })
    };
    let mut wires: Vec<Wire> = node.exits.iter().filter_map(wire).collect();
    wires.sort_by_key(|wire| wire.exit);
    wires
}

/// Groups of nodes that reach one another, each after all groups that it leads to.
/// Kosaraju's algorithm does not recurse, so a long chain cannot overflow the stack.
pub fn strong_components(count: usize, edges: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    let mut graph = DiGraph::<(), ()>::new();
    for _ in 0..count {
        graph.add_node(());
    }
    graph.extend_with_edges(edges.map(|(from, to)| (NodeIndex::new(from), NodeIndex::new(to))));
    let sorted = |group: Vec<NodeIndex>| {
        let mut group: Vec<usize> = group.into_iter().map(NodeIndex::index).collect();
        group.sort_unstable();
        group
    };
    kosaraju_scc(&graph).into_iter().map(sorted).collect()
}
