//! Says in a few words how one version of a document differs from the one before.

use crate::base::number;
use crate::base::text::say;
use crate::engine::strategy::declaration::{BlockLibrary, Roles};
use crate::engine::strategy::{Document, Node};

pub fn in_words(before: &Document, after: &Document, library: &BlockLibrary) -> String {
    let sentence = |node: &Node| match library.get(&node.block) {
        Some(block) => block.sentence(node, Roles::Plain),
        None => node.block.clone(),
    };
    let mut changes = Vec::new();
    for (now, was) in counterparts(after, before) {
        match was {
            None => changes.push(say!("change-added", block = sentence(now))),
            Some(was) if now.is_off && !was.is_off => changes.push(say!("change-off", block = sentence(now))),
            Some(was) if was.is_off && !now.is_off => changes.push(say!("change-on", block = sentence(now))),
            Some(was) if was.with != now.with => changes.push(sentence(now)),
            Some(_) => {}
        }
    }
    for (was, now) in counterparts(before, after) {
        if now.is_none() {
            changes.push(say!("change-removed", block = sentence(was)));
        }
    }
    for (name, now) in &after.knobs {
        if let Some(was) = before.knobs.get(name)
            && was.value != now.value
        {
            let [was, now] = [was.value, now.value].map(number::show);
            changes.push(say!("knob-change", name = name, before = was, after = now));
        }
    }
    match &changes[..] {
        [] => say!("change-wires"),
        [only] => only.clone(),
        many if many.len() > 4 => say!("change-many"),
        [first, rest @ ..] => format!("{first}, {}", say!("and-more", count = rest.len())),
    }
}

/// Each node of `one`, with the node of `other` that has its place and key.
fn counterparts<'a>(one: &'a Document, other: &'a Document) -> Vec<(&'a Node, Option<&'a Node>)> {
    let mut pairs = Vec::new();
    for (part, graph) in one.graphs() {
        for (id, node) in &graph.nodes {
            pairs.push((node, other.graph(part).and_then(|graph| graph.nodes.get(id))));
        }
    }
    pairs
}
