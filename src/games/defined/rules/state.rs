//! A position, and what a move does.

use crate::engine::game::{Outcome, Seat};
use crate::games::defined::cell_set::{MOST_WORDS, Set};
use crate::games::defined::definition::{Kind, Verdict};

/// Only the rules themselves use fewer words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State<const W: usize = MOST_WORDS> {
    pub(super) pieces: [Set<W>; 2],
    /// The two bits of each piece's kind.
    pub(super) kinds: [Set<W>; 2],
    pub(super) plies: u16,
    /// Counted only where a rule asks.
    pub(super) in_hand: [u8; 2],
    /// Counted only where a rule asks.
    pub(super) captured: [u8; 2],
    /// The last move was a pass, and another would stop play.
    pub(super) has_passed: bool,
    pub(super) end: Option<End>,
}

pub(super) type End = (Outcome, Cause);

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cause {
    /// The ending at this place in the rulebook held for this player.
    Ending(u8, Seat),
    /// Play stopped, and no ending says who has won.
    Stopped,
    Longest,
}

/// How the game ends if the ending at this place in the rulebook holds for `seat`.
pub(super) fn end_by(ending: usize, verdict: Verdict, seat: Seat) -> End {
    let outcome = match verdict {
        Verdict::Win => Outcome::Won(seat),
        Verdict::Lose => Outcome::Won(seat.other()),
        Verdict::Draw => Outcome::Drawn,
    };
    (outcome, Cause::Ending(ending as u8, seat))
}

/// What a move stands for, in places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Drop { column: usize },
    Place { to: usize },
    Shift { from: usize, to: usize },
    Pass,
}

/// A move as one of the rules allows it.
#[derive(Clone, Copy)]
pub struct Step<const W: usize = MOST_WORDS> {
    pub action: Action,
    /// Its rule's place in the rulebook.
    pub rule: usize,
    pub to: usize,
    /// By replacing or hopping.
    pub captured: Set<W>,
}

impl<const W: usize> State<W> {
    /// Turns alternate, since a pass is a move.
    #[inline(always)]
    pub fn mover(&self) -> Seat {
        Seat::BOTH[usize::from(self.plies & 1)]
    }

    pub fn plies(&self) -> u16 {
        self.plies
    }

    #[inline(always)]
    pub fn pieces(&self, seat: Seat) -> Set<W> {
        self.pieces[seat.index() & 1]
    }

    #[inline(always)]
    pub fn occupied(&self) -> Set<W> {
        self.pieces[0] | self.pieces[1]
    }

    /// `None` is every kind.
    #[inline(always)]
    pub fn pieces_of(&self, seat: Seat, kind: Option<Kind>) -> Set<W> {
        let Some(kind) = kind else { return self.pieces(seat) };
        let low = if kind as u8 & 1 == 0 { !self.kinds[0] } else { self.kinds[0] };
        let high = if kind as u8 & 2 == 0 { !self.kinds[1] } else { self.kinds[1] };
        self.pieces(seat) & low & high
    }

    pub fn piece_at(&self, place: usize) -> Option<(Seat, Kind)> {
        let owner = Seat::BOTH.into_iter().find(|seat| self.pieces(*seat).contains(place))?;
        Some((owner, self.kind_at(place)))
    }

    /// Of a place on which a piece stands.
    #[inline(always)]
    pub(super) fn kind_at(&self, place: usize) -> Kind {
        Kind::ALL[usize::from(self.kinds[0].contains(place)) + 2 * usize::from(self.kinds[1].contains(place))]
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

    /// Two such positions have the same future, but for the longest game.
    pub fn without_clock(&self) -> Self {
        Self { plies: self.plies & 1, ..*self }
    }

    /// Whether a player would say that the position has come up again. How it came about does not matter.
    #[inline]
    pub(super) fn repeats(&self, earlier: &Self) -> bool {
        self.plies & 1 == earlier.plies & 1
            && self.pieces == earlier.pieces
            && (self.kinds, self.in_hand, self.captured) == (earlier.kinds, earlier.in_hand, earlier.captured)
    }

    /// As if it were `seat`'s turn.
    #[inline(always)]
    pub fn with_mover(&self, seat: Seat) -> Self {
        // A player's own pass is not the first of two in a row.
        let has_passed = self.has_passed && seat == self.mover();
        Self { plies: self.plies & !1 | (seat.index() & 1) as u16, has_passed, ..*self }
    }

    #[inline(always)]
    pub(super) fn resized<const V: usize>(&self) -> State<V> {
        State {
            pieces: [self.pieces[0].resized(), self.pieces[1].resized()],
            kinds: [self.kinds[0].resized(), self.kinds[1].resized()],
            plies: self.plies,
            in_hand: self.in_hand,
            captured: self.captured,
            has_passed: self.has_passed,
            end: self.end,
        }
    }

    #[inline(always)]
    pub(super) fn clear(&mut self, cells: Set<W>) {
        let kept = !cells;
        self.pieces = [self.pieces[0] & kept, self.pieces[1] & kept];
        self.kinds = [self.kinds[0] & kept, self.kinds[1] & kept];
    }

    /// On empty cells.
    #[inline(always)]
    pub(super) fn put(&mut self, cells: Set<W>, owner: Seat, kind: Kind) {
        self.pieces[owner.index() & 1] |= cells;
        if kind as u8 & 1 != 0 {
            self.kinds[0] |= cells;
        }
        if kind as u8 & 2 != 0 {
            self.kinds[1] |= cells;
        }
    }
}
