//! How many boxes a board has.

use std::fmt;

use crate::base::text::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSize {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl BoardSize {
    /// The lines of a larger board would not fit into 64 bits.
    const MOST: usize = 5;
    pub const USUAL: Self = Self { rows: Self::MOST, columns: Self::MOST };

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::MOST).flat_map(|rows| (1..=Self::MOST).map(move |columns| Self { rows, columns }))
    }

    pub fn parse(typed: &str) -> Result<Self, Text> {
        let plain = typed.to_lowercase().replace(['×', '*'], "x").replace(' ', "");
        Self::all().find(|size| size.to_string() == plain).ok_or_else(|| text!("bad-board-size", size = typed))
    }

    pub fn title(self) -> String {
        format!("{} × {}", self.rows, self.columns)
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.rows, self.columns)
    }
}
