//! Says in a few words how one version of a document differs from the one before.

use crate::base::number;
use crate::base::text::say;
use crate::engine::strategy::declaration::{BlockLibrary, Roles};
use crate::engine::strategy::{Document, Node};

pub fn in_words(before: &Document, after: &Document, library: &BlockLibrary) -> String {
    let sentence = |node: &Node| {
        library.get(&node.block).map_or_else(|| node.block.clone(), |block| block.sentence(node, Roles::Plain))
    };
    let beside = |one: &Document, other: &Document| -> Vec<(Node, Option<Node>)> {
        let nodes = one.graphs().flat_map(|(part, graph)| graph.nodes.iter().map(move |(id, node)| (part, id, node)));
        nodes
            .map(|(part, id, node)| (node.clone(), other.graph(part).and_then(|graph| graph.nodes.get(id).cloned())))
            .collect()
    };
    let altered = |(now, was): (Node, Option<Node>)| match was {
        None => Some(say!("change-added", block = sentence(&now))),
        Some(was) if now.is_off && !was.is_off => Some(say!("change-off", block = sentence(&now))),
        Some(was) if was.is_off && !now.is_off => Some(say!("change-on", block = sentence(&now))),
        Some(was) => (was.with != now.with).then(|| sentence(&now)),
    };
    let removed = beside(before, after)
        .into_iter()
        .filter(|(_, now)| now.is_none())
        .map(|(was, _)| say!("change-removed", block = sentence(&was)));
    let turned = after.knobs.iter().filter_map(|(name, knob)| {
        let was = before.knobs.get(name).filter(|was| was.value != knob.value)?;
        Some(say!("knob-change", name = name, before = number::show(was.value), after = number::show(knob.value)))
    });
    match &beside(after, before).into_iter().filter_map(altered).chain(removed).chain(turned).collect::<Vec<_>>()[..] {
        [] => say!("change-wires"),
        [only] => only.clone(),
        many if many.len() > 4 => say!("change-many"),
        [first, rest @ ..] => format!("{first}, {}", say!("and-more", count = rest.len())),
    }
}
