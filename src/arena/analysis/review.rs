//! Where a game was thrown away, by the standard of perfect play. It can take long, and needs a solver.

use super::mistake::{Mistake, MistakeKind};
use super::story::Story;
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

/// The loser's last mistake that anyone can see, unless the review is about that very move.
pub fn plain_mistake(game: &AnyGame, story: &Story, review: &Review) -> Option<Text> {
    let loser = story.outcome?.winner()?.other();
    let moment = story.mistakes_of(loser).rfind(|moment| moment.mistake() < Some(MistakeKind::MissedTrap))?;
    if review.ply() == Some(moment.ply) {
        return None;
    }
    let (played, kind) = (game.move_in_words(moment.played), moment.mistake()?.title());
    Some(text!("review-plain", ply = moment.ply + 1, played = played, kind = kind))
}

impl Review {
    /// The number of moves before the one that decided.
    pub fn ply(&self) -> Option<usize> {
        if let Self::Turned(mistake, _) = self { Some(mistake.before.len()) } else { None }
    }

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
