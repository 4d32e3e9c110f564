//! Where a game was thrown away.

use super::mistake::{Mistake, MistakeKind};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::Oracle;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    /// The last move that changed the result, and the result that it threw away.
    Turned(Mistake, Outcome),
    /// The game ended as perfect play would from every position in it.
    Foregone(Outcome),
}

pub async fn review(game: &AnyGame, moves: &[Move], job: &Job) -> Result<Option<Review>> {
    let oracle = game.solver()?;
    let result = game.rules.position(moves).outcome.ok_or_else(|| text!("game-not-over"))?;
    Ok(find_turning_point(game, oracle, moves, result, job).await)
}

/// Works back from the end, since late positions are quick to solve.
async fn find_turning_point(
    game: &AnyGame,
    oracle: &dyn Oracle,
    moves: &[Move],
    result: Outcome,
    job: &Job,
) -> Option<Review> {
    for ply in (0..moves.len()).rev() {
        let before = &moves[..ply];
        // Nobody can slip into a win.
        if result == Outcome::Won(game.rules.position(before).mover) {
            continue;
        }
        let possible = oracle.perfect_outcome(before, job).await?;
        if possible != result {
            let better = oracle.perfect_move(before, job).await?;
            return Some(Review::Turned(Mistake::new(game, before, moves[ply], better), possible));
        }
        job.pause().await;
        if job.is_cancelled() {
            return None;
        }
    }
    Some(Review::Foregone(result))
}

/// The loser's last avoidable mistake that anyone can see, unless the review is about that very move. It needs no
/// solver.
pub fn plain_mistake(game: &AnyGame, moves: &[Move], review: Option<&Review>) -> Option<Text> {
    let (ply, kind) = last_plain_mistake(game, moves)?;
    if matches!(review, Some(Review::Turned(mistake, _)) if mistake.before.len() == ply) {
        return None;
    }
    Some(text!("review-plain", ply = ply + 1, played = game.move_in_words(moves[ply]), kind = kind.title()))
}

/// Its ply, counted from 0, and its kind.
fn last_plain_mistake(game: &AnyGame, moves: &[Move]) -> Option<(usize, MistakeKind)> {
    let loser = game.rules.position(moves).outcome?.winner()?.other();
    for ply in (0..moves.len()).rev() {
        let before = &moves[..ply];
        let position = game.rules.position(before);
        if position.mover != loser {
            continue;
        }
        let kind = MistakeKind::of(game, before, moves[ply]);
        let lasts_longer = |other: &Move| MistakeKind::of(game, before, *other).horizon() > kind.horizon();
        let was_avoidable = match kind {
            MistakeKind::MissedWin => true,
            MistakeKind::Deeper => false,
            _ => position.legal.iter().any(lasts_longer),
        };
        if was_avoidable {
            return Some((ply, kind));
        }
    }
    None
}

impl Review {
    /// `name` gives each seat's.
    pub fn in_words(&self, game: &AnyGame, name: impl Fn(Seat) -> String) -> Text {
        match self {
            Self::Foregone(Outcome::Drawn) => text!("review-flawless"),
            Self::Foregone(Outcome::Won(seat)) => text!("review-foregone", name = name(*seat)),
            Self::Turned(mistake, lost) => text!(
                "review-turned",
                ply = mistake.before.len() + 1,
                name = name(game.rules.position(&mistake.before).mover),
                played = game.move_in_words(mistake.played),
                kind = mistake.kind.title(),
                better = game.move_in_words(mistake.better),
                result = if *lost == Outcome::Drawn { text!("review-draw") } else { text!("review-win") }
            ),
        }
    }
}
