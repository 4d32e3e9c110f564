//! What a report is made of.

use super::figure::Figure;
use crate::base::face::Face;
use crate::base::text::say;

/// A figure of more players could not be read.
pub const MOST_IN_FIGURE: usize = 32;

pub struct Section {
    pub title: String,
    pub parts: Vec<Part>,
}

pub enum Part {
    /// How to read what is next to it.
    Caption(String),
    Finding(String),
    Warning(String),
    Table(Table),
    Figure(Box<dyn Figure>),
}

pub struct Table {
    pub head: Vec<String>,
    /// The columns that hold words. The others hold numbers, and stand to the right.
    pub word_columns: &'static [usize],
    pub rows: Vec<Vec<String>>,
    /// For each row, or for none. They stand before the first words.
    pub faces: Vec<Face>,
}

impl Table {
    /// The one that is about the entrant of this name.
    pub fn row_of(&self, name: &str) -> Option<usize> {
        let column = *self.word_columns.first()?;
        self.rows.iter().position(|row| row.get(column).is_some_and(|cell| cell == name))
    }
}

/// Says that a figure leaves players out, if it does.
pub fn note_on_cut(shown: usize, all: usize) -> Option<Part> {
    (shown < all).then(|| Part::Caption(say!("only-the-best", shown = shown, all = all)))
}
