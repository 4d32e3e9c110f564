//! Shows the edits that someone else makes to the same strategy.

use super::state::Build;
use crate::engine::strategy::Document;

impl Build {
    pub fn take_in(&mut self, document: Document) {
        let before = self.in_fields();
        self.editor.take_in(document);
        // What was typed here would hide the new value.
        if self.in_fields() != before {
            self.typing = None;
        }
    }

    /// All that the panel's fields may be showing.
    fn in_fields(&self) -> impl PartialEq + use<> {
        let Document { name, about, author, knobs, .. } = &**self.editor.document();
        let node = self.editor.selected_node().map(|(_, node)| (node.with.clone(), node.label.clone()));
        (name.clone(), about.clone(), author.clone(), knobs.clone(), node)
    }
}
