//! A move that made the result worse, and what kind of mistake it was.

use super::lookahead::Lookahead;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Seat};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub before: Vec<Move>,
    pub played: Move,
    pub better: Move,
    pub kind: MistakeKind,
}

/// The easiest to mend comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MistakeKind {
    MissedWin,
    NoBlock,
    CellAbove,
    /// In any other way than by the cell above.
    HandedWin,
    LeftBoxes,
    GaveBoxes,
    DoubleThreat,
    /// A win that could have been forced in a few moves.
    MissedTrap,
    Deeper,
}

impl Mistake {
    pub(super) fn new(game: &AnyGame, before: &[Move], played: Move, better: Move) -> Self {
        Self { before: before.to_vec(), played, better, kind: MistakeKind::of(game, before, played) }
    }

    pub fn in_words(&self, game: &AnyGame) -> Text {
        text!("slip", played = game.move_in_words(self.played), better = game.move_in_words(self.better))
    }
}

impl MistakeKind {
    /// `played` is known to be a mistake.
    pub fn of(game: &AnyGame, before: &[Move], played: Move) -> Self {
        let Some(mut ahead) = Lookahead::after(game, before) else { return Self::Deeper };
        let (mover, opponent) = (ahead.mover(), ahead.mover().other());
        if ahead.wins_within(mover, 1) {
            return Self::MissedWin;
        }
        let was_threatened = !threats(game, before, opponent).is_empty();
        ahead.play(played);
        if ahead.wins_within(opponent, 0) {
            Self::HandedWin
        } else if !ahead.wins_within(opponent, 1) {
            if ahead.wins_within(opponent, 3) { Self::DoubleThreat } else { Self::Deeper }
        } else if threats(game, &followed_by(before, played), opponent) == [played] {
            Self::CellAbove
        } else if was_threatened {
            Self::NoBlock
        } else {
            Self::HandedWin
        }
    }

    /// In files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed-win",
            Self::NoBlock => "no-block",
            Self::CellAbove => "cell-above",
            Self::DoubleThreat => "double-threat",
            Self::HandedWin => "handed-win",
            Self::LeftBoxes => "left-boxes",
            Self::GaveBoxes => "gave-boxes",
            Self::MissedTrap => "missed-trap",
            Self::Deeper => "deeper",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::MissedWin => text!("mistake-missed-win"),
            Self::NoBlock => text!("mistake-no-block"),
            Self::CellAbove => text!("mistake-cell-above"),
            Self::DoubleThreat => text!("mistake-double-threat"),
            Self::HandedWin => text!("mistake-handed-win"),
            Self::LeftBoxes => text!("mistake-left-boxes"),
            Self::GaveBoxes => text!("mistake-gave-boxes"),
            Self::MissedTrap => text!("mistake-missed-trap"),
            Self::Deeper => text!("mistake-deeper"),
        }
    }

    /// Blocks with which a strategy can avoid it. Not all are for every game.
    fn remedies(self) -> &'static [&'static str] {
        match self {
            Self::MissedWin => &["sudden-death"],
            Self::NoBlock => &["would-win"],
            Self::CellAbove => &["gives-cell-above"],
            Self::HandedWin => &["mock-throw-in", "can-win"],
            Self::LeftBoxes => &["closes-box"],
            Self::GaveBoxes => &["third-side", "chain-given"],
            Self::DoubleThreat | Self::MissedTrap => &["double-threat", "open-lines", "look-ahead"],
            Self::Deeper => &["center-distance", "pattern", "row-is", "rule-card", "look-ahead"],
        }
    }

    /// Those of the remedies that the game allows.
    pub fn remedies_in(self, game: &AnyGame) -> Vec<&'static str> {
        let is_allowed = |name: &&str| BlockLibrary::bundled().get(name).is_some_and(|block| game.allows(block));
        self.remedies().iter().copied().filter(is_allowed).collect()
    }
}

pub(super) fn followed_by(moves: &[Move], next: Move) -> Vec<Move> {
    [moves, &[next]].concat()
}

/// The moves with which `seat` would win at once, if it were its turn.
pub(super) fn threats(game: &AnyGame, moves: &[Move], seat: Seat) -> Vec<Move> {
    game.coach().map(|coach| coach.threats(moves, seat)).unwrap_or_default()
}
