//! Where a replay on a page or a slide stops, and what it says there.

use super::tables::caption;
use crate::arena::tournament::Results;
use crate::base::job::Job;
use crate::base::text::say;
use crate::engine::player::{Effort, Record};
use crate::engine::scoreboard::{self, Score};

/// In plies: after each move of a board game, and some rounds of a game in which both choose at once.
pub fn stages(results: &Results, record: &Record) -> Vec<usize> {
    const MOST_ROUNDS: usize = 25;
    let mut stages = results.setup.game.rules.open_stages(&record.moves);
    if !results.has_turns() && stages.len() > MOST_ROUNDS + 1 {
        stages = (0..=10).map(|tenth| stages[tenth * (stages.len() - 1) / 10]).collect();
    }
    stages
}

/// Like [`caption`], but for one of [`stages`], where a round has two moves.
pub fn stage_caption(results: &Results, record: &Record, plies: usize) -> String {
    if !results.has_turns() && (1..record.moves.len()).contains(&plies) {
        say!("market-after", rounds = results.setup.game.rules.position(&record.moves[..plies]).turn - 1)
    } else {
        caption(results, record, plies)
    }
}

/// For each move. Where both choose at once there are none: a round would have two sets, and has room for one.
pub async fn stage_scores(results: &Results, record: &Record, effort: Effort, job: &Job) -> Vec<Vec<Score>> {
    if !results.has_turns() {
        return Vec::new();
    }
    let opinions = results.opinions(record, effort, job).await;
    job.pause().await;
    opinions.iter().map(scoreboard::scores).collect()
}
