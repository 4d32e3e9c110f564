//! Stars, which reward a solution with few blocks.

use crate::engine::strategy::Document;

/// The most blocks that a solution may have for three stars, and for two. Any other gets one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StarLimits {
    pub three: usize,
    pub two: usize,
}

impl StarLimits {
    pub(super) fn set_by(solution: &Document) -> Self {
        let three = count_blocks(solution);
        Self { three, two: three + (three / 4).max(2) }
    }

    pub fn stars_for(self, blocks: usize) -> u8 {
        1 + u8::from(blocks <= self.two) + u8::from(blocks <= self.three)
    }
}

/// Notes and blocks that are switched off cost no star.
pub fn count_blocks(document: &Document) -> usize {
    let nodes = document.graphs().flat_map(|(_, graph)| graph.nodes.values());
    nodes.filter(|node| !node.is_off && node.block != "note").count()
}
