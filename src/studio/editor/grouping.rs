//! Edits that make sub-strategies.

use std::sync::Arc;

use super::context::{Context, Ids, Outcome, USE_STRATEGY};
use super::{clipboard, parts, wiring};
use crate::base::scene::Point;
use crate::base::spelling::canonical;
use crate::base::text::{Text, say, text};
use crate::engine::diagram::Port;
use crate::engine::strategy::declaration::{BlockLibrary, Category};
use crate::engine::strategy::flow::Flow;
use crate::engine::strategy::{self, Document, Graph, Source, free_name};

/// Moves the nodes into a new part, and puts one `use-strategy` in their place.
pub fn group(document: &mut Document, context: &Context<'_>, ids: &Ids) -> Result<Outcome, Text> {
    let library = context.library;
    let taken = parts::taken_keys(document, library);
    let key = free_name(&canonical(&say!("new-part")), |key| taken.contains(key));
    let graph = context.graph(document)?;
    let is_inside = |port: &Port| port.node().is_some_and(|id| ids.contains(id));
    let (incoming, outgoing): (Vec<_>, Vec<_>) = wiring::wires(graph)
        .into_iter()
        .filter(|(port, to)| is_inside(port) != ids.contains(to))
        .partition(|(_, to)| ids.contains(to));
    let part = clipboard::cut_out(graph, library, ids);
    let flow = Flow::of(&part, library);
    let entry = match &part.start {
        Some(entry) if incoming.iter().all(|(_, to)| to == entry) && is_connected(&part, &flow, library) => entry,
        _ => return Err(text!("group-needs-one-entry")),
    };
    let follower = outgoing.first().map(|(_, to)| to);
    if outgoing.iter().any(|(port, to)| Some(to) != follower || is_in_a_pass(port, &part, &flow, library)) {
        return Err(text!("group-needs-one-exit"));
    }
    if lacks_its_loop(&part, &flow, library) {
        return Err(text!("group-needs-loop"));
    }
    let may_differ = may_play_differently(&part, library, graph.start.as_ref() == Some(entry), follower.is_some());

    graph.nodes.retain(|id, _| !ids.contains(id));
    let id = wiring::add(graph, library, context.block(USE_STRATEGY)?.node(), Some(Point::default()), None)?;
    let user = &mut graph.nodes[&id];
    user.with.insert("strategy".to_owned(), key.clone());
    user.at = part.nodes[entry].at;
    if let Some(follower) = follower {
        user.exits.insert("next".to_owned(), follower.clone());
    }
    for (port, _) in &incoming {
        wiring::set_target(graph, port, Some(id.clone()));
    }
    document.parts.insert(key, part);
    let notice = may_differ.then(|| text!("group-may-differ"));
    Ok(Outcome { selection: Some(Ids::from([id])), notice, renamed_part: None })
}

/// Whether its start leads to every node but the notes.
fn is_connected(part: &Graph, flow: &Flow, library: &BlockLibrary) -> bool {
    let mut nodes = part.nodes.values().zip(&flow.reachable);
    nodes.all(|(node, is_reachable)| *is_reachable || library.get(&node.block).is_some_and(|block| block.is_comment))
}

/// Whether a wire from this port would run inside one of the part's loops.
fn is_in_a_pass(port: &Port, part: &Graph, flow: &Flow, library: &BlockLibrary) -> bool {
    let Port::Exit { node, exit } = port else { return false };
    let Some((index, _, node)) = part.nodes.get_full(node) else { return false };
    flow.within[index].is_some() || library.get(&node.block).is_some_and(|block| block.begins_pass(exit))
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

/// Copies the strategy that a node uses into a part, and lets the node use that.
pub fn adopt(document: &mut Document, context: &Context<'_>, id: &str) -> Result<(), Text> {
    let mut user = context.node(document, id)?.clone();
    user.exits.clear();
    let alone = Document {
        main: Graph { nodes: [(id.to_owned(), user)].into(), ..Graph::default() },
        ..Document::new("", &document.game)
    };
    let packed = strategy::pack(&Arc::new(Source::new(context.source.origin.clone(), Arc::new(alone))));
    let mut fragment = packed.map_err(|error| error.problems[0].message.clone())?;
    clipboard::merge_parts(document, context.library, &mut fragment);
    let name = fragment.main.nodes[0].with.get("strategy").cloned().unwrap_or_default();
    context.node(document, id)?.with.insert("strategy".to_owned(), name);
    Ok(())
}
