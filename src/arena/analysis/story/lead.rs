//! Guesses by a short search, for what cannot be proven.

use super::moment::Moment;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Opinion, PlayerSpec};
use crate::engine::search::mcts::{Advice, Estimate};
use crate::games::catalog::AnyGame;

/// For each position. A longer game gets fewer.
const SIMULATIONS: usize = 1500;
const SIMULATIONS_PER_GAME: usize = 40_000;

pub async fn leads(game: &AnyGame, moments: &[Moment], job: &Job) -> Option<Vec<f32>> {
    let simulations = (SIMULATIONS_PER_GAME / moments.len().max(1)).clamp(50, SIMULATIONS);
    let (mut moves, mut leads) = (Vec::new(), vec![0.5]);
    for moment in moments {
        moves.push(moment.played);
        let position = game.rules.position(&moves);
        leads.push(match position.outcome.or(moment.foregone) {
            Some(Outcome::Won(Seat::First)) => 1.0,
            Some(Outcome::Won(_)) => 0.0,
            Some(Outcome::Drawn) => 0.5,
            None => {
                let advice = search(game, &moves, simulations, job).await?;
                // The ends of the bar are for what is proven.
                let chances = advice.of(advice.best).map_or(0.5, Estimate::chances).clamp(0.05, 0.95) as f32;
                if position.mover == Seat::First { chances } else { 1.0 - chances }
            }
        });
    }
    Some(leads)
}

pub async fn put_best_first(game: &AnyGame, before: &[Move], candidates: &mut [Move], job: &Job) {
    if let Some(advice) = search(game, before, SIMULATIONS, job).await {
        candidates.sort_by_key(|one| std::cmp::Reverse(advice.of(*one).map(|estimate| estimate.visits)));
    }
}

async fn search(game: &AnyGame, moves: &[Move], simulations: usize, job: &Job) -> Option<Advice> {
    let engine = PlayerSpec::Mcts(simulations as u32);
    match game.players.decide(&engine, moves, Seed(0), limits::STEPS, job).await.ok()?.opinion {
        Opinion::Chances(advice) => Some(advice),
        _ => None,
    }
}
