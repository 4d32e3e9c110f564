//! The groups of the palette.

use crate::base::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Decide,
    Market,
    Score,
    Board,
    Turn,
    Imagine,
    Flow,
    Memory,
    /// Hoyle's Advisors, and all else that reads what a strategy has learned.
    Learned,
    /// Scripts: the bundled ones, and all that are home-made.
    Extra,
}

impl Category {
    pub const ALL: [Self; 10] = [
        Self::Decide,
        Self::Market,
        Self::Score,
        Self::Board,
        Self::Turn,
        Self::Imagine,
        Self::Flow,
        Self::Memory,
        Self::Learned,
        Self::Extra,
    ];

    /// Also its folder under `blocks/`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Decide => "decide",
            Self::Market => "market",
            Self::Score => "score",
            Self::Board => "board",
            Self::Turn => "turn",
            Self::Imagine => "imagine",
            Self::Flow => "flow",
            Self::Memory => "memory",
            Self::Learned => "learned",
            Self::Extra => "extra",
        }
    }

    /// Its place in the palette's hues. The business games' two take those of categories that these games do without.
    pub fn hue(self) -> usize {
        match self {
            Self::Score => 0,
            Self::Board | Self::Market => 1,
            Self::Turn | Self::Learned => 2,
            Self::Imagine | Self::Decide => 3,
            Self::Flow => 4,
            Self::Memory => 5,
            Self::Extra => 6,
        }
    }

    pub fn title(self) -> Text {
        Text::new(format!("category-{}", self.name()))
    }
}
