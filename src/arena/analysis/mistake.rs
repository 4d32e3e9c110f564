//! A move that made the result worse, and what kind of mistake it was.

use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat};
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
    DoubleThreat,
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
        // A game of points has no threats to miss, and among many moves they take too long to find this way.
        const MOST_MOVES: usize = 12;
        let position = game.rules.position(before);
        if position.payoffs.is_some() || position.legal.len() > MOST_MOVES {
            return Self::Deeper;
        }
        if !winning_moves(game, before, position.mover).is_empty() {
            return Self::MissedWin;
        }
        let opponent = position.mover.other();
        let after = followed_by(before, played);
        let is_trap = |reply: &Move| wins_after_every_move(game, &followed_by(&after, *reply), opponent);
        match winning_moves(game, &after, opponent)[..] {
            [only] if only == played => Self::CellAbove,
            [_, ..] => Self::NoBlock,
            [] if game.rules.position(&after).legal.iter().any(is_trap) => Self::DoubleThreat,
            [] => Self::Deeper,
        }
    }

    /// After how many plies it shows.
    pub(super) fn horizon(self) -> u32 {
        match self {
            Self::MissedWin => 1,
            Self::NoBlock | Self::CellAbove => 2,
            Self::DoubleThreat => 4,
            Self::Deeper => u32::MAX,
        }
    }

    /// In files and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::MissedWin => "missed-win",
            Self::NoBlock => "no-block",
            Self::CellAbove => "cell-above",
            Self::DoubleThreat => "double-threat",
            Self::Deeper => "deeper",
        }
    }

    pub fn title(self) -> Text {
        match self {
            Self::MissedWin => text!("mistake-missed-win"),
            Self::NoBlock => text!("mistake-no-block"),
            Self::CellAbove => text!("mistake-cell-above"),
            Self::DoubleThreat => text!("mistake-double-threat"),
            Self::Deeper => text!("mistake-deeper"),
        }
    }

    /// Blocks with which a strategy can avoid it. Not all are for every game.
    fn remedies(self) -> &'static [&'static str] {
        match self {
            Self::MissedWin => &["sudden-death"],
            Self::NoBlock => &["would-win"],
            Self::CellAbove => &["gives-cell-above"],
            Self::DoubleThreat => &["double-threat", "open-lines", "look-ahead"],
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

/// The moves with which `seat`, if it is to move, wins at once.
fn winning_moves(game: &AnyGame, moves: &[Move], seat: Seat) -> Vec<Move> {
    let position = game.rules.position(moves);
    if position.mover != seat {
        return Vec::new();
    }
    let wins = |next: &Move| game.rules.position(&followed_by(moves, *next)).outcome == Some(Outcome::Won(seat));
    position.legal.into_iter().filter(wins).collect()
}

/// Whether the game goes on, and `seat` can win at once whatever is played next.
fn wins_after_every_move(game: &AnyGame, moves: &[Move], seat: Seat) -> bool {
    let legal = game.rules.position(moves).legal;
    !legal.is_empty() && legal.iter().all(|next| !winning_moves(game, &followed_by(moves, *next), seat).is_empty())
}
