//! What a move did, read off the pieces before and after it, and the kind of move that this is.

use super::layout::Layout;
use crate::engine::game::{Piece, Place, Seat};

/// As the mover sees it. Left and right are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Forwards,
    Backwards,
    Sideways,
    DiagonallyForwards,
    DiagonallyBackwards,
    /// Off every line: so far to the side, and so far ahead.
    Leap(i8, i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    pub direction: Direction,
    /// More than one step along a line.
    pub is_far: bool,
}

impl Way {
    pub fn between(from: Place, to: Place, mover: Seat) -> Self {
        let (aside, ahead) = ((to.0 - from.0).abs(), (to.1 - from.1) * if mover == Seat::First { 1 } else { -1 });
        let direction = match (aside, ahead) {
            (0, 1..) => Direction::Forwards,
            (0, _) => Direction::Backwards,
            (_, 0) => Direction::Sideways,
            _ if aside == ahead => Direction::DiagonallyForwards,
            _ if aside == -ahead => Direction::DiagonallyBackwards,
            _ => return Self { direction: Direction::Leap(aside, ahead), is_far: false },
        };
        Self { direction, is_far: distance(from, to) > 1 }
    }
}

pub fn distance(from: Place, to: Place) -> i8 {
    (to.0 - from.0).abs().max((to.1 - from.1).abs())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    /// With how many pieces of which kind it brings besides.
    Placement(Option<(u8, u8)>),
    Move(Way),
    /// Over a piece.
    Jump(Way),
    Capture(Way),
    /// Of a piece that does not stand where the move ends.
    CaptureInPassing(Way),
    /// Into this kind.
    Promotion(u8),
    /// A piece of this kind moves too. With the steps of the one and of the other.
    Together(u8, [i8; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    pub piece: u8,
    pub action: Action,
    pub keeps_turn: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deed {
    /// The mover's pieces as they stood, and as they stand now. The most important kind comes first.
    pub lifted: Vec<Piece>,
    pub landed: Vec<Piece>,
    pub taken: Vec<Piece>,
}

impl Deed {
    pub fn between(before: &Layout, after: &Layout, mover: Seat) -> Self {
        let mut deed = Self::default();
        for (was, is) in before.places().map(|place| (before.at(place), after.at(place))).filter(|(was, is)| was != is)
        {
            was.into_iter()
                .for_each(|piece| if piece.owner == mover { deed.lifted.push(piece) } else { deed.taken.push(piece) });
            deed.landed.extend(is);
        }
        // Among pieces that move together the last kind leads, and among those that are placed the first.
        let order = if deed.lifted.is_empty() { 1 } else { -1 };
        [&mut deed.lifted, &mut deed.landed]
            .into_iter()
            .for_each(|pieces| pieces.sort_by_key(|piece| order * i16::from(piece.kind)));
        deed
    }

    pub fn steps(&self) -> impl Iterator<Item = (Place, Place)> {
        self.lifted.iter().zip(&self.landed).map(|(from, to)| (from.place, to.place))
    }

    /// `None` if no piece was put anywhere.
    pub fn kind(&self, before: &Layout, keeps_turn: bool) -> Option<Kind> {
        let to = *self.landed.first()?;
        let Some(from) = self.lifted.first() else {
            let extra = self.landed.get(1).map(|extra| (self.landed.len() as u8 - 1, extra.kind));
            return Some(Kind { piece: to.kind, action: Action::Placement(extra), keeps_turn });
        };
        let way = Way::between(from.place, to.place, from.owner);
        let action = match (self.steps().nth(1), self.taken.first()) {
            (Some((start, end)), _) => {
                Action::Together(self.lifted[1].kind, [distance(from.place, to.place), distance(start, end)])
            }
            _ if from.kind != to.kind => Action::Promotion(to.kind),
            (None, Some(taken)) if taken.place == to.place => Action::Capture(way),
            (None, Some(_)) => Action::CaptureInPassing(way),
            (None, None) if before.is_blocked(from.place, to.place) => Action::Jump(way),
            (None, None) => Action::Move(way),
        };
        Some(Kind { piece: from.kind, action, keeps_turn })
    }
}
