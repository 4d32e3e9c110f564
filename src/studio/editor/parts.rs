//! The names of a document's sub-strategies, and the nodes that use them.

use indexmap::IndexSet;

use super::context::all_graphs;
use crate::base::text::{Text, printable, text};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Document, Graph};

/// In any script this fits into a key of a file, with room for the number that a copy gets.
const LONGEST_NAME: usize = 60;

/// The names of the sub-strategies that a graph uses, to read or to change.
pub fn uses<'a>(graph: &'a mut Graph, library: &BlockLibrary) -> Vec<&'a mut String> {
    let mut names = Vec::new();
    for node in graph.nodes.values_mut() {
        if let Some(parameter) = library.get(&node.block).and_then(|block| block.strategy_parameter()) {
            names.extend(node.with.get_mut(&parameter.name));
        }
    }
    names
}

pub fn all_uses<'a>(document: &'a mut Document, library: &BlockLibrary) -> Vec<&'a mut String> {
    all_graphs(document).flat_map(|graph| uses(graph, library)).collect()
}

/// The keys that a new part cannot have: a part of that name would capture existing uses.
pub fn taken_keys(document: &mut Document, library: &BlockLibrary) -> IndexSet<String> {
    let mut keys: IndexSet<String> = document.parts.keys().cloned().collect();
    keys.extend(all_uses(document, library).into_iter().map(|name| name.clone()));
    keys
}

/// Its uses follow. Returns the new key.
pub fn rename(document: &mut Document, library: &BlockLibrary, from: &str, to: &str) -> Result<String, Text> {
    let to = printable(to).trim().to_owned();
    if to.is_empty() {
        return Err(text!("name-needed"));
    }
    if to.chars().count() > LONGEST_NAME {
        return Err(text!("name-too-long-to-keep", limit = LONGEST_NAME));
    }
    if to != from && taken_keys(document, library).contains(&to) {
        return Err(text!("name-taken", name = &to));
    }
    let (index, _, part) =
        document.parts.shift_remove_full(from).ok_or_else(|| text!("missing-strategy", name = from))?;
    document.parts.shift_insert(index, to.clone(), part);
    for name in all_uses(document, library) {
        if name == from {
            name.clone_from(&to);
        }
    }
    Ok(to)
}

pub fn delete(document: &mut Document, library: &BlockLibrary, key: &str) -> Result<(), Text> {
    document.parts.shift_remove(key);
    if all_uses(document, library).into_iter().any(|name| name == key) {
        return Err(text!("part-in-use", name = key));
    }
    Ok(())
}
