//! What the games so far have shown about each kind of move, and what follows from that.

use std::collections::{BTreeMap, BTreeSet};

use super::deed::{Action, Deed, Direction, Kind, Way, distance};
use super::layout::{Layout, shifted};
use crate::engine::game::{Move, Piece, Place, Seat};

#[derive(Clone, Debug, Default)]
pub struct Seen {
    pub count: u64,
    /// A bit for each row that it began on, as the mover counts them.
    pub ranks: u16,
    pub farthest: i8,
    /// The latest of the mover's turns in which it was made.
    pub last_turn: usize,
    /// For each piece that it captured in passing: its kind and its steps, or `None` if it had not just moved.
    pub passed: BTreeSet<Option<(u8, i8)>>,
    /// Where two pieces move: another stood between them, or the royal piece was attacked somewhere on its way.
    pub was_blocked: bool,
    pub was_attacked: bool,
    /// The piece that made it had moved before.
    pub was_made_later: bool,
    /// The moves up to and with its clearest example.
    pub example: Vec<Move>,
    pub clutter: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Habits {
    pub kinds: BTreeMap<Kind, Seen>,
    pub captured: BTreeSet<u8>,
    /// Where each kind of piece was ever placed.
    pub placed: BTreeSet<(u8, Place)>,
    /// In games that went on afterwards: the longest row that a move made, and whether one reached the far side.
    pub longest_harmless_row: usize,
    pub far_side_is_harmless: bool,
}

impl Habits {
    pub fn of(&self, piece: u8) -> impl Iterator<Item = (Action, &Seen)> {
        self.kinds.iter().filter(move |(kind, _)| kind.piece == piece).map(|(kind, seen)| (kind.action, seen))
    }

    /// Whether the piece makes this kind of move from one row only, though it stands on others too.
    pub fn is_bound_to_row(&self, piece: u8, seen: &Seen) -> bool {
        seen.ranks.is_power_of_two() && self.of(piece).any(|(_, other)| other.ranks.count_ones() > 3)
    }

    /// Those that it moves in, or captures in, from anywhere.
    pub fn ways(&self, piece: u8, captures: bool) -> BTreeSet<Way> {
        let way = |(action, seen): (Action, &Seen)| match action {
            Action::Move(way) | Action::Jump(way) if !captures => {
                Some(way).filter(|_| !self.is_bound_to_row(piece, seen))
            }
            Action::Capture(way) if captures => Some(way),
            _ => None,
        };
        self.of(piece).filter_map(way).collect()
    }

    pub fn jumps(&self, piece: u8) -> bool {
        self.of(piece).any(|(action, _)| matches!(action, Action::Jump(_)))
    }

    /// Whether it only ever goes ahead, so that none of its moves can be taken back.
    pub fn only_advances(&self, piece: u8) -> bool {
        let ways = self.ways(piece, false);
        !ways.is_empty()
            && ways.iter().all(|way| matches!(way.direction, Direction::Forwards | Direction::DiagonallyForwards))
    }

    /// The one kind that is never captured, where all others are.
    pub fn royal(&self) -> Option<u8> {
        let mut spared: BTreeSet<u8> =
            self.kinds.keys().map(|kind| kind.piece).filter(|piece| !self.captured.contains(piece)).collect();
        spared.pop_first().filter(|_| spared.is_empty() && !self.captured.is_empty())
    }

    /// Whether the piece's usual ways lead there.
    pub fn reaches(&self, layout: &Layout, piece: Piece, to: Place) -> bool {
        let (target, way) = (layout.at(to), Way::between(piece.place, to, piece.owner));
        let action = if target.is_some() { Action::Capture(way) } else { Action::Move(way) };
        let seen = self.kinds.get(&Kind { piece: piece.kind, action, keeps_turn: false });
        target.is_none_or(|target| target.owner != piece.owner)
            && seen.is_some_and(|seen| !self.is_bound_to_row(piece.kind, seen) && distance(piece.place, to) > 0)
            && !layout.is_blocked(piece.place, to)
    }

    /// Each piece that could capture the seat's royal piece, with the place of that.
    pub fn attacks_on_royal(&self, layout: &Layout, seat: Seat) -> Vec<(Place, Place)> {
        let kind = self.royal();
        let Some(royal) = layout.pieces().find(|piece| piece.owner == seat && Some(piece.kind) == kind) else {
            return Vec::new();
        };
        layout
            .pieces()
            .filter(|piece| self.reaches(layout, *piece, royal.place))
            .map(|piece| (piece.place, royal.place))
            .collect()
    }

    /// Whether the piece is the royal one, and is attacked where it starts, on its way or where it lands.
    pub fn is_attacked_on_way(&self, layout: &Layout, piece: Piece, to: Place) -> bool {
        let step = ((to.0 - piece.place.0).signum(), (to.1 - piece.place.1).signum());
        let mut way = (0..distance(piece.place, to)).map(|steps| shifted(piece.place, step, steps)).chain([to]);
        self.royal() == Some(piece.kind)
            && way.any(|place| !self.attacks_on_royal(&layout.moved(piece, place), piece.owner).is_empty())
    }

    pub fn note_pieces(&mut self, deed: &Deed) {
        self.captured.extend(deed.taken.iter().map(|piece| piece.kind));
        self.placed
            .extend(deed.landed.first().filter(|_| deed.lifted.is_empty()).map(|piece| (piece.kind, piece.place)));
    }
}
