//! How pieces come, go and are taken. Each `WORDS` has what a file writes.

use super::area::{Area, Region};
use super::direction::Directions;

/// A kind of piece has a look and a name. Only a game's rules give it a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Token,
    King,
    Tower,
    Star,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Token, Self::King, Self::Tower, Self::Star];
    pub const WORDS: [(&str, Self); 4] =
        [("token", Self::Token), ("king", Self::King), ("tower", Self::Tower), ("star", Self::Star)];
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveRule {
    pub way: Way,
    /// `None` moves any kind, and adds a token.
    pub piece: Option<Kind>,
    /// Where the piece may arrive.
    pub onto: Area,
    /// Not for adding a piece.
    pub directions: Directions,
    /// Not for adding a piece.
    pub capture: Capture,
    /// A hop may go on with further hops, in the same direction.
    pub again: bool,
}

impl MoveRule {
    pub fn new(way: Way) -> Self {
        let onto = Area::of(Region::Everywhere);
        Self { way, piece: None, onto, directions: Directions::ALL, capture: Capture::Never, again: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// A new piece, on an empty cell.
    Place,
    /// A new piece, on the lowest empty cell of a column.
    Drop,
    /// To a neighbouring cell.
    Step,
    /// Any distance over empty cells.
    Slide,
    /// Over a neighbouring piece, to the empty cell behind it.
    Hop,
}

impl Way {
    pub const WORDS: [(&str, Self); 5] = [
        ("place", Self::Place),
        ("drop", Self::Drop),
        ("step", Self::Step),
        ("slide", Self::Slide),
        ("hop", Self::Hop),
    ];

    pub fn adds_piece(self) -> bool {
        matches!(self, Self::Place | Self::Drop)
    }
}

/// Of the opponent's piece that a step or slide lands on, or that a hop passes over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    Never,
    May,
    Must,
}

impl Capture {
    pub const WORDS: [(&str, Self); 3] = [("never", Self::Never), ("may", Self::May), ("must", Self::Must)];
}

/// What a piece does to the opponent's pieces where it arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Taking {
    pub effect: Effect,
    pub victims: Victims,
    /// In which it encloses or touches. For a group: in which pieces hang together and can breathe.
    pub directions: Directions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Capture,
    Flip,
}

impl Effect {
    pub const WORDS: [(&str, Self); 2] = [("capture", Self::Capture), ("flip", Self::Flip)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victims {
    /// An unbroken row between the piece and another of the mover's.
    EnclosedRow,
    /// Such a row of just one.
    EnclosedPiece,
    /// Such a row of just two.
    EnclosedPair,
    /// A group that touches the piece, and no empty cell.
    SurroundedGroup,
    Neighbours,
}

impl Victims {
    pub const WORDS: [(&str, Self); 5] = [
        ("enclosed-row", Self::EnclosedRow),
        ("enclosed-piece", Self::EnclosedPiece),
        ("enclosed-pair", Self::EnclosedPair),
        ("surrounded-group", Self::SurroundedGroup),
        ("neighbours", Self::Neighbours),
    ];

    pub fn usual_directions(self) -> Directions {
        if self == Self::SurroundedGroup { Directions::STRAIGHT } else { Directions::ALL }
    }
}

/// Whether a move must capture or flip something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forcing {
    Never,
    IfPossible,
    Always,
}

impl Forcing {
    pub const WORDS: [(&str, Self); 3] =
        [("never", Self::Never), ("if-possible", Self::IfPossible), ("always", Self::Always)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    Never,
    WhenStuck,
    /// Two passes in a row stop play.
    Always,
}

impl Passing {
    pub const WORDS: [(&str, Self); 3] =
        [("never", Self::Never), ("when-stuck", Self::WhenStuck), ("always", Self::Always)];
}
