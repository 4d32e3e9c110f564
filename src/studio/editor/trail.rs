//! The graphs that have been opened on the way from the main one to the one on the canvas.

use std::sync::Arc;

use crate::base::text::printable;
use crate::engine::strategy::check::Lookup;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::engine::strategy::{Document, Graph, Origin, Source};

/// One graph: of the edited document, or of a foreign one, which can only be looked at.
#[derive(Clone, Debug)]
pub struct TrailEntry {
    foreign: Option<(Arc<Source>, Arc<BlockLibrary>)>,
    pub part: Option<String>,
}

impl PartialEq for TrailEntry {
    fn eq(&self, other: &Self) -> bool {
        self.origin() == other.origin() && self.part == other.part
    }
}

impl TrailEntry {
    pub(super) fn own(part: &str) -> Self {
        Self { foreign: None, part: Some(part.to_owned()) }
    }

    pub(super) fn foreign(source: Arc<Source>, part: Option<String>) -> Self {
        let library = Lookup::default().library(&source);
        Self { foreign: Some((source, library)), part }
    }

    /// A part of the same document.
    pub(super) fn sibling(&self, part: &str) -> Self {
        Self { foreign: self.foreign.clone(), part: Some(part.to_owned()) }
    }

    pub fn is_foreign(&self) -> bool {
        self.foreign.is_some()
    }

    /// `None` for the edited document.
    pub fn origin(&self) -> Option<&Origin> {
        self.foreign_source().map(|source| &source.origin)
    }

    pub(super) fn foreign_source(&self) -> Option<&Arc<Source>> {
        self.foreign.as_ref().map(|(source, _)| source)
    }

    pub(super) fn foreign_library(&self) -> Option<&Arc<BlockLibrary>> {
        self.foreign.as_ref().map(|(_, library)| library)
    }

    pub(super) fn document<'a>(&'a self, edited: &'a Document) -> &'a Document {
        self.foreign_source().map_or(edited, |source| &source.document)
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
