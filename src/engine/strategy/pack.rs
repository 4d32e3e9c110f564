//! Copies what a strategy uses into its own file, so that it means the same in any folder.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::check::{Found, Lookup};
use super::declaration::{Body, Kind};
use super::document::{Document, Graph, free_name};
use super::source::{Origin, Source};
use crate::base::problem::{Problem, Result};
use crate::base::text::text;
use crate::base::{limits, number, paths};

/// The strategy with every sub-strategy as a part, and every home-made block inside.
pub fn pack(source: &Arc<Source>) -> Result<Document> {
    Ok(packer_after(source)?.packed)
}

/// The parts that [`pack`] makes of bundled strategies, by their keys.
pub fn bundled_parts(source: &Arc<Source>) -> Result<Vec<(String, Graph)>> {
    let Packer { packed, keys, .. } = packer_after(source)?;
    let bundled = keys.into_iter().filter(|((origin, _), _)| matches!(origin, Origin::Bundled(_)));
    Ok(bundled.filter_map(|(_, key)| Some((key.clone(), packed.parts.get(&key)?.clone()))).collect())
}

fn packer_after(source: &Arc<Source>) -> Result<Packer> {
    let mut packer = Packer {
        root: source.clone(),
        packed: (*source.document).clone(),
        lookup: Lookup::default(),
        keys: HashMap::new(),
        waiting: VecDeque::new(),
    };
    for (part, _) in source.document.graphs() {
        packer.waiting.push_back((source.clone(), part.map(str::to_owned), part.map(str::to_owned)));
    }
    while let Some((from, part, key)) = packer.waiting.pop_front() {
        let graph = packer.rewritten(&from, part.as_deref())?;
        if let Some(place) = packer.packed.graph_mut(key.as_deref()) {
            *place = graph;
        }
    }
    Ok(packer)
}

/// Whether [`pack`] would copy from another strategy's file, which it does even for a block that is not wired.
pub fn uses_other_files(source: &Arc<Source>) -> bool {
    let mut lookup = Lookup::default();
    let library = lookup.library(source);
    for node in source.document.graphs().flat_map(|(_, graph)| graph.nodes.values()) {
        let parameter = library.get(&node.block).and_then(|block| block.strategy_parameter());
        if let Some(name) = parameter.and_then(|parameter| parameter.typed_in(node))
            && let Some(Found::Other(Origin::File(_))) = lookup.find(source, name)
        {
            return true;
        }
    }
    false
}

struct Packer {
    root: Arc<Source>,
    packed: Document,
    lookup: Lookup,
    /// The part that each graph from elsewhere has become.
    keys: HashMap<(Origin, Option<String>), String>,
    /// Graphs still to copy: from where, which of its graphs, and to which key.
    waiting: VecDeque<(Arc<Source>, Option<String>, Option<String>)>,
}

impl Packer {
    fn rewritten(&mut self, from: &Arc<Source>, part: Option<&str>) -> Result<Graph> {
        let mut graph = from.document.graph(part).cloned().unwrap_or_default();
        let library = self.lookup.library(from);
        if !Arc::ptr_eq(from, &self.root) {
            let reads =
                graph.nodes.values().filter_map(|node| library.get(&node.block)).any(|block| block.reads_knowledge());
            graph.knowledge = reads.then(|| from.document.knowledge_of(&graph));
        }
        for node in graph.nodes.values_mut() {
            let Some(block) = library.get(&node.block) else { continue };
            if let Body::Script { home_made: Some(file), .. } = &block.body {
                let is_taken = |name: &str| self.packed.blocks.get(name).is_some_and(|other| other != file);
                node.block = free_name(&node.block, is_taken);
                self.packed.blocks.insert(node.block.clone(), file.clone());
            }
            for parameter in &block.parameters {
                let Some(value) = node.with.get_mut(&parameter.name) else { continue };
                let knob = value.trim().strip_prefix('$').and_then(|name| from.document.knobs.get(name));
                match (&parameter.kind, knob) {
                    (Kind::Strategy, _) => *value = self.key_for(from, value)?,
                    (Kind::Number | Kind::Whole { .. }, Some(knob)) if !Arc::ptr_eq(from, &self.root) => {
                        *value = number::exact(knob.value)
                    }
                    _ => {}
                }
            }
        }
        Ok(graph)
    }

    fn key_for(&mut self, user: &Arc<Source>, name: &str) -> Result<String> {
        let fault = |message| Problem::error(&user.label(), None, message);
        let (origin, part) =
            match self.lookup.find(user, name).ok_or_else(|| fault(text!("missing-strategy", name = name)))? {
                Found::Part(_) if Arc::ptr_eq(user, &self.root) => return Ok(name.to_owned()),
                Found::Part(_) => (user.origin.clone(), Some(name.to_owned())),
                Found::Other(origin) => (origin, None),
            };
        if let Some(key) = self.keys.get(&(origin.identity(), part.clone())) {
            return Ok(key.clone());
        }
        if self.packed.parts.len() > limits::BLOCKS {
            return Err(fault(text!("too-many-blocks", limit = limits::BLOCKS)).into());
        }
        let source = if part.is_some() { user.clone() } else { Lookup::load(&origin)? };
        let key = free_name(&paths::safe_stem(name), |key| self.packed.parts.contains_key(key));
        self.packed.parts.insert(key.clone(), Graph::default());
        self.keys.insert((origin.identity(), part.clone()), key.clone());
        self.waiting.push_back((source, part, Some(key.clone())));
        Ok(key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::storage::Location;
    use crate::engine::strategy::to_yaml;
    use crate::games::catalog;
    use crate::testing::{adding, file};

    #[test]
    fn a_packed_strategy_plays_the_same_in_any_folder() {
        let home = Location::in_memory();
        let away = home.with_file_name("away");
        file(&home, "blocks/bonus.yaml", "exits: [next]\nscript: |\n  let more = column;\n  score += more;\n");
        let helper = "knobs: {care: {value: 3}}\nstart: a\nnodes:\n  a: {block: use-strategy, with: {strategy: inner, weight: $care}}
parts:\n  inner: {start: a, nodes: {a: {block: bonus, exits: {next: b}}, b: {block: use-strategy, with: {strategy: chaos-ai}}}}";
        file(&home, "helper.yaml", helper);
        let own = "knobs: {care: {value: 2}}\nstart: a\nnodes:\n  a: {block: use-strategy, with: {strategy: helper, weight: $care}}
parts:\n  inner: {start: a, nodes: {a: {block: veto}}}";
        let original = Arc::new(Source::load(&file(&home, "own.yaml", own)).unwrap());

        file(&away, "chaos-ai.yaml", &adding(1));
        file(&away, "blocks/bonus.yaml", "exits: [next]\nscript: score = 0;");
        let packed = pack(&original).unwrap();
        let handed_in = Arc::new(Source::load(&file(&away, "team.yaml", &to_yaml(&packed))).unwrap());
        assert_eq!(*handed_in.document, packed);

        let (game, seed) = (catalog::default_game(), crate::base::chance::Seed(0));
        let moves = game.rules.read_moves("4453145").unwrap();
        let scores = |source| game.players.rate(&catalog::check(source).into_checked().unwrap(), &moves, seed).unwrap();
        assert_eq!(scores(handed_in), scores(original.clone()));
        assert_eq!(scores(original)[0].score, Some(2.0 * 3.0 * (1.0 + 50.0)));
    }
}
