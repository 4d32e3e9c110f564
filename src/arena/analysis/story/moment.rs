//! One move of a story.

use crate::arena::analysis::mistake::MistakeKind;
use crate::engine::game::{Move, Outcome, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The number of moves before it.
    pub ply: usize,
    pub mover: Seat,
    pub played: Move,
    pub event: Event,
    /// The boxes that the event is about.
    pub boxes: u32,
    /// For a mistake: the moves that avoid it, with the one to name first.
    pub better: Vec<Move>,
    /// Each of them is proven to do better against best play. Early in dots and boxes they only lose fewer boxes at once.
    pub is_proven: bool,
    /// The mistake gave a win or a draw away, or is the move after which the loss was in sight.
    pub is_decisive: bool,
    /// How best play ends after this move, if that is known.
    pub foregone: Option<Outcome>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing to speak of.
    Quiet,
    Won,
    Drew,
    Blocked,
    Threat,
    /// Two ways to win, which cannot both be stopped.
    DoubleThreat,
    TookBoxes,
    /// As far as is known, no other move was better.
    OpenedBoxes,
    Mistake(MistakeKind),
}

impl Moment {
    pub fn mistake(&self) -> Option<MistakeKind> {
        if let Event::Mistake(kind) = self.event { Some(kind) } else { None }
    }

    pub fn better_move(&self) -> Option<Move> {
        self.better.first().copied()
    }
}
