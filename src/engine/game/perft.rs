//! Counts the ways in which a game can go on.

use super::core_rules::Game;
use super::moves::Move;
use super::playthrough::Playthrough;
use crate::base::job::Job;

/// One slice counts all that lies within so many plies of one position.
const PLIES_PER_SLICE: usize = 3;

/// How many ways there are to play 1, 2, … `depth` plies on.
pub async fn perft<G: Game>(game: &G, mut playthrough: Playthrough<G>, depth: usize, job: &Job) -> Vec<u64> {
    let mut counts = vec![0; depth];
    let mut spare = Vec::new();
    // For each ply on the way down, the moves that have yet to be tried there.
    let mut untried: Vec<Vec<Move>> = Vec::new();
    while !job.is_cancelled() {
        let ply = untried.len();
        if depth - ply <= PLIES_PER_SLICE {
            count_all(game, &mut playthrough, &mut counts[ply..], &mut spare);
            untried.push(Vec::new());
            job.pause().await;
        } else {
            let legal = playthrough.legal_moves(game);
            counts[ply] += legal.len() as u64;
            untried.push(legal);
        }
        loop {
            if let Some(next) = untried.last_mut().and_then(Vec::pop) {
                playthrough.play(game, next);
                break;
            }
            untried.pop();
            if untried.is_empty() {
                return counts;
            }
            playthrough.take_back();
        }
    }
    counts
}

fn count_all<G: Game>(game: &G, playthrough: &mut Playthrough<G>, counts: &mut [u64], stack: &mut Vec<Move>) {
    let Some((here, deeper)) = counts.split_first_mut() else { return };
    if playthrough.outcome().is_some() {
        return;
    }
    let first = stack.len();
    game.legal_moves(playthrough.state(), stack);
    *here += (stack.len() - first) as u64;
    if !deeper.is_empty() {
        for index in first..stack.len() {
            playthrough.play(game, stack[index]);
            count_all(game, playthrough, deeper, stack);
            playthrough.take_back();
        }
    }
    stack.truncate(first);
}
