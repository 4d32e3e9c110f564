//! One step of a debrief, in the reader's language.

use super::charts::Content;

#[derive(Clone)]
pub struct Exhibit {
    /// Its topic, in a word or two.
    pub title: String,
    /// What the figures say.
    pub headline: String,
    /// How to read the chart, and what it is made from.
    pub caption: String,
    pub content: Content,
}

/// Sentences as one paragraph. A `None` is left out.
pub fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
