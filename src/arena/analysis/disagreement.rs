//! Where the coach would not play as a strategy does.

use indexmap::IndexMap;

use super::Gauntlet;
use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::coach::{Counsel, Tip};
use crate::engine::game::Move;
use crate::engine::player::PlayerSpec;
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
    let (coach, engine) = (game.coach()?, game.engine(SIMULATIONS));
    let gauntlet = Gauntlet { pairs: PAIRS, seed, ..Gauntlet::usual(game, spec) };
    job.announce(gauntlet.games());
    let Some(passage) = gauntlet.run(spec, job)? else { return Ok(None) };
    let mut choices = IndexMap::new();
    for record in &passage.games {
        let plies = gauntlet.opening_of(record.number) as usize..record.moves.len();
        let movers = game.rules.movers(&record.moves);
        let own = plies.filter(|ply| record.players[movers[*ply].index()] == 0);
        choices.extend(own.map(|ply| (&record.moves[..ply], record.moves[ply])));
    }
    let mut choices: Vec<(&[Move], Move)> = choices.into_iter().collect();
    seed.chance().shuffle(&mut choices);
    choices.truncate(POSITIONS);
    job.announce(choices.len() as u64);
    let mut answer = Disagreements { positions: choices.len(), found: Vec::new() };
    let ask = |(before, played): (&[Move], Move)| between(&coach.counsel(&engine, before, seed, job).ok()??, played);
    job::finish(job.run_in_order(
        choices.into_iter(),
        || ask,
        |found: Option<Disagreement>| {
            answer.found.extend(found);
            job.advance(1);
            !job.is_cancelled()
        },
    ));
    answer.found.sort_by_key(|found| (-(found.loss * 10.0).round() as i32, found.before.len()));
    Ok((!job.is_cancelled()).then_some(answer))
}

fn between(counsel: &Counsel, played: Move) -> Option<Disagreement> {
    let (advice, best) = (&counsel.advice, counsel.advice.best);
    let loss = advice.of(best)?.chances() - advice.of(played)?.chances();
    let (played, better) = (counsel.tip(played)?.clone(), counsel.tip(best)?.clone());
    (loss >= LEAST_LOSS).then(|| Disagreement { before: counsel.moves.clone(), played, better, loss })
}
