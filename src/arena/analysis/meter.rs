//! A strategy against the whole ladder, with figures at once that then sharpen.

use super::gauntlet::{Gauntlet, play_pair};
use super::scorecard::Scorecard;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::engine::player::PlayerSpec;
use crate::games::catalog::{self, Ability, AnyGame};

/// Against each opponent.
const PAIRS: u64 = 600;
/// Where either side searches, games take a hundred times as long. Games in a market are long too.
const SLOW_PAIRS: u64 = 40;

/// Plays on one thread, and shows the results so far to `watch` after each pair of games. Returns whether it finished.
pub async fn measure(game: &AnyGame, spec: &PlayerSpec, job: &Job, mut watch: impl FnMut(&Scorecard)) -> Result<bool> {
    let ladder = Gauntlet { opponents: catalog::rungs(game).collect(), ..Gauntlet::usual(game, spec) };
    let is_slow = spec.searches() || game.has(Ability::Market);
    let quota = |rung: &PlayerSpec| if is_slow || rung.searches() { SLOW_PAIRS } else { PAIRS };
    let quotas: Vec<u64> = ladder.opponents.iter().map(quota).collect();
    let players = ladder.prepare(spec)?;
    let mut referee = players.referee();
    let mut scorecard = Scorecard::new(game, quotas.len());
    job.announce(quotas.iter().sum());
    for round in 0..PAIRS {
        for (opponent, quota) in quotas.iter().enumerate() {
            let pair = scorecard.pairs(opponent);
            // A small quota is spread evenly over the rounds.
            if pair * PAIRS > round * quota {
                continue;
            }
            let Some(games) = play_pair(&mut *referee, ladder.fixtures(opponent, pair), job).await else {
                return Ok(false);
            };
            scorecard.add(opponent, &games);
            job.advance(1);
            watch(&scorecard);
            job.pause().await;
        }
    }
    Ok(true)
}
