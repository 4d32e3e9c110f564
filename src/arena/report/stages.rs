//! Where a replay on a page or a slide stops, and what it says there.

use super::tables::caption;
use crate::arena::tournament::Results;
use crate::base::job::Job;
use crate::base::text::say;
use crate::engine::player::{Effort, Record};
use crate::engine::scoreboard::{self, Score};

/// In plies: after each move of a board game, and some rounds of a business game.
pub fn stages(results: &Results, record: &Record) -> Vec<usize> {
    const MOST_ROUNDS: usize = 25;
    let mut stages = results.setup.game.rules.open_stages(&record.moves);
    if results.is_business() && stages.len() > MOST_ROUNDS + 1 {
        stages = (0..=10).map(|tenth| stages[tenth * (stages.len() - 1) / 10]).collect();
    }
    stages
}

/// Like [`caption`], but for one of [`stages`], where a round has two moves.
pub fn stage_caption(results: &Results, record: &Record, plies: usize) -> String {
    match results.is_business() && (1..record.moves.len()).contains(&plies) {
        true => say!("market-after", rounds = results.setup.game.rules.position(&record.moves[..plies]).turn - 1),
        false => caption(results, record, plies),
    }
}

/// For each move. A round would have two sets of scores and has room for one, so a business game has none.
pub async fn stage_scores(results: &Results, record: &Record, effort: Effort, job: &Job) -> Vec<Vec<Score>> {
    if results.is_business() {
        Vec::new()
    } else {
        results.opinions(record, effort, job).iter().map(scoreboard::scores).collect()
    }
}
