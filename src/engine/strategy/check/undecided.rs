//! Finds where a firm's run can end before anything has chosen for it, so that it chooses at random.

use std::sync::Arc;

use super::checked::{CheckedBlock, CheckedGraph};
use crate::engine::strategy::declaration::Category;

pub struct OpenExit {
    pub graph: usize,
    pub block: usize,
    pub exit: usize,
}

/// The unwired exits at which that happens, in the first graph or its parts. `order` has each graph after those that it uses.
pub fn open_exits(graphs: &[CheckedGraph], order: &[usize]) -> Vec<OpenExit> {
    let is_business = |block: &CheckedBlock| matches!(block.declaration.category, Category::Decide | Category::Market);
    if !graphs.iter().flat_map(|graph| &graph.blocks).any(is_business) {
        return Vec::new();
    }
    // For each block of each graph: whether every way on from there chooses.
    let mut chooses: Vec<Vec<bool>> = graphs.iter().map(|graph| vec![false; graph.blocks.len()]).collect();
    for &graph in order {
        for (index, block) in graphs[graph].blocks.iter().enumerate().rev() {
            chooses[graph][index] = always_chooses(block, graph, &chooses);
        }
    }
    // The blocks that a run reaches with nothing chosen, and nothing to come once their graph ends.
    let mut is_reached: Vec<Vec<bool>> = graphs.iter().map(|graph| vec![false; graph.blocks.len()]).collect();
    if let Some(start) = is_reached[0].first_mut() {
        *start = true;
    }
    let is_own_part =
        |used: &usize| Arc::ptr_eq(&graphs[*used].source, &graphs[0].source) && !graphs[*used].blocks.is_empty();
    let mut open = Vec::new();
    for &graph in order.iter().rev() {
        for (index, block) in graphs[graph].blocks.iter().enumerate() {
            if !is_reached[graph][index] || chooses[graph][index] {
                continue;
            }
            for exit in ways_on(block) {
                match (block.exits[exit], block.uses.filter(is_own_part)) {
                    (Some(target), _) => is_reached[graph][target] = true,
                    (None, Some(part)) => is_reached[part][0] = true,
                    (None, None) => open.push(OpenExit { graph, block: index, exit }),
                }
            }
        }
    }
    open
}

fn always_chooses(block: &CheckedBlock, graph: usize, chooses: &[Vec<bool>]) -> bool {
    let leads_to_choice = |exit: usize| block.exits[exit].is_some_and(|target| chooses[graph][target]);
    let declaration = &block.declaration;
    let chooses_itself = match declaration.name.as_str() {
        _ if let Some(used) = block.uses => chooses[used].first() == Some(&true),
        // These treat all prices alike.
        "change-score" | "recall" => false,
        // These tell one price from another, so an unwired exit only leaves some behind.
        "margin" | "this-price" | "this-quantity" => block.exits.iter().any(Option::is_some),
        "chance" => !block.is_tossed_once && block.exits.iter().any(Option::is_some),
        _ => declaration.can_score(),
    };
    let mut passes = (0..block.exits.len()).filter(|exit| declaration.begins_pass(&declaration.exits[*exit]));
    chooses_itself || passes.any(leads_to_choice) || ways_on(block).all(leads_to_choice)
}

fn ways_on(block: &CheckedBlock) -> impl Iterator<Item = usize> {
    let declaration = &block.declaration;
    (0..block.exits.len())
        .filter(|exit| declaration.exits[*exit] != "error" && !declaration.begins_pass(&declaration.exits[*exit]))
}
