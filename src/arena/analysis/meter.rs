//! A strategy against the whole ladder, with figures at once that then sharpen.

use super::{Gauntlet, Marks};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::engine::player::PlayerSpec;
use crate::games::catalog::{self, Ability, AnyGame};

/// Against each opponent. Where either side searches, games take a hundred times as long; business games are long too.
const PAIRS: u64 = 600;
const SLOW_PAIRS: u64 = 40;

/// Plays on one thread, and shows the marks so far to `watch` after each pair of games. Returns whether it finished.
pub async fn measure(game: &AnyGame, spec: &PlayerSpec, job: &Job, mut watch: impl FnMut(&Marks)) -> Result<bool> {
    let ladder = Gauntlet { opponents: catalog::rungs(game).collect(), ..Gauntlet::usual(game, spec) };
    let is_slow = spec.searches() || game.has(Ability::Market);
    let quota = |rung: &PlayerSpec| if is_slow || rung.searches() { SLOW_PAIRS } else { PAIRS };
    let quotas: Vec<u64> = ladder.opponents.iter().map(quota).collect();
    let (field, mut marks) = (ladder.field(spec)?, Marks::new(game, quotas.len()));
    let mut referee = field.referee();
    job.announce(quotas.iter().sum());
    for round in 0..PAIRS {
        for (opponent, quota) in quotas.iter().enumerate() {
            let pair = marks.pairs(opponent);
            if pair * PAIRS <= round * quota {
                let Some(games) = ladder.play_pair(&mut *referee, opponent, pair, job) else {
                    return Ok(false);
                };
                marks.add(opponent, &games);
                job.advance(1);
                watch(&marks);
            }
        }
    }
    Ok(true)
}
