//! The words of a game's author, and those of its file.

use crate::base::text::Text;

/// The author's words, in the order of `Language::ALL`. Words in one language stand for both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words(pub [String; 2]);

impl Words {
    pub const LONGEST_NAME: usize = 60;
    pub const LONGEST_ABOUT: usize = 400;

    pub fn same(words: &str) -> Self {
        Self([words.to_owned(), words.to_owned()])
    }

    pub fn text(&self) -> Option<Text> {
        (!self.0[0].is_empty()).then(|| Text::verbatim(self.0.clone()))
    }
}

/// What a file writes for the value.
pub fn word_for<T: PartialEq>(words: &[(&'static str, T)], value: T) -> &'static str {
    words.iter().find(|(_, named)| *named == value).map_or("", |(word, _)| word)
}
