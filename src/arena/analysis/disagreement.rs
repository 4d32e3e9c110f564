//! Where the coach would not play as a strategy does.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::gauntlet::Gauntlet;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::coach::{Counsel, Tip};
use crate::engine::game::Move;
use crate::engine::player::{PlayerSpec, Record};
use crate::games::catalog::AnyGame;

const PAIRS: u64 = 4;
const POSITIONS: usize = 200;
const SIMULATIONS: u32 = 20_000;
/// Of the chances, from 0 to 1. Less may be the search's own noise.
const LEAST_LOSS: f64 = 0.15;

#[derive(Clone, Debug)]
pub struct Disagreement {
    pub before: Vec<Move>,
    pub played: Tip,
    pub better: Tip,
    /// How much of its chances the strategy gives up, as the coach sees it.
    pub loss: f64,
}

#[derive(Clone, Debug, Default)]
pub struct Disagreements {
    pub positions: usize,
    /// The costliest first.
    pub found: Vec<Disagreement>,
}

impl Disagreement {
    /// For the strategy's move, and for the coach's.
    pub fn titles(&self, game: &AnyGame) -> [Text; 2] {
        let [played, better] = [&self.played, &self.better].map(|tip| game.move_in_words(tip.candidate));
        [text!("disagree-played", named = played), text!("disagree-better", named = better)]
    }
}

impl Disagreements {
    pub fn in_words(&self) -> Text {
        text!("disagree-summary", count = self.found.len(), positions = self.positions)
    }
}

/// Asks the coach about positions from the player's games against the bundled strategies.
pub async fn find(game: &AnyGame, spec: &PlayerSpec, seed: Seed, job: &Job) -> Result<Option<Disagreements>> {
    let coach = game.coach()?;
    let engine = game.engine(SIMULATIONS);
    let gauntlet = Gauntlet { rotations: PAIRS, seed, ..Gauntlet::usual(game, spec) };
    job.announce(gauntlet.games());
    let Some(played) = gauntlet.play(spec, job).await? else { return Ok(None) };
    let choices = sample_of_choices(&gauntlet, &played.games);
    let positions = choices.len();
    job.announce(positions as u64);
    let ask = async |(before, played): (&[Move], Move)| match coach.advise(&engine, before, seed, job).await {
        Ok(Some(counsel)) => between(&counsel, played),
        Ok(None) | Err(_) => None,
    };
    let mut found = Vec::new();
    let deliver = |disagreement: Option<Disagreement>| {
        found.extend(disagreement);
        job.advance(1);
        !job.is_cancelled()
    };
    job.run_in_order(choices.into_iter(), || ask, deliver).await;
    // Among losses of about one size, the emptiest board is the easiest to see.
    found.sort_by_key(|one: &Disagreement| (Reverse((one.loss * 10.0).round() as i32), one.before.len()));
    Ok(if job.is_cancelled() { None } else { Some(Disagreements { positions, found }) })
}

/// Distinct positions, each with the move that the player made there.
fn sample_of_choices<'a>(gauntlet: &Gauntlet, games: &'a [Record]) -> Vec<(&'a [Move], Move)> {
    let mut by_position = IndexMap::new();
    for record in games {
        for ply in gauntlet.own_plies(record) {
            by_position.insert(&record.moves[..ply], record.moves[ply]);
        }
    }
    let mut choices: Vec<(&[Move], Move)> = by_position.into_iter().collect();
    gauntlet.seed.chance().shuffle(&mut choices);
    choices.truncate(POSITIONS);
    choices
}

fn between(counsel: &Counsel, played: Move) -> Option<Disagreement> {
    let advice = &counsel.advice;
    let loss = advice.of(advice.best)?.chances() - advice.of(played)?.chances();
    let played = counsel.tip(played)?.clone();
    let better = counsel.tip(advice.best)?.clone();
    if loss >= LEAST_LOSS { Some(Disagreement { before: counsel.moves.clone(), played, better, loss }) } else { None }
}
