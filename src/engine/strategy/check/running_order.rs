//! Puts a graph's blocks into the order in which they run.

use super::checked::CheckedBlock;
use crate::engine::strategy::Graph;
use crate::engine::strategy::flow::{Flow, Pass};

/// Keeps the blocks that can run, each before those that it leads to, and renumbers their links.
/// A wire to a block that is switched off leads on to where that block's onward exit does.
pub fn in_running_order(mut blocks: Vec<Option<CheckedBlock>>, graph: &Graph, flow: &Flow) -> Vec<CheckedBlock> {
    let mut stands_for: Vec<Option<usize>> = vec![None; blocks.len()];
    for &node in flow.order.iter().rev() {
        let Some(block) = &mut blocks[node] else { continue };
        for target in &mut block.exits {
            *target = target.and_then(|target| stands_for[target]);
        }
        let onwards = || block.exits[block.declaration.exit_index(block.declaration.onward_exit()?)?];
        stands_for[node] = if graph.nodes[node].is_off { onwards() } else { Some(node) };
    }
    let mut is_reached = vec![false; blocks.len()];
    if let Some(start) = flow.start.and_then(|start| stands_for[start]) {
        is_reached[start] = true;
    }
    let mut kept = Vec::new();
    let mut places = vec![None; blocks.len()];
    for &node in &flow.order {
        if !is_reached[node] {
            continue;
        }
        let Some(block) = blocks[node].take() else { continue };
        for &target in block.exits.iter().flatten() {
            is_reached[target] = true;
        }
        places[node] = Some(kept.len());
        kept.push(block);
    }
    for block in &mut kept {
        for target in &mut block.exits {
            *target = target.and_then(|target| places[target]);
        }
        block.within = block.within.and_then(|pass| Some(Pass { looper: places[pass.looper]?, ..pass }));
    }
    kept
}
