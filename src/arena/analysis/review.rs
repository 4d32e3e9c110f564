//! What kind of mistake a move was, and where a game was thrown away.

use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::games::catalog::AnyGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    MissedWin,
    NoBlock,
    CellAbove,
    DoubleThreat,
    Deeper,
}

impl Kind {
    /// `played` is known to be a mistake.
    pub fn of(game: &AnyGame, before: &[Move], played: Move) -> Self {
        // A game of points has no threats to miss, and among many moves they take too long to find this way.
        const MOST_MOVES: usize = 12;
        let position = game.rules.position(before);
        if position.payoffs.is_some() || position.legal.len() > MOST_MOVES {
            return Self::Deeper;
        }
        let (me, after) = (position.mover, [before, &[played]].concat());
        let traps = |reply: &Move| {
            let replied = [&after[..], &[*reply]].concat();
            let answers = game.rules.position(&replied).legal;
            !answers.is_empty()
                && answers.iter().all(|answer| !wins(game, &[&replied[..], &[*answer]].concat(), me.other()).is_empty())
        };
        match wins(game, &after, me.other())[..] {
            _ if !wins(game, before, me).is_empty() => Self::MissedWin,
            [only] if only == played => Self::CellAbove,
            [_, ..] => Self::NoBlock,
            [] if game.rules.position(&after).legal.iter().any(traps) => Self::DoubleThreat,
            [] => Self::Deeper,
        }
    }

    /// After how many plies it shows.
    fn horizon(self) -> u32 {
        [1, 2, 2, 4, u32::MAX][self as usize]
    }

    /// In files and JSON.
    pub fn name(self) -> &'static str {
        ["missed-win", "no-block", "cell-above", "double-threat", "deeper"][self as usize]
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
    pub fn remedies(self) -> &'static [&'static str] {
        match self {
            Self::MissedWin => &["sudden-death"],
            Self::NoBlock => &["would-win"],
            Self::CellAbove => &["gives-cell-above"],
            Self::DoubleThreat => &["double-threat", "open-lines", "look-ahead"],
            Self::Deeper => &["center-distance", "pattern", "row-is", "rule-card", "look-ahead"],
        }
    }
}

/// The moves with which `seat`, if it is to move, wins at once.
fn wins(game: &AnyGame, moves: &[Move], seat: Seat) -> Vec<Move> {
    let position = game.rules.position(moves);
    let is_win = |next: &Move| game.rules.position(&[moves, &[*next]].concat()).outcome == Some(Outcome::Won(seat));
    position.legal.into_iter().filter(|_| position.mover == seat).filter(is_win).collect()
}

/// A move that made the result worse for its player.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub before: Vec<Move>,
    pub played: Move,
    pub better: Move,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// The last move that changed the result, and the result that it threw away.
    Turned(Slip, Outcome),
    /// The game ended as perfect play would from every position in it.
    Foregone(Outcome),
}

/// Works back from the end, since late positions are quick to solve.
pub async fn review(game: &AnyGame, moves: &[Move], job: &Job) -> Result<Option<Review>> {
    let oracle = game.solver()?;
    if game.rules.position(moves).outcome.is_none() {
        return Err(text!("game-not-over").into());
    }
    let search = || {
        let result = oracle.outcome(moves, job)?;
        for ply in (0..moves.len()).rev() {
            let (before, played) = (&moves[..ply], moves[ply]);
            let position = game.rules.position(before);
            // Nobody can slip into a win.
            if result == Outcome::Won(position.mover) || oracle.outcome(before, job)? == result {
                continue;
            }
            let better = oracle.good_move(before, job)?;
            let slip = Slip { before: before.to_vec(), played, better, kind: Kind::of(game, before, played) };
            return Some(Review::Turned(slip, oracle.outcome(before, job)?));
        }
        Some(Review::Foregone(result))
    };
    Ok(search())
}

/// The loser's last avoidable mistake that anyone can see, unless the review is about that very move. It needs no
/// solver.
pub fn plain_mistake(game: &AnyGame, moves: &[Move], review: Option<&Review>) -> Option<Text> {
    let loser = game.rules.position(moves).outcome?.winner()?.other();
    let (ply, kind) = (0..moves.len()).rev().find_map(|ply| {
        let (before, position) = (&moves[..ply], game.rules.position(&moves[..ply]));
        let kind =
            Some(Kind::of(game, before, moves[ply])).filter(|kind| position.mover == loser && *kind != Kind::Deeper)?;
        let lasts_longer = |other: &Move| Kind::of(game, before, *other).horizon() > kind.horizon();
        (kind == Kind::MissedWin || position.legal.iter().any(lasts_longer)).then_some((ply, kind))
    })?;
    let is_told = matches!(review, Some(Review::Turned(slip, _)) if slip.before.len() == ply);
    (!is_told)
        .then(|| text!("review-plain", ply = ply + 1, played = game.move_in_words(moves[ply]), kind = kind.title()))
}

impl Slip {
    pub fn in_words(&self, game: &AnyGame) -> Text {
        text!("slip", played = game.move_in_words(self.played), better = game.move_in_words(self.better))
    }
}

impl Review {
    /// `name` gives each seat's.
    pub fn in_words(&self, game: &AnyGame, name: impl Fn(Seat) -> String) -> Text {
        match self {
            Self::Foregone(Outcome::Drawn) => text!("review-flawless"),
            Self::Foregone(Outcome::Won(seat)) => text!("review-foregone", name = name(*seat)),
            Self::Turned(slip, lost) => text!(
                "review-turned",
                ply = slip.before.len() + 1,
                name = name(game.rules.position(&slip.before).mover),
                played = game.move_in_words(slip.played),
                kind = slip.kind.title(),
                better = game.move_in_words(slip.better),
                result = if *lost == Outcome::Drawn { text!("review-draw") } else { text!("review-win") }
            ),
        }
    }
}
