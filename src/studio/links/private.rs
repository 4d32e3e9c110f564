//! Which strategies are shared only after a warning.

use std::collections::HashSet;
use std::sync::Arc;

use crate::base::storage::PRIVATE_MARK;
use crate::engine::strategy::check::{Found, Lookup};
use crate::engine::strategy::{Document, Node, Source, free_name};

/// Whether it, or a strategy that it uses, is marked as private.
pub fn is_private(source: &Arc<Source>) -> bool {
    let mut lookup = Lookup::default();
    let mut seen = HashSet::new();
    let mut waiting = vec![source.clone()];
    while let Some(source) = waiting.pop() {
        if source.is_marked_private() || has_mark_as_note(&source.document) {
            return true;
        }
        let library = lookup.library(&source);
        for node in source.document.graphs().flat_map(|(_, graph)| graph.nodes.values()) {
            let parameter = library.get(&node.block).and_then(|block| block.strategy_parameter());
            if let Some(name) = parameter.and_then(|parameter| parameter.typed_in(node))
                && let Some(Found::Other(origin)) = lookup.find(&source, name)
                && seen.insert(origin.identity())
            {
                waiting.extend(Lookup::load(&origin));
            }
        }
    }
    false
}

/// Opening a file turns its comments into notes, so a copy has the mark in this form.
fn has_mark_as_note(document: &Document) -> bool {
    let notes = document.main.nodes.values().filter(|node| node.block == "note");
    notes.filter_map(|note| note.with.get("text")).any(|words| format!("# {words}").starts_with(PRIVATE_MARK))
}

/// Its document, with a note for the mark that a copy would lose.
pub fn marked_copy(source: &Arc<Source>) -> Arc<Document> {
    let mut copy = source.document.clone();
    if is_private(source) && !has_mark_as_note(&copy) {
        let words = PRIVATE_MARK.trim_start_matches("# ").to_owned();
        let note = Node { block: "note".to_owned(), with: [("text".to_owned(), words)].into(), ..Node::default() };
        let nodes = &mut Arc::make_mut(&mut copy).main.nodes;
        nodes.insert(free_name("note", |id| nodes.contains_key(id)), note);
    }
    copy
}
