//! Edits that make, rename and remove sub-strategies.

use std::sync::Arc;

use super::edit::{Context, Ids, Outcome};
use super::{clipboard, wiring};
use crate::base::spelling::canonical;
use crate::base::text::{Text, printable, say, text};
use crate::engine::diagram::Port;
use crate::engine::strategy::declaration::{BlockLibrary, Category};
use crate::engine::strategy::flow::Flow;
use crate::engine::strategy::{self, Document, Graph, Node, Source, free_name};

/// In any script this fits into a key of a file, with room for the number that a copy gets.
const LONGEST_PART_NAME: usize = 60;

/// The names of the sub-strategies that a graph uses, to read or to change.
pub fn uses<'a>(graph: &'a mut Graph, library: &BlockLibrary) -> impl Iterator<Item = &'a mut String> {
    let named = |node: &'a mut Node| node.with.get_mut(&library.get(&node.block)?.strategy_parameter()?.name);
    graph.nodes.values_mut().filter_map(named).collect::<Vec<_>>().into_iter()
}

pub fn all_uses<'a>(document: &'a mut Document, library: &BlockLibrary) -> impl Iterator<Item = &'a mut String> {
    [&mut document.main].into_iter().chain(document.parts.values_mut()).flat_map(|graph| uses(graph, library))
}

/// The keys that a new part cannot have: a part of that name would capture existing uses.
pub fn taken_keys(document: &mut Document, library: &BlockLibrary) -> Ids {
    let keys: Ids = document.parts.keys().cloned().collect();
    all_uses(document, library).map(|name| name.clone()).chain(keys).collect()
}

/// Moves the nodes into a new part, and puts one `use-strategy` in their place.
pub fn group(document: &mut Document, context: &Context<'_>, ids: &Ids) -> Result<Outcome, Text> {
    let taken = taken_keys(document, context.library);
    let key = free_name(&canonical(&say!("new-part")), |key| taken.contains(key));
    let graph = context.graph(document)?;
    let is_inside = |port: &Port| port.node().is_some_and(|id| ids.contains(id));
    let (incoming, outgoing): (Vec<_>, Vec<_>) = wiring::wires(graph)
        .into_iter()
        .filter(|(port, to)| is_inside(port) != ids.contains(to))
        .partition(|(_, to)| ids.contains(to));
    let mut part = clipboard::cut_out(graph, context.library, ids);
    let flow = Flow::of(&part, context.library);
    let runs = |node: usize| {
        flow.reachable[node] || context.library.get(&part.nodes[node].block).is_some_and(|block| block.is_comment)
    };
    let entry = part
        .start
        .clone()
        .filter(|entry| incoming.iter().all(|(_, to)| to == entry) && (0..part.nodes.len()).all(runs));
    let entry = entry.ok_or_else(|| text!("group-needs-one-entry"))?;
    let leaves_a_pass = |port: &Port| match port {
        Port::Exit { node, exit } => part.nodes.get_full(node).is_some_and(|(index, _, node)| {
            flow.within[index].is_some()
                || context.library.get(&node.block).is_some_and(|block| block.begins_pass(exit))
        }),
        Port::Start => false,
    };
    if outgoing.iter().any(|(port, to)| *to != outgoing[0].1 || leaves_a_pass(port)) {
        return Err(text!("group-needs-one-exit"));
    }
    if lacks_its_loop(&part, &flow, context.library) {
        return Err(text!("group-needs-loop"));
    }
    let may_differ =
        may_play_differently(&part, context.library, graph.start.as_ref() == Some(&entry), !outgoing.is_empty());

    graph.nodes.retain(|id, _| !ids.contains(id));
    let id = wiring::add(graph, context.library, "use-strategy", Some(Default::default()), None)?;
    let user = wiring::node(graph, &id)?;
    user.with.insert("strategy".to_owned(), key.clone());
    user.at = part.nodes[&entry].at;
    user.exits.extend(outgoing.first().map(|(_, to)| ("next".to_owned(), to.clone())));
    incoming.iter().for_each(|(port, _)| wiring::set_target(graph, port, Some(id.clone())));
    part.start = Some(entry);
    document.parts.insert(key, part);
    Ok(Outcome { notice: may_differ.then(|| text!("group-may-differ")), ..Outcome::selecting([id]) })
}

fn lacks_its_loop(part: &Graph, flow: &Flow, library: &BlockLibrary) -> bool {
    part.nodes.values().enumerate().any(|(index, node)| {
        let parameters = library.get(&node.block).into_iter().flat_map(|block| &block.parameters);
        let mut loops =
            parameters.filter_map(|parameter| parameter.only_inside.get(&canonical(parameter.typed_in(node)?)));
        loops.any(|looper| !flow.passes_around(index).any(|pass| part.nodes[pass.looper].block == *looper))
    })
}

/// A sub-strategy counts from 0 on a copy, and the way goes on after it however it ended.
fn may_play_differently(part: &Graph, library: &BlockLibrary, is_first: bool, is_followed: bool) -> bool {
    part.nodes.values().any(|node| {
        let Some(block) = library.get(&node.block) else { return false };
        let replaces_score =
            node.block == "sudden-death" || node.with.get("how").is_some_and(|how| how == "set" || how == "multiply");
        let branches = block.exits.iter().filter(|exit| *exit != "error" && !block.begins_pass(exit)).count() > 1;
        (!is_first && replaces_score)
            || (is_followed && branches)
            || [Category::Memory, Category::Extra].contains(&block.category)
    })
}

pub fn adopt(document: &mut Document, context: &Context<'_>, id: &str) -> Result<(), Text> {
    let mut user = wiring::node(context.graph(document)?, id)?.clone();
    user.exits.clear();
    let alone = Document {
        main: Graph { nodes: [(id.to_owned(), user)].into(), ..Graph::default() },
        ..Document::new("", &document.game)
    };
    let packed = strategy::pack(&Arc::new(Source::new(context.source.origin.clone(), Arc::new(alone))));
    let mut fragment = packed.map_err(|error| error.problems[0].message.clone())?;
    clipboard::merge_parts(document, context.library, &mut fragment);
    let name = fragment.main.nodes[0].with.get("strategy").cloned().unwrap_or_default();
    wiring::node(context.graph(document)?, id)?.with.insert("strategy".to_owned(), name);
    Ok(())
}

/// Its uses follow. Returns the new key.
pub fn rename(document: &mut Document, library: &BlockLibrary, from: &str, to: &str) -> Result<String, Text> {
    let to = printable(to).trim().to_owned();
    if to.is_empty() {
        return Err(text!("name-needed"));
    }
    if to.chars().count() > LONGEST_PART_NAME {
        return Err(text!("name-too-long-to-keep", limit = LONGEST_PART_NAME));
    }
    if to != from && taken_keys(document, library).contains(&to) {
        return Err(text!("name-taken", name = &to));
    }
    let (index, _, part) =
        document.parts.shift_remove_full(from).ok_or_else(|| text!("missing-strategy", name = from))?;
    document.parts.shift_insert(index, to.clone(), part);
    all_uses(document, library).filter(|name| *name == from).for_each(|name| name.clone_from(&to));
    Ok(to)
}

pub fn delete_part(document: &mut Document, library: &BlockLibrary, key: &str) -> Result<(), Text> {
    document.parts.shift_remove(key);
    if all_uses(document, library).any(|name| name == key) { Err(text!("part-in-use", name = key)) } else { Ok(()) }
}
