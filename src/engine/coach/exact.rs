//! What each move was worth in the positions of one game, where that is quick to work out exactly.

use super::coached::{Coached, Endgame};
use crate::base::job::Job;
use crate::engine::game::{Move, Seat};
use crate::engine::search::solver::Solver;

/// Each legal move with its score for the mover: above 0 if it wins, and more for a sooner or a higher win.
pub type Scores = Vec<(Move, i32)>;

/// For the position before each of the legal `moves`. They are empty where it is not solved. `None` if cancelled.
pub async fn scores<G: Coached>(
    game: &G,
    solver: Option<&dyn Solver<G>>,
    moves: &[Move],
    job: &Job,
) -> Option<Vec<Scores>> {
    let mut state = game.start();
    let mut endgame: Option<Endgame<G>> = None;
    let mut all = Vec::new();
    for &played in moves {
        if endgame.is_none() {
            endgame = game.endgame(&state, job).await;
        }
        let for_mover = |seat: Seat, score: i32| if seat == game.mover(&state) { score } else { -score };
        let (mut legal, mut scores) = (Vec::new(), Scores::new());
        game.legal_moves(&state, &mut legal);
        for candidate in legal {
            let after = game.play(&state, candidate);
            if let Some(endgame) = &endgame {
                scores.push((candidate, for_mover(Seat::First, endgame(&after))));
            } else if let Some(solver) = solver {
                scores.push((candidate, for_mover(game.mover(&after), solver.score(&after, job).await?)));
            }
        }
        all.push(scores);
        state = game.play(&state, played);
    }
    Some(all)
}
