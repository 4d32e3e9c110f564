//! Edits within one graph: adding, wiring, inserting and deleting.

use std::collections::HashSet;

use super::context::Ids;
use super::placing;
use crate::base::scene::{Point, point};
use crate::base::text::{Text, text};
use crate::engine::diagram::{Card, Diagram, Port, ROW_GAP, WIDTH};
use crate::engine::strategy::declaration::{BlockLibrary, Parameter, Roles};
use crate::engine::strategy::{FARTHEST, Graph, Node, free_name};

pub fn target<'a>(graph: &'a Graph, port: &Port) -> Option<&'a String> {
    match port {
        Port::Start => graph.start.as_ref(),
        Port::Exit { node, exit } => graph.nodes.get(node)?.exits.get(exit),
    }
}

pub fn set_target(graph: &mut Graph, port: &Port, target: Option<String>) {
    match port {
        Port::Start => graph.start = target,
        Port::Exit { node, exit } => {
            let Some(node) = graph.nodes.get_mut(node) else { return };
            match target {
                Some(target) => node.exits.insert(exit.clone(), target),
                None => node.exits.shift_remove(exit),
            };
        }
    }
}

/// Every wire, as its port and its target.
pub fn wires(graph: &Graph) -> Vec<(Port, String)> {
    let exits = graph
        .nodes
        .iter()
        .flat_map(|(id, node)| node.exits.iter().map(|(exit, to)| (Port::exit(id, exit), to.clone())));
    graph.start.iter().map(|start| (Port::Start, start.clone())).chain(exits).collect()
}

pub fn has_wires(graph: &Graph, id: &str) -> bool {
    wires(graph).iter().any(|(port, to)| to == id || port.node() == Some(id))
}

fn is_note(node: &Node, library: &BlockLibrary) -> bool {
    library.get(&node.block).is_some_and(|block| block.is_comment)
}

pub fn connect(graph: &mut Graph, library: &BlockLibrary, from: &Port, to: &str) -> Result<(), Text> {
    let node = graph.nodes.get(to).ok_or_else(|| text!("unknown-node", name = to))?;
    if is_note(node, library) {
        return Err(text!("wire-to-note"));
    }
    // A block cannot follow a loop and be inside it too, so the loop's other wire to it gives way.
    if let Some(source) = from.node().and_then(|id| graph.nodes.get_mut(id))
        && library.get(&source.block).is_some_and(|block| !block.passes.is_empty())
    {
        source.exits.retain(|_, target| target != to);
    }
    set_target(graph, from, Some(to.to_owned()));
    Ok(())
}

/// Returns the new node's key. The first block of a graph becomes its start.
pub fn add(
    graph: &mut Graph,
    library: &BlockLibrary,
    mut new: Node,
    at: Option<Point>,
    after: Option<Port>,
) -> Result<String, Text> {
    let after = match after {
        _ if is_note(&new, library) => None,
        None if graph.start.is_none() => Some(Port::Start),
        after => after,
    };
    let id = free_name(&new.block, |id| graph.nodes.contains_key(id));
    let card = Card::new(&id, &new, library, Roles::Plain, true);
    let inlet = at.unwrap_or_else(|| place_for(graph, library, after.as_ref(), card.area.height));
    new.at = Some(position(inlet - point(WIDTH / 2.0, 0.0)));
    graph.nodes.insert(id.clone(), new);
    if let Some(port) = after {
        insert(graph, library, &port, &id)?;
    }
    Ok(id)
}

pub fn position(at: Point) -> [i32; 2] {
    [at.x, at.y].map(|coordinate| (coordinate.round() as i32).clamp(-FARTHEST, FARTHEST))
}

/// Under the port, or beside the graph. Blocks to its right give way if there is no other room.
fn place_for(graph: &mut Graph, library: &BlockLibrary, after: Option<&Port>, height: f32) -> Point {
    let mut diagram = Diagram::of(graph, library);
    let Some(port) = after else { return placing::beside(&diagram) };
    if let Some((ids, by)) = placing::in_the_way(&diagram, port) {
        shift(graph, &ids, [by, 0]);
        diagram = Diagram::of(graph, library);
    }
    let followers = target(graph, port).map(|follower| downstream(graph, follower)).unwrap_or_default();
    placing::under(&diagram, port, height, &followers)
}

/// Wires `port` to the node, and the node on to where that wire led before.
pub fn insert(graph: &mut Graph, library: &BlockLibrary, port: &Port, id: &str) -> Result<(), Text> {
    let follower = target(graph, port).cloned();
    connect(graph, library, port, id)?;
    let Some(follower) = follower else { return Ok(()) };
    let exits = library.get(&graph.nodes[id].block).map_or(&[][..], |block| &block.exits);
    let goes_inside =
        graph.nodes.get(&follower).is_some_and(|node| lacks_loop(graph, library, node, &graph.nodes[id].block));
    let onward = if goes_inside { None } else { exits.iter().find(|exit| ["next", "done"].contains(&exit.as_str())) };
    let exit = onward.or(exits.first()).ok_or_else(|| text!("refused-no-exit"))?;
    set_target(graph, &Port::exit(id, exit), Some(follower.clone()));
    make_room(graph, library, id, &follower);
    Ok(())
}

/// Whether the node needs a loop of this block around it, and the new one is the only one there is.
fn lacks_loop(graph: &Graph, library: &BlockLibrary, node: &Node, block: &str) -> bool {
    let needs_it = |parameter: &Parameter| {
        let choice = node.with.get(&parameter.name).or(parameter.default.as_ref());
        choice.and_then(|choice| parameter.only_inside.get(choice)).is_some_and(|needed| needed == block)
    };
    library.get(&node.block).is_some_and(|own| own.parameters.iter().any(needs_it))
        && graph.nodes.values().filter(|node| node.block == block).count() == 1
}

/// Moves `follower`, and all that it leads to, below the node that now comes before it.
fn make_room(graph: &mut Graph, library: &BlockLibrary, before: &str, follower: &str) {
    let diagram = Diagram::of(graph, library);
    let Some((above, below)) = diagram.card(before).zip(diagram.card(follower)) else { return };
    let lacking = above.area.bottom() + ROW_GAP - below.area.y;
    shift(graph, &downstream(graph, follower), [0, lacking.max(0.0) as i32]);
}

/// The node, and all that it leads to.
fn downstream(graph: &Graph, first: &str) -> Ids {
    let mut downstream = Ids::from([first.to_owned()]);
    let mut waiting = vec![first];
    while let Some(id) = waiting.pop() {
        let Some(node) = graph.nodes.get(id) else { continue };
        for next in node.exits.values() {
            if downstream.insert(next.clone()) {
                waiting.push(next);
            }
        }
    }
    downstream
}

pub fn shift(graph: &mut Graph, ids: &Ids, [right, down]: [i32; 2]) {
    let moved = |from: i32, by: i32| from.saturating_add(by).clamp(-FARTHEST, FARTHEST);
    for id in ids {
        if let Some(node) = graph.nodes.get_mut(id) {
            node.at = node.at.map(|[x, y]| [moved(x, right), moved(y, down)]);
        }
    }
}

pub fn delete(graph: &mut Graph, library: &BlockLibrary, ids: &Ids) {
    for (port, to) in wires(graph) {
        if ids.contains(&to) && port.node().is_none_or(|from| !ids.contains(from)) {
            let mut onwards =
                std::iter::successors(Some(&to), |id| successor(graph.nodes.get(*id)?, library)).take(ids.len() + 1);
            let survivor = onwards.find(|id| !ids.contains(*id)).filter(|id| Some(id.as_str()) != port.node()).cloned();
            set_target(graph, &port, survivor);
        }
    }
    graph.nodes.retain(|id, _| !ids.contains(id));
}

/// Where the way goes on without this node: its only follower, or else the one at its onward exit.
fn successor<'a>(node: &'a Node, library: &BlockLibrary) -> Option<&'a String> {
    let block = library.get(&node.block);
    let followers: HashSet<&String> = node.exits.values().collect();
    if followers.len() == 1 { followers.into_iter().next() } else { node.exits.get(block?.onward_exit()?) }
}
