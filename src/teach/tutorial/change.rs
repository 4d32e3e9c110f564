//! What a move did, read off the pieces before and after it, and the kind of move that this is.

use std::cmp::Reverse;

use super::piece_map::PieceMap;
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
pub struct Movement {
    pub direction: Direction,
    /// More than one step along a line.
    pub is_far: bool,
}

impl Movement {
    pub fn between(from: Place, to: Place, mover: Seat) -> Self {
        let aside = (to.0 - from.0).abs();
        let ahead = if mover == Seat::First { to.1 - from.1 } else { from.1 - to.1 };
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
    Move(Movement),
    /// Over a piece.
    Jump(Movement),
    Capture(Movement),
    /// Of a piece that does not stand where the move ends.
    CaptureInPassing(Movement),
    /// Into this kind.
    Promotion(u8),
    /// A piece of this kind moves too. With the steps of the one and of the other.
    Together(u8, [i8; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveKind {
    pub piece: u8,
    pub action: Action,
    pub keeps_turn: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardChange {
    /// The mover's pieces as they stood, and as they stand now. The most important kind comes first.
    pub lifted: Vec<Piece>,
    pub landed: Vec<Piece>,
    pub taken: Vec<Piece>,
}

impl BoardChange {
    pub fn between(before: &PieceMap, after: &PieceMap, mover: Seat) -> Self {
        let mut change = Self::default();
        for place in before.places() {
            if before.at(place) == after.at(place) {
                continue;
            }
            match before.at(place) {
                Some(piece) if piece.owner == mover => change.lifted.push(piece),
                Some(piece) => change.taken.push(piece),
                None => {}
            }
            change.landed.extend(after.at(place));
        }
        // Among pieces that are placed the first kind leads, and among those that move together the last.
        if change.is_placement() {
            change.landed.sort_by_key(|piece| piece.kind);
        } else {
            change.lifted.sort_by_key(|piece| Reverse(piece.kind));
            change.landed.sort_by_key(|piece| Reverse(piece.kind));
        }
        change
    }

    pub fn is_placement(&self) -> bool {
        self.lifted.is_empty()
    }

    pub fn steps(&self) -> impl Iterator<Item = (Place, Place)> {
        self.lifted.iter().zip(&self.landed).map(|(from, to)| (from.place, to.place))
    }

    /// `None` if no piece was put anywhere.
    pub fn kind(&self, before: &PieceMap, keeps_turn: bool) -> Option<MoveKind> {
        let to = *self.landed.first()?;
        let Some(from) = self.lifted.first() else {
            let extra = self.landed.get(1).map(|extra| (self.landed.len() as u8 - 1, extra.kind));
            return Some(MoveKind { piece: to.kind, action: Action::Placement(extra), keeps_turn });
        };
        let movement = Movement::between(from.place, to.place, from.owner);
        let action = match (self.steps().nth(1), self.taken.first()) {
            (Some((start, end)), _) => {
                Action::Together(self.lifted[1].kind, [distance(from.place, to.place), distance(start, end)])
            }
            _ if from.kind != to.kind => Action::Promotion(to.kind),
            (None, Some(taken)) if taken.place == to.place => Action::Capture(movement),
            (None, Some(_)) => Action::CaptureInPassing(movement),
            (None, None) if before.is_blocked(from.place, to.place) => Action::Jump(movement),
            (None, None) => Action::Move(movement),
        };
        Some(MoveKind { piece: from.kind, action, keeps_turn })
    }
}
