//! The keys by which a host's gestures name graphs, blocks and exits.

use std::collections::HashMap;

use super::trail::TrailEntry;
use crate::base::chance::Seed;
use crate::engine::diagram::Port;
use crate::engine::strategy::{Graph, Source};
use crate::studio::view::Key;

#[derive(Debug)]
pub struct Keys {
    strategy: Seed,
    /// How often a block of each name has left the canvas. The next one gets its name, but must not get its key.
    departures: HashMap<String, u64>,
}

impl Keys {
    pub fn of(source: &Source) -> Self {
        let strategy = Seed(0).with_text(&source.label()).with_text(&source.document.name);
        Self { strategy, departures: HashMap::new() }
    }

    pub fn follow(&mut self, before: &Graph, after: &Graph) {
        for (id, node) in &before.nodes {
            if after.nodes.get(id).is_none_or(|now| now.block != node.block) {
                *self.departures.entry(id.clone()).or_default() += 1;
            }
        }
    }

    pub fn graph(&self, trail: &[TrailEntry]) -> Key {
        trail.iter().fold(self.strategy, |seed, entry| seed.with_text(&entry.title())).into()
    }

    pub fn block(&self, id: &str) -> Key {
        self.seed_of(id).into()
    }

    /// The start's is also that of its card.
    pub fn port(&self, port: &Port) -> Key {
        match port {
            Port::Start => Seed(0).with(0).into(),
            Port::Exit { node, exit } => self.seed_of(node).with_text(exit).into(),
        }
    }

    fn seed_of(&self, id: &str) -> Seed {
        Seed(0).with_text(id).with(self.departures.get(id).copied().unwrap_or(0))
    }
}
