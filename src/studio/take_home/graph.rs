//! A strategy's graph, or as much of it as can be read on paper.

use indexmap::IndexSet;

use crate::arena::report::graph_picture;
use crate::base::scene::{Placement, Rect, Scene, Size};
use crate::engine::diagram;
use crate::engine::strategy::Graph;
use crate::engine::strategy::check::{Checked, Lookup};

/// At this scale, a block's words are about five points high.
const READABLE: f32 = 0.33;
const MOST_BLOCKS: usize = 60;
/// From here on, it is worth trying each number of blocks.
const FEW_BLOCKS: usize = 25;

pub struct PrintedGraph {
    pub picture: (Scene, Rect),
    /// How many of the main graph's blocks it shows, unless it shows all.
    pub only_first: Option<usize>,
}

impl PrintedGraph {
    /// As the team laid it out, or else tidied, or else its beginning. It is to be read in one of the `rooms`.
    pub fn of(strategy: &Checked, rooms: [Size; 2]) -> Self {
        let document = strategy.document();
        let library = Lookup::default().library(&strategy.source);
        let mut graph = document.main.with_values(&document.knobs);
        let all = graph.nodes.len();
        let mut picture = graph_picture(&graph, &library);
        let mut count = all.min(MOST_BLOCKS);
        while count > 0 && rooms.iter().all(|room| scale(picture.1, *room) < READABLE) {
            keep_beginning(&mut graph, count);
            diagram::tidy(&mut graph, &library);
            picture = graph_picture(&graph, &library);
            count = if count > FEW_BLOCKS { count * 3 / 4 } else { count - 1 };
        }
        Self { picture, only_first: Some(graph.nodes.len()).filter(|shown| *shown < all) }
    }
}

pub fn scale(graph: Rect, room: Size) -> f32 {
    Placement::fitting(graph, room, 0.0..=1.0).scale
}

/// The `count` blocks that are nearest to the start.
fn keep_beginning(graph: &mut Graph, count: usize) {
    if graph.nodes.len() <= count {
        return;
    }
    let mut kept: IndexSet<String> = graph.start.iter().cloned().collect();
    for place in 0..count {
        let Some(node) = kept.get_index(place).and_then(|id| graph.nodes.get(id)) else { break };
        kept.extend(node.exits.values().cloned());
    }
    kept.truncate(count);
    graph.nodes.retain(|id, _| kept.contains(id));
    for node in graph.nodes.values_mut() {
        node.exits.retain(|_, target| kept.contains(target));
    }
}
