//! Opening sub-strategies and blocks' bodies, and coming back.

use std::sync::Arc;

use super::Editor;
use crate::base::text::{Text, printable, text};
use crate::engine::strategy::check::{CheckedGraph, Found, Lookup};
use crate::engine::strategy::declaration::{BlockLibrary, Body};
use crate::engine::strategy::{Document, Graph, Origin, Place, Source};

/// One graph: of the edited document, or of another one, which can only be looked at.
#[derive(Clone, Debug)]
pub struct View {
    foreign: Option<(Arc<Source>, Arc<BlockLibrary>)>,
    pub part: Option<String>,
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        (self.origin(), &self.part) == (other.origin(), &other.part)
    }
}

impl View {
    fn own(part: &str) -> Self {
        Self { foreign: None, part: Some(part.to_owned()) }
    }

    fn foreign(source: Arc<Source>, part: Option<String>) -> Self {
        let library = Lookup::default().library(&source);
        Self { foreign: Some((source, library)), part }
    }

    pub fn is_foreign(&self) -> bool {
        self.foreign.is_some()
    }

    /// `None` for the edited document.
    pub fn origin(&self) -> Option<&Origin> {
        self.foreign.as_ref().map(|(source, _)| &source.origin)
    }

    pub(super) fn foreign_document(&self) -> Option<&Arc<Document>> {
        self.foreign.as_ref().map(|(source, _)| &source.document)
    }

    pub(super) fn foreign_library(&self) -> Option<&Arc<BlockLibrary>> {
        self.foreign.as_ref().map(|(_, library)| library)
    }

    pub(super) fn document<'a>(&'a self, edited: &'a Document) -> &'a Document {
        self.foreign.as_ref().map_or(edited, |(source, _)| &source.document)
    }

    pub(super) fn graph<'a>(&'a self, edited: &'a Document) -> Option<&'a Graph> {
        self.document(edited).graph(self.part.as_deref())
    }

    pub fn title(&self) -> String {
        match (&self.part, &self.foreign) {
            (Some(part), _) => printable(part),
            (None, Some((source, library))) => match &source.origin {
                Origin::Block(name) if let Some(block) = library.get(name) => block.title(),
                _ => source.document.name.clone(),
            },
            (None, None) => String::new(),
        }
    }
}

impl Editor {
    /// The graphs opened on the way from the main one to the one on the canvas.
    pub fn trail(&self) -> &[View] {
        &self.state.trail
    }

    pub fn is_read_only(&self) -> bool {
        self.state.trail.last().is_some_and(View::is_foreign)
    }

    pub(super) fn go_to(&mut self, trail: Vec<View>) {
        if trail != self.state.trail {
            self.state.trail = trail;
            self.select([]);
            self.gesture = Default::default();
            self.camera.fit();
            self.redraw();
        }
    }

    /// Goes back to where the trail was `length` long.
    pub fn go_back_to(&mut self, length: usize) {
        self.go_to(self.state.trail.iter().take(length).cloned().collect());
    }

    pub fn open_part(&mut self, key: &str) {
        self.go_to(vec![View::own(key)]);
    }

    /// Shows the place that a problem points at.
    pub fn show_place(&mut self, place: &Place) {
        self.go_to(place.part.iter().map(|part| View::own(part)).collect());
        self.select(place.node.clone());
        self.reveal_selection();
    }

    /// Opens the graph behind a node, if there is one.
    pub fn open_node(&mut self, id: &str) {
        match self.behind(id) {
            Ok(Some(view)) => self.go_to(self.state.trail.iter().cloned().chain([view]).collect()),
            Ok(None) => {}
            Err(cause) => self.notice = Some(cause),
        }
    }

    /// The graph that a node on the canvas runs.
    pub fn behind(&self, id: &str) -> Result<Option<View>, Text> {
        let Some((node, block)) =
            self.shown.nodes.get(id).and_then(|node| Some((node, self.library().get(&node.block)?)))
        else {
            return Ok(None);
        };
        if let Body::Graph(body) = &block.body {
            return Ok(Some(View::foreign(body.clone(), None)));
        }
        let Some(name) = block.strategy_parameter().and_then(|parameter| parameter.typed_in(node)) else {
            return Ok(None);
        };
        let foreign = self.state.trail.last().and_then(|view| view.foreign.clone());
        let user = foreign.as_ref().map_or_else(|| self.source(), |(source, _)| source.clone());
        Ok(Some(match Lookup::default().find(&user, name).ok_or_else(|| text!("missing-strategy", name = name))? {
            Found::Part(_) => View { foreign, part: Some(name.to_owned()) },
            Found::Other(origin) => View::foreign(Lookup::load(&origin).map_err(|problem| problem.message)?, None),
        }))
    }

    /// The view of a graph of the checked strategy. The main graph has none.
    pub(super) fn view_of(&self, graph: &CheckedGraph) -> Option<View> {
        match &graph.part {
            _ if !self.is_own(graph) => Some(View::foreign(graph.source.clone(), graph.part.clone())),
            part => part.as_deref().map(View::own),
        }
    }

    pub(super) fn is_own(&self, graph: &CheckedGraph) -> bool {
        self.report.checked.as_ref().is_some_and(|strategy| strategy.source.origin == graph.source.origin)
    }

    /// Whether a graph of the checked strategy is the one on the canvas.
    pub(super) fn is_showing(&self, graph: &CheckedGraph) -> bool {
        let view = self.state.trail.last();
        let origin = (!self.is_own(graph)).then_some(&graph.source.origin);
        (view.and_then(View::origin), view.and_then(|view| view.part.as_ref())) == (origin, graph.part.as_ref())
    }

    /// The names that `use-strategy` can take here: parts, files beside the strategy or in its workshop, bundled ones.
    pub fn usable_strategies(&self) -> Vec<String> {
        let own_file = match &self.opened.origin {
            Origin::File(path) => Some(path),
            _ => None,
        };
        let is_allowed = |source: &Source| {
            let strategy = crate::games::catalog::check(Arc::new(source.clone())).checked;
            !self.rules.forbid.contains(&source.label())
                && strategy.is_none_or(|strategy| self.rules.admit(&strategy).is_ok())
        };
        let plays = |source: &Source| {
            source.document.plays(self.game.name) && (self.rules.forbid.is_empty() || is_allowed(source))
        };
        let folders = [self.folder.clone()].into_iter().chain(crate::base::teams::workshop_above(&self.folder));
        let files = folders.flat_map(|folder| crate::games::catalog::strategy_files(&folder).unwrap_or_default());
        let files =
            files.filter(|path| Some(path) != own_file && Source::load(path).is_ok_and(|source| plays(&source)));
        let bundled =
            crate::games::catalog::ladder(&self.game).filter(|source| plays(source)).map(|source| source.label());
        let here = self.state.trail.last().and_then(|view| view.part.as_ref());
        let parts = self.state.document.parts.keys().filter(|key| Some(*key) != here).cloned();
        let names: indexmap::IndexSet<String> = parts.chain(files.map(|path| path.stem())).chain(bundled).collect();
        names.into_iter().collect()
    }
}
