//! Finds where a firm's run can end before anything has chosen for it, so that it chooses at random.

use super::{CheckedBlock, CheckedGraph};
use crate::strategy::declaration::Category;

/// The unwired exits of the first graph at which that happens. `order` has each graph after those that it uses.
pub fn open_exits<'a>(graphs: &'a [CheckedGraph], order: &[usize]) -> Vec<(&'a CheckedBlock, &'a str)> {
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
    let mut is_reached: Vec<bool> = (0..graphs[0].blocks.len()).map(|index| index == 0).collect();
    let mut open = Vec::new();
    for (index, block) in graphs[0].blocks.iter().enumerate() {
        if !is_reached[index] || chooses[0][index] {
            continue;
        }
        for (exit, target) in ways_on(block) {
            match target {
                Some(target) => is_reached[target] = true,
                None if !sorts_choices(block) => open.push((block, exit)),
                None => {}
            }
        }
    }
    open
}

fn always_chooses(block: &CheckedBlock, graph: usize, chooses: &[Vec<bool>]) -> bool {
    let leads_to_choice = |target: Option<usize>| target.is_some_and(|target| chooses[graph][target]);
    let declaration = &block.declaration;
    let chooses_itself = match block.uses {
        _ if block.exits.is_empty() => return false,
        Some(used) => chooses[used].first() == Some(&true),
        None => declaration.can_score(),
    };
    let mut exits = declaration.exits.iter().zip(&block.exits);
    if chooses_itself || exits.any(|(exit, target)| declaration.begins_pass(exit) && leads_to_choice(*target)) {
        true
    } else if sorts_choices(block) {
        ways_on(block).any(|(_, target)| leads_to_choice(target))
    } else {
        ways_on(block).all(|(_, target)| leads_to_choice(target))
    }
}

/// Its answer differs from one price to the next, so an unwired exit only leaves some prices behind.
fn sorts_choices(block: &CheckedBlock) -> bool {
    block.declaration.name == "margin" || (block.declaration.name == "chance" && !block.is_tossed_once)
}

fn ways_on(block: &CheckedBlock) -> impl Iterator<Item = (&str, Option<usize>)> {
    let exits = block.declaration.exits.iter().zip(&block.exits);
    exits
        .filter(|(exit, _)| *exit != "error" && !block.declaration.begins_pass(exit))
        .map(|(exit, target)| (exit.as_str(), *target))
}
