//! What the games so far have shown about each kind of move, and what follows from that.

use std::collections::{BTreeMap, BTreeSet};

use super::change::{Action, BoardChange, Direction, MoveKind, Movement, distance};
use super::piece_map::{PieceMap, shifted};
use crate::engine::game::{Move, Piece, Place, Seat};

#[derive(Clone, Debug, Default)]
pub struct MoveStats {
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
pub struct Observations {
    pub kinds: BTreeMap<MoveKind, MoveStats>,
    pub captured: BTreeSet<u8>,
    /// Where each kind of piece was ever placed.
    pub placed: BTreeSet<(u8, Place)>,
    /// In games that went on afterwards: the longest row that a move made, and whether one reached the far side.
    pub longest_harmless_row: usize,
    pub far_side_is_harmless: bool,
}

impl Observations {
    pub fn of(&self, piece: u8) -> impl Iterator<Item = (Action, &MoveStats)> {
        self.kinds.iter().filter(move |(kind, _)| kind.piece == piece).map(|(kind, stats)| (kind.action, stats))
    }

    /// Whether the piece makes this kind of move from one row only, though it stands on others too.
    pub fn is_bound_to_row(&self, piece: u8, stats: &MoveStats) -> bool {
        stats.ranks.is_power_of_two() && self.of(piece).any(|(_, other)| other.ranks.count_ones() > 3)
    }

    /// How it moves from anywhere, without capturing.
    pub fn moves_of(&self, piece: u8) -> BTreeSet<Movement> {
        let mut movements = BTreeSet::new();
        for (action, stats) in self.of(piece) {
            if let Action::Move(movement) | Action::Jump(movement) = action
                && !self.is_bound_to_row(piece, stats)
            {
                movements.insert(movement);
            }
        }
        movements
    }

    pub fn captures_of(&self, piece: u8) -> BTreeSet<Movement> {
        let mut movements = BTreeSet::new();
        for (action, _) in self.of(piece) {
            if let Action::Capture(movement) = action {
                movements.insert(movement);
            }
        }
        movements
    }

    pub fn jumps(&self, piece: u8) -> bool {
        self.of(piece).any(|(action, _)| matches!(action, Action::Jump(_)))
    }

    /// Whether it only ever goes ahead, so that none of its moves can be taken back.
    pub fn only_advances(&self, piece: u8) -> bool {
        let movements = self.moves_of(piece);
        !movements.is_empty()
            && movements
                .iter()
                .all(|movement| matches!(movement.direction, Direction::Forwards | Direction::DiagonallyForwards))
    }

    /// The one kind that is never captured, where all others are.
    pub fn royal(&self) -> Option<u8> {
        let spared: BTreeSet<u8> =
            self.kinds.keys().map(|kind| kind.piece).filter(|piece| !self.captured.contains(piece)).collect();
        if spared.len() == 1 && !self.captured.is_empty() { spared.first().copied() } else { None }
    }

    /// Whether the piece's usual moves lead there.
    pub fn reaches(&self, board: &PieceMap, piece: Piece, to: Place) -> bool {
        let target = board.at(to);
        let movement = Movement::between(piece.place, to, piece.owner);
        let action = if target.is_some() { Action::Capture(movement) } else { Action::Move(movement) };
        let stats = self.kinds.get(&MoveKind { piece: piece.kind, action, keeps_turn: false });
        target.is_none_or(|target| target.owner != piece.owner)
            && stats.is_some_and(|stats| !self.is_bound_to_row(piece.kind, stats) && distance(piece.place, to) > 0)
            && !board.is_blocked(piece.place, to)
    }

    /// Each piece that could capture the seat's royal piece, with the place of that.
    pub fn attacks_on_royal(&self, board: &PieceMap, seat: Seat) -> Vec<(Place, Place)> {
        let kind = self.royal();
        let Some(royal) = board.pieces().find(|piece| piece.owner == seat && Some(piece.kind) == kind) else {
            return Vec::new();
        };
        board
            .pieces()
            .filter(|piece| self.reaches(board, *piece, royal.place))
            .map(|piece| (piece.place, royal.place))
            .collect()
    }

    /// Whether the piece is the royal one, and is attacked where it starts, on its way or where it lands.
    pub fn is_attacked_on_way(&self, board: &PieceMap, piece: Piece, to: Place) -> bool {
        let step = ((to.0 - piece.place.0).signum(), (to.1 - piece.place.1).signum());
        let mut path = (0..distance(piece.place, to)).map(|steps| shifted(piece.place, step, steps)).chain([to]);
        self.royal() == Some(piece.kind)
            && path.any(|place| !self.attacks_on_royal(&board.moved(piece, place), piece.owner).is_empty())
    }

    pub fn note_pieces(&mut self, change: &BoardChange) {
        self.captured.extend(change.taken.iter().map(|piece| piece.kind));
        if change.is_placement()
            && let Some(piece) = change.landed.first()
        {
            self.placed.insert((piece.kind, piece.place));
        }
    }

    /// For a move after which the game went on.
    pub fn note_harmless(&mut self, change: &BoardChange, after: &PieceMap) {
        let Some(piece) = change.landed.first() else { return };
        self.longest_harmless_row = self.longest_harmless_row.max(after.longest_row(*piece).len());
        self.far_side_is_harmless |= after.rank(piece.place, piece.owner) == after.size.1 - 1;
    }
}
