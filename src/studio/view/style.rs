//! The few sizes and colours that a screen can ask for.

use crate::base::scene::{Color, Palette};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    /// As much as the content needs. A group that holds something that fills, fills too.
    Fit,
    Fill,
    /// So many shares of the room that is left. `Fill` is one.
    Shares(u16),
    Points(f32),
}

impl From<f32> for Length {
    fn from(points: f32) -> Self {
        Self::Points(points)
    }
}

/// Room between things, or around them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gap {
    Zero,
    Hair,
    Tight,
    Snug,
    Normal,
    Wide,
    Vast,
}

impl Gap {
    pub const fn points(self) -> f32 {
        match self {
            Self::Zero => 0.0,
            Self::Hair => 2.0,
            Self::Tight => 4.0,
            Self::Snug => 6.0,
            Self::Normal => 8.0,
            Self::Wide => 14.0,
            Self::Vast => 22.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Start,
    Centre,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TypeSize {
    Tiny,
    Small,
    Body,
    Heading,
    Title,
    /// To be read from the back of a room.
    Huge,
}

impl TypeSize {
    pub const fn points(self) -> f32 {
        match self {
            Self::Tiny => 11.0,
            Self::Small => 12.5,
            Self::Body => 14.0,
            Self::Heading => 16.0,
            Self::Title => 22.0,
            Self::Huge => 38.0,
        }
    }
}

/// A colour by its meaning, for either palette.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Muted,
    Accent,
    Good,
    Warning,
    Bad,
}

impl Tint {
    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Muted => palette.muted,
            Self::Accent => palette.accent,
            Self::Good => palette.good,
            Self::Warning => palette.warning,
            Self::Bad => palette.bad,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Good,
    Tip,
    Warning,
    Bad,
}

impl Mood {
    pub fn tint(self) -> Tint {
        match self {
            Self::Good => Tint::Good,
            Self::Tip => Tint::Accent,
            Self::Warning => Tint::Warning,
            Self::Bad => Tint::Bad,
        }
    }
}
