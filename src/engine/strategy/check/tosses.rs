//! Which `chance` blocks are tossed once for the whole turn.
//!
//! A toss between two rules must fall the same way for every move, or half the moves would be rated by one rule and
//! half by the other. A toss that only hands out points or a veto is meant for each move: the same for all, it would do nothing.

use super::checked::CheckedBlock;

/// Where a wire leads, past the blocks that only hand out points.
#[derive(Clone, Copy, PartialEq)]
enum Landing {
    End,
    Veto,
    Rule(usize),
}

/// `blocks` are those of one graph, each before those that it leads to.
pub fn mark(blocks: &mut [CheckedBlock]) {
    let mut is_repeated = vec![false; blocks.len()];
    for (index, block) in blocks.iter().enumerate() {
        is_repeated[index] = block
            .within
            .is_some_and(|pass| is_repeated[pass.looper] || blocks[pass.looper].declaration.name != "in-turn");
    }
    let mut landings = vec![Landing::End; blocks.len()];
    for (index, block) in blocks.iter_mut().enumerate().rev() {
        let after = |exit: usize| block.exits[exit].map_or(Landing::End, |target| landings[target]);
        landings[index] = match block.declaration.name.as_str() {
            "veto" => Landing::Veto,
            "change-score" => after(0),
            "chance" => match (after(0), after(1)) {
                (yes, no) if yes == no => yes,
                (Landing::Veto, other) | (other, Landing::Veto) => other,
                _ => {
                    block.is_tossed_once = !is_repeated[index];
                    Landing::Rule(index)
                }
            },
            _ => Landing::Rule(index),
        };
    }
}
