//! Where a rule stands in a rulebook, and the kinds of rule that can be added.

use crate::base::text::say;
use crate::games::defined::definition::{
    Area, Board, Condition, Fault, Region, Rulebook, Shape, Victims, Way, word_for,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum List {
    Moves,
    Takings,
    Endings,
}

impl List {
    pub const ALL: [Self; 3] = [Self::Moves, Self::Takings, Self::Endings];

    /// As a file and a [`Fault`] have it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Takings => "takes",
            Self::Endings => "ends",
        }
    }

    pub fn length(self, rules: &Rulebook) -> usize {
        match self {
            Self::Moves => rules.moves.len(),
            Self::Takings => rules.takings.len(),
            Self::Endings => rules.endings.len(),
        }
    }

    pub fn ideas(self) -> Vec<Idea> {
        match self {
            Self::Moves => Way::WORDS.map(|(_, way)| Idea::Move(way)).to_vec(),
            Self::Takings => Victims::WORDS.map(|(_, victims)| Idea::Take(victims)).to_vec(),
            Self::Endings => Goal::WORDS.map(|(_, goal)| Idea::End(goal)).to_vec(),
        }
    }
}

/// What one sentence is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    In(List, usize),
    InHand,
    Forcing,
    Passing,
    Longest,
}

impl Rule {
    /// Those that every game has once.
    pub const SINGLE: [Self; 4] = [Self::Forcing, Self::Passing, Self::InHand, Self::Longest];

    fn key(self) -> &'static str {
        match self {
            Self::In(list, _) => list.key(),
            Self::InHand => "in-hand",
            Self::Forcing => "must-take",
            Self::Passing => "pass",
            Self::Longest => "longest",
        }
    }

    pub fn is_blamed_for(self, fault: &Fault) -> bool {
        match self {
            Self::In(_, place) => fault.key == self.key() && fault.rule == Some(place),
            _ => fault.key == self.key(),
        }
    }

    /// Such as "move 2". It tells the controls of two rules apart.
    pub fn name(self) -> String {
        let number = if let Self::In(_, place) = self { place + 1 } else { 0 };
        say!("design-rule-name", key = self.key(), number = number)
    }
}

/// A kind of rule, without its details.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idea {
    Move(Way),
    Take(Victims),
    End(Goal),
}

impl Idea {
    pub fn list(self) -> List {
        match self {
            Self::Move(_) => List::Moves,
            Self::Take(_) => List::Takings,
            Self::End(_) => List::Endings,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Move(way) => word_for(&Way::WORDS, way),
            Self::Take(victims) => word_for(&Victims::WORDS, victims),
            Self::End(goal) => word_for(&Goal::WORDS, goal),
        }
    }
}

/// A [`Condition`] without its details.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Line,
    Connect,
    Reach,
    Captured,
    PiecesLeft,
    NoMove,
    MostPieces,
}

impl Goal {
    const WORDS: [(&str, Self); 7] = [
        ("line", Self::Line),
        ("connect", Self::Connect),
        ("reach", Self::Reach),
        ("captured", Self::Captured),
        ("pieces-left", Self::PiecesLeft),
        ("no-move", Self::NoMove),
        ("most-pieces", Self::MostPieces),
    ];

    pub fn of(condition: &Condition) -> Self {
        match condition {
            Condition::Line(_) => Self::Line,
            Condition::Connect(_) => Self::Connect,
            Condition::Reach { .. } => Self::Reach,
            Condition::Captured(_) => Self::Captured,
            Condition::PiecesLeft(_) => Self::PiecesLeft,
            Condition::NoMove => Self::NoMove,
            Condition::MostPieces => Self::MostPieces,
        }
    }

    /// With details that suit the board.
    pub fn condition(self, board: &Board) -> Condition {
        let sides: &[Region] = match board.shape {
            Shape::Triangle => sides_of(board.shape),
            _ => &[Region::Bottom, Region::Top],
        };
        match self {
            Self::Line => Condition::Line(board.columns.max(board.rows).min(4)),
            Self::Connect => Condition::Connect(sides.iter().map(|side| Area::of(*side)).collect()),
            Self::Reach => Condition::Reach { area: Area::of(Region::FarRow), count: 1 },
            Self::Captured => Condition::Captured(3),
            Self::PiecesLeft => Condition::PiecesLeft(0),
            Self::NoMove => Condition::NoMove,
            Self::MostPieces => Condition::MostPieces,
        }
    }
}

pub fn sides_of(shape: Shape) -> &'static [Region] {
    use Region::{Bottom, Left, LowerLeft, LowerRight, Right, Top, UpperLeft, UpperRight};
    match shape {
        Shape::Square | Shape::Rhombus => &[Bottom, Top, Left, Right],
        Shape::Triangle => &[Bottom, Left, Right],
        Shape::Hexagon => &[Bottom, Top, LowerLeft, UpperRight, UpperLeft, LowerRight],
    }
}
