//! Copy and paste. A clipping is the text of a strategy file, so it travels between windows.

use std::collections::HashMap;

use super::context::{Context, Ids};
use super::{parts, wiring};
use crate::base::scene::{Point, Rect, point};
use crate::base::text::{Text, text};
use crate::engine::diagram::{self, Diagram};
use crate::engine::strategy::declaration::{BlockLibrary, Body};
use crate::engine::strategy::flow::Flow;
use crate::engine::strategy::{Document, Graph, Origin, Source, free_name};

/// The nodes and the wires between them. Its start is the first of them to run.
pub fn cut_out(graph: &Graph, library: &BlockLibrary, ids: &Ids) -> Graph {
    let mut piece = Graph { nodes: graph.nodes.clone(), ..Graph::default() };
    piece.nodes.retain(|id, _| ids.contains(id));
    for node in piece.nodes.values_mut() {
        node.exits.retain(|_, to| ids.contains(to));
    }
    let runs = |node: &usize| library.get(&piece.nodes[*node].block).is_none_or(|block| !block.is_comment);
    let first = Flow::of(&piece, library).order.into_iter().find(runs);
    piece.start = first.and_then(|node| piece.nodes.get_index(node)).map(|(id, _)| id.clone());
    piece
}

/// The nodes, with the parts, knobs and home-made blocks that they need.
pub fn copy(document: &Document, graph: &Graph, library: &BlockLibrary, ids: &Ids) -> Document {
    let mut fragment = Document { main: cut_out(graph, library, ids), ..Document::new(&document.name, &document.game) };
    let mut waiting = vec![fragment.main.clone()];
    while let Some(mut graph) = waiting.pop() {
        for node in graph.nodes.values() {
            let knobs = node.with.values().filter_map(|value| document.knobs.get_key_value(value.strip_prefix('$')?));
            fragment.knobs.extend(knobs.map(|(name, knob)| (name.clone(), *knob)));
            if let Some(Body::Script { home_made: Some(file), .. }) = library.get(&node.block).map(|block| &block.body)
            {
                fragment.blocks.insert(node.block.clone(), file.clone());
            }
        }
        for name in parts::uses(&mut graph, library) {
            if let Some(part) = document.parts.get(name)
                && !fragment.parts.contains_key(name)
            {
                fragment.parts.insert(name.clone(), part.clone());
                waiting.push(part.clone());
            }
        }
    }
    fragment
}

pub fn read(clipping: &str) -> Result<Document, Text> {
    match Source::parse(Origin::Bundled(String::new()), clipping) {
        Ok(source) if source.problems.is_empty() && !source.document.main.nodes.is_empty() => {
            Ok((*source.document).clone())
        }
        _ => Err(text!("nothing-to-paste")),
    }
}

/// Returns the new nodes' keys.
pub fn paste(document: &mut Document, context: &Context<'_>, mut fragment: Document, at: Point) -> Result<Ids, Text> {
    merge_parts(document, context.library, &mut fragment);
    let mut piece = fragment.main;
    diagram::place_missing(&mut piece, context.library);
    let extent =
        Diagram::of(&piece, context.library).cards.iter().map(|card| card.area).reduce(Rect::union).unwrap_or_default();
    let all: Ids = piece.nodes.keys().cloned().collect();
    wiring::shift(&mut piece, &all, wiring::position(at - point(extent.centre().x, extent.y)));

    let graph = context.graph(document)?;
    let mut keys: HashMap<String, String> = HashMap::new();
    for (id, node) in &piece.nodes {
        let key = free_name(id, |key| graph.nodes.contains_key(key));
        graph.nodes.insert(key.clone(), node.clone());
        keys.insert(id.clone(), key);
    }
    for key in keys.values() {
        let exits = &mut graph.nodes[key].exits;
        exits.retain(|_, to| keys.contains_key(to));
        for to in exits.values_mut() {
            *to = keys[to].clone();
        }
    }
    if graph.start.is_none() {
        graph.start = piece.start.and_then(|start| keys.get(&start).cloned());
    }
    Ok(all.iter().map(|id| keys[id].clone()).collect())
}

/// Brings over all but the fragment's main graph, whose uses follow any part that gets a new key.
pub fn merge_parts(document: &mut Document, library: &BlockLibrary, fragment: &mut Document) {
    for part in fragment.parts.values_mut() {
        diagram::place_missing(part, library);
    }
    // Parts use one another, so they are the document's own only if all of them are.
    let are_own = fragment.parts.iter().all(|(key, part)| document.parts.get(key) == Some(part));
    if !are_own {
        move_parts(document, library, fragment);
    }
    for (name, knob) in &fragment.knobs {
        document.knobs.entry(name.clone()).or_insert(*knob);
    }
    for (name, file) in std::mem::take(&mut fragment.blocks) {
        if library.get(&name).is_none() {
            document.blocks.insert(name, file);
        }
    }
}

fn move_parts(document: &mut Document, library: &BlockLibrary, fragment: &mut Document) {
    let mut taken = parts::taken_keys(document, library);
    let mut new_keys: HashMap<String, String> = HashMap::new();
    for key in fragment.parts.keys() {
        let new = free_name(key, |key| taken.contains(key));
        taken.insert(new.clone());
        new_keys.insert(key.clone(), new);
    }
    for name in parts::all_uses(fragment, library) {
        if let Some(new) = new_keys.get(name) {
            name.clone_from(new);
        }
    }
    for (key, part) in std::mem::take(&mut fragment.parts) {
        document.parts.insert(new_keys[&key].clone(), part);
    }
}
