//! Opening sub-strategies and blocks' bodies, and coming back.

use std::sync::Arc;

use indexmap::IndexMap;

use super::gesture::Gesture;
use super::state::Editor;
use super::trail::TrailEntry;
use crate::base::teams;
use crate::base::text::{Text, text};
use crate::engine::strategy::check::{CheckedGraph, Found, Lookup};
use crate::engine::strategy::declaration::Body;
use crate::engine::strategy::{Origin, Place, Source};
use crate::games::catalog;

impl Editor {
    pub(super) fn go_to(&mut self, trail: Vec<TrailEntry>) {
        if trail != self.state.trail {
            self.state.trail = trail;
            self.select([]);
            self.gesture = Gesture::default();
            self.camera.fit();
            self.redraw();
        }
    }

    /// Goes back to where the trail was `length` long.
    pub fn go_back_to(&mut self, length: usize) {
        self.go_to(self.trail().iter().take(length).cloned().collect());
    }

    pub fn open_part(&mut self, key: &str) {
        self.go_to(vec![TrailEntry::own(key)]);
    }

    /// Shows the place that a problem points at.
    pub fn show_place(&mut self, place: &Place) {
        match &place.part {
            Some(key) => self.open_part(key),
            None => self.go_back_to(0),
        }
        self.select(place.node.clone());
        self.reveal_selection();
    }

    /// Opens the graph behind a node, if there is one.
    pub fn open_node(&mut self, id: &str) {
        match self.graph_behind(id) {
            Ok(Some(entry)) => self.go_to([self.trail(), &[entry]].concat()),
            Ok(None) => {}
            Err(cause) => self.notice = Some(cause),
        }
    }

    /// The graph that a node on the canvas runs.
    fn graph_behind(&self, id: &str) -> Result<Option<TrailEntry>, Text> {
        let Some(node) = self.shown.nodes.get(id) else { return Ok(None) };
        let Some(block) = self.library().get(&node.block) else { return Ok(None) };
        if let Body::Graph(body) = &block.body {
            return Ok(Some(TrailEntry::foreign(body.clone(), None)));
        }
        let Some(name) = block.strategy_parameter().and_then(|parameter| parameter.typed_in(node)) else {
            return Ok(None);
        };
        let here = self.trail().last();
        let user = here.and_then(TrailEntry::foreign_source).cloned().unwrap_or_else(|| self.source());
        let found = Lookup::default().find(&user, name).ok_or_else(|| text!("missing-strategy", name = name))?;
        Ok(Some(match (found, here) {
            (Found::Part(_), Some(here)) => here.sibling(name),
            (Found::Part(_), None) => TrailEntry::own(name),
            (Found::Other(origin), _) => {
                TrailEntry::foreign(Lookup::load(&origin).map_err(|problem| problem.message)?, None)
            }
        }))
    }

    /// For a graph of the checked strategy. Its main graph has none.
    pub(super) fn entry_for(&self, graph: &CheckedGraph) -> Option<TrailEntry> {
        match self.foreign_origin(graph) {
            Some(_) => Some(TrailEntry::foreign(graph.source.clone(), graph.part.clone())),
            None => graph.part.as_deref().map(TrailEntry::own),
        }
    }

    /// `None` for a graph of the edited document.
    pub(super) fn foreign_origin<'g>(&self, graph: &'g CheckedGraph) -> Option<&'g Origin> {
        let origin = &graph.source.origin;
        let is_own = self.report.checked.as_ref().is_some_and(|strategy| strategy.source.origin == *origin);
        if is_own { None } else { Some(origin) }
    }

    /// `None` while the canvas shows the edited document.
    pub(super) fn shown_origin(&self) -> Option<&Origin> {
        self.trail().last()?.origin()
    }

    /// Whether a graph of the checked strategy is the one on the canvas.
    pub(super) fn is_showing(&self, graph: &CheckedGraph) -> bool {
        self.shown_origin() == self.foreign_origin(graph) && self.shown_part() == graph.part.as_deref()
    }

    /// The names that `use-strategy` can take here: parts, files beside the strategy or in its workshop, bundled ones.
    /// A file's or a bundled one's comes with the name of the strategy in it.
    pub fn usable_strategies(&self) -> Vec<(String, Option<String>)> {
        let parts = self.document().parts.keys().filter(|key| Some(key.as_str()) != self.shown_part());
        let mut names: IndexMap<String, Option<String>> = parts.map(|key| (key.clone(), None)).collect();
        for folder in [self.folder().clone()].into_iter().chain(teams::workshop_above(self.folder())) {
            for file in catalog::strategy_files(&folder).unwrap_or_default() {
                let is_own_file = matches!(self.origin(), Origin::File(own) if *own == file);
                if !is_own_file
                    && let Ok(source) = Source::load(&file)
                    && self.can_use(&source)
                {
                    names.entry(file.stem()).or_insert(Some(source.document.name.clone()));
                }
            }
        }
        for source in catalog::ladder(&self.game).filter(|source| self.can_use(source)) {
            names.entry(source.label()).or_insert(Some(source.document.name.clone()));
        }
        names.into_iter().collect()
    }

    fn can_use(&self, source: &Source) -> bool {
        let rules = self.rules();
        if !catalog::plays(source, &self.game) || rules.forbid.contains(&source.label()) {
            return false;
        }
        if rules.forbid.is_empty() {
            return true;
        }
        catalog::check(Arc::new(source.clone())).checked.is_none_or(|strategy| rules.admit(&strategy).is_ok())
    }
}
