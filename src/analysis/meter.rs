//! A strategy against the whole ladder, with figures at once that then sharpen.

use super::{Gauntlet, Marks};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::catalog::{self, Entry};
use crate::player::Recipe;

/// Against each opponent. Where either side searches, games take a hundred times as long.
const PAIRS: u64 = 600;
const PAIRS_WITH_SEARCH: u64 = 40;

/// Plays on one thread, and shows the marks so far to `watch` after each pair of games. Returns whether it finished.
pub fn measure(game: &'static Entry, recipe: &Recipe, job: &Job, mut watch: impl FnMut(&Marks)) -> Result<bool> {
    let ladder = Gauntlet { opponents: catalog::rungs(game).collect(), ..Gauntlet::usual(game, recipe) };
    let quota = |rung: &Recipe| if rung.searches() || recipe.searches() { PAIRS_WITH_SEARCH } else { PAIRS };
    let quotas: Vec<u64> = ladder.opponents.iter().map(quota).collect();
    let (field, mut marks) = (ladder.field(recipe)?, Marks(vec![Vec::new(); quotas.len()]));
    let mut referee = field.referee();
    job.expect(quotas.iter().sum());
    for round in 0..PAIRS {
        for (opponent, quota) in quotas.iter().enumerate() {
            let pair = marks.0[opponent].len() as u64;
            if pair * PAIRS <= round * quota {
                let Some((half_points, _)) = ladder.play_pair(&mut *referee, opponent, pair, job) else {
                    return Ok(false);
                };
                marks.0[opponent].push(half_points);
                job.advance(1);
                watch(&marks);
            }
        }
    }
    Ok(true)
}
