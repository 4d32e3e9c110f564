//! A position, and what a move does.

use crate::engine::game::{Outcome, Seat};
use crate::games::defined::cell_set::CellSet;
use crate::games::defined::definition::Kind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub(super) pieces: [CellSet; 2],
    /// The two bits of each piece's kind.
    pub(super) kinds: [CellSet; 2],
    pub(super) plies: u16,
    /// Counted only where a rule asks.
    pub(super) in_hand: [u8; 2],
    /// Counted only where a rule asks.
    pub(super) captured: [u8; 2],
    pub(super) has_passed: bool,
    pub(super) end: Option<(Outcome, Cause)>,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The ending at this place in the rulebook held for this player.
    Ending(u8, Seat),
    /// Play stopped, and no ending says who has won.
    Stopped,
    Longest,
}

/// What a move stands for, in places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Drop { column: usize },
    Place { to: usize },
    Shift { from: usize, to: usize },
    Pass,
}

impl State {
    /// Turns alternate, since a pass is a move.
    #[inline]
    pub fn mover(&self) -> Seat {
        Seat::BOTH[usize::from(self.plies & 1)]
    }

    pub fn plies(&self) -> u16 {
        self.plies
    }

    #[inline]
    pub fn pieces(&self, seat: Seat) -> CellSet {
        self.pieces[seat.index() & 1]
    }

    #[inline]
    pub fn occupied(&self) -> CellSet {
        self.pieces[0] | self.pieces[1]
    }

    /// `None` is every kind.
    #[inline]
    pub fn pieces_of(&self, seat: Seat, kind: Option<Kind>) -> CellSet {
        let Some(kind) = kind else { return self.pieces(seat) };
        let plane = |bit: usize| if kind as usize >> bit & 1 == 1 { self.kinds[bit] } else { !self.kinds[bit] };
        self.pieces(seat) & plane(0) & plane(1)
    }

    pub fn piece_at(&self, place: usize) -> Option<(Seat, Kind)> {
        let owner = Seat::BOTH.into_iter().find(|seat| self.pieces(*seat).contains(place))?;
        let [low, high] = self.kinds.map(|plane| usize::from(plane.contains(place)));
        Some((owner, Kind::ALL[2 * high + low]))
    }

    pub fn in_hand(&self, seat: Seat) -> u8 {
        self.in_hand[seat.index() & 1]
    }

    pub fn captured(&self, seat: Seat) -> u8 {
        self.captured[seat.index() & 1]
    }

    pub fn cause(&self) -> Option<Cause> {
        self.end.map(|(_, cause)| cause)
    }

    /// The same for every time that the position comes up.
    pub fn without_clock(&self) -> Self {
        Self { plies: self.plies & 1, ..*self }
    }

    /// As if it were `seat`'s turn.
    #[inline]
    pub fn with_mover(&self, seat: Seat) -> Self {
        Self { plies: self.plies & !1 | (seat.index() & 1) as u16, ..*self }
    }

    pub(super) fn clear(&mut self, cells: CellSet) {
        for set in self.pieces.iter_mut().chain(&mut self.kinds) {
            *set &= !cells;
        }
    }

    pub(super) fn put(&mut self, cells: CellSet, owner: Seat, kind: Kind) {
        self.clear(cells);
        self.pieces[owner.index()] |= cells;
        for (bit, plane) in self.kinds.iter_mut().enumerate() {
            if kind as usize >> bit & 1 == 1 {
                *plane |= cells;
            }
        }
    }
}
