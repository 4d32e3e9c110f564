//! Brings two people's changes to one document together, block by block and field by field.

use indexmap::IndexMap;

use crate::engine::strategy::{Document, Graph, Node, Pin, free_name};

pub struct Merged {
    pub document: Document,
    /// Both changed the same thing, or one built on what the other took away.
    pub has_conflict: bool,
}

/// `current`, with the changes that lead from `base` to `wanted`. In a conflict `current` wins.
pub fn merge(base: &Document, current: &Document, wanted: &Document) -> Merged {
    let mut merger = Merger { has_conflict: false };
    let document = Document {
        name: merger.value(&base.name, &current.name, &wanted.name),
        game: merger.value(&base.game, &current.game, &wanted.game),
        game_rules: merger.value(&base.game_rules, &current.game_rules, &wanted.game_rules),
        about: merger.value(&base.about, &current.about, &wanted.about),
        author: merger.value(&base.author, &current.author, &wanted.author),
        mascot: merger.value(&base.mascot, &current.mascot, &wanted.mascot),
        color: merger.value(&base.color, &current.color, &wanted.color),
        no_move: merger.value(&base.no_move, &current.no_move, &wanted.no_move),
        knobs: merger.values(&base.knobs, &current.knobs, &wanted.knobs),
        main: merger.graph(&base.main, &current.main, &wanted.main),
        parts: merger.map([&base.parts, &current.parts, &wanted.parts], Merger::graph, Graph::eq),
        pins: pins(&base.pins, &current.pins, &wanted.pins),
        blocks: merger.values(&base.blocks, &current.blocks, &wanted.blocks),
    };
    Merged { document, has_conflict: merger.has_conflict }
}

struct Merger {
    has_conflict: bool,
}

type Map<T> = IndexMap<String, T>;

impl Merger {
    fn value<T: Clone + PartialEq>(&mut self, base: &T, current: &T, wanted: &T) -> T {
        if current == base {
            return wanted.clone();
        }
        self.has_conflict |= wanted != base && wanted != current;
        current.clone()
    }

    fn values<T: Clone + PartialEq>(&mut self, base: &Map<T>, current: &Map<T>, wanted: &Map<T>) -> Map<T> {
        self.map([base, current, wanted], Self::value, T::eq)
    }

    /// An entry is removed only if it `is_alike` on the other side.
    fn map<T: Clone>(
        &mut self,
        [base, current, wanted]: [&Map<T>; 3],
        merge_entry: fn(&mut Self, &T, &T, &T) -> T,
        is_alike: fn(&T, &T) -> bool,
    ) -> Map<T> {
        let mut merged = Map::new();
        for (key, now) in current {
            let entry = match (base.get(key), wanted.get(key)) {
                (Some(before), Some(wish)) => merge_entry(self, before, now, wish),
                (Some(before), None) if is_alike(before, now) => continue,
                (None, None) => now.clone(),
                (Some(other), None) | (None, Some(other)) => {
                    self.has_conflict |= !is_alike(other, now);
                    now.clone()
                }
            };
            merged.insert(key.clone(), entry);
        }
        for (key, wish) in wanted.iter().filter(|(key, _)| !current.contains_key(*key)) {
            match base.get(key) {
                Some(before) => self.has_conflict |= !is_alike(before, wish),
                None => drop(merged.insert(key.clone(), wish.clone())),
            }
        }
        merged
    }

    fn graph(&mut self, base: &Graph, current: &Graph, wanted: &Graph) -> Graph {
        let wanted = &with_free_ids(base, current, wanted);
        let mut merged = Graph {
            start: self.value(&base.start, &current.start, &wanted.start),
            nodes: self.map([&base.nodes, &current.nodes, &wanted.nodes], Self::node, is_alike_but_for_place),
            knowledge: self.value(&base.knowledge, &current.knowledge, &wanted.knowledge),
        };
        self.mend_wires(&mut merged, current, wanted);
        merged
    }

    fn node(&mut self, base: &Node, current: &Node, wanted: &Node) -> Node {
        // A deleted block's id can go to another kind of block, and their fields must not mix.
        if base.block != current.block || base.block != wanted.block {
            return self.value(base, current, wanted);
        }
        Node {
            block: current.block.clone(),
            with: self.values(&base.with, &current.with, &wanted.with),
            exits: self.values(&base.exits, &current.exits, &wanted.exits),
            // Adding or tidying moves other blocks too, so a place is never a conflict.
            at: if current.at == base.at { wanted.at } else { current.at },
            label: self.value(&base.label, &current.label, &wanted.label),
            is_off: self.value(&base.is_off, &current.is_off, &wanted.is_off),
        }
    }

    /// For wires that one side has drawn to a block that the other has deleted.
    fn mend_wires(&mut self, merged: &mut Graph, current: &Graph, wanted: &Graph) {
        loop {
            let mut missing = wire_ends(merged).filter(|id| !merged.nodes.contains_key(*id));
            let Some((id, node)) = missing.find_map(|id| current.nodes.get_key_value(id)) else { break };
            drop(missing);
            merged.nodes.insert(id.clone(), node.clone());
            self.has_conflict = true;
        }
        for deleted in wanted.nodes.keys() {
            if !merged.nodes.contains_key(deleted) && wire_ends(merged).any(|id| id == deleted) {
                merged.start.take_if(|id| id == deleted);
                for node in merged.nodes.values_mut() {
                    node.exits.retain(|_, id| id != deleted);
                }
                self.has_conflict = true;
            }
        }
    }
}

fn wire_ends(graph: &Graph) -> impl Iterator<Item = &String> {
    graph.start.iter().chain(graph.nodes.values().flat_map(|node| node.exits.values()))
}

fn is_alike_but_for_place(one: &Node, other: &Node) -> bool {
    *one == Node { at: one.at, ..other.clone() }
}

/// Where both sides have added a block under one id, that of `wanted` gets another.
fn with_free_ids(base: &Graph, current: &Graph, wanted: &Graph) -> Graph {
    let mut renamed = wanted.clone();
    for (id, node) in &wanted.nodes {
        if base.nodes.contains_key(id) || current.nodes.get(id).is_none_or(|other| other == node) {
            continue;
        }
        let free = free_name(id, |id| [base, current, &renamed].iter().any(|graph| graph.nodes.contains_key(id)));
        if let Some(node) = renamed.nodes.shift_remove(id) {
            renamed.nodes.insert(free.clone(), node);
        }
        let exits = renamed.nodes.values_mut().flat_map(|node| node.exits.values_mut());
        for end in renamed.start.iter_mut().chain(exits).filter(|end| *end == id) {
            end.clone_from(&free);
        }
    }
    renamed
}

fn pins(base: &[Pin], current: &[Pin], wanted: &[Pin]) -> Vec<Pin> {
    if current == base {
        return wanted.to_vec();
    }
    let kept = current.iter().filter(|pin| wanted.contains(pin) || !base.contains(pin));
    let added = wanted.iter().filter(|pin| !base.contains(pin) && !current.contains(pin));
    kept.chain(added).cloned().collect()
}
