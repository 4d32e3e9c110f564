//! Ranks by profit, with intervals that come from drawing the batches of games again and again.

use super::case::Rank;
use crate::base::chance::Chance;
use crate::base::job::Job;

/// For each case. A batch is a pair of games of each pairing, or one deal of tables.
pub const BATCHES: usize = 20;
const RESAMPLES: usize = 400;
const RESAMPLES_IN_A_SLICE: usize = 10;

/// How often each batch is in one resample.
pub type Repeats = [f64; BATCHES];

/// `resample` gives each entrant's profit in one resample. `None` if the job was cancelled.
pub async fn resampled_ranks(
    profits: Vec<f64>,
    resample: impl Fn(&Repeats, &mut Chance) -> Vec<f64>,
    chance: &mut Chance,
    job: &Job,
) -> Option<Vec<Rank>> {
    let mut all_ranks = vec![Vec::new(); profits.len()];
    for done in 1..=RESAMPLES {
        let resampled = resample(&draw_repeats(chance), chance);
        for (entrant, ranks) in all_ranks.iter_mut().enumerate() {
            ranks.push(rank_of(entrant, &resampled));
        }
        if done % RESAMPLES_IN_A_SLICE == 0 {
            job.pause().await;
            if job.is_cancelled() {
                return None;
            }
        }
    }
    let mut ranks = Vec::new();
    for (entrant, mut resampled) in all_ranks.into_iter().enumerate() {
        const TAIL: usize = RESAMPLES / 40;
        resampled.sort_unstable();
        let rank = rank_of(entrant, &profits);
        let interval = [resampled[TAIL].min(rank), resampled[RESAMPLES - 1 - TAIL].max(rank)];
        ranks.push(Rank { rank, interval, profit: profits[entrant] });
    }
    Some(ranks)
}

fn draw_repeats(chance: &mut Chance) -> Repeats {
    let mut repeats = [0.0; BATCHES];
    for _ in 0..BATCHES {
        repeats[chance.below(BATCHES)] += 1.0;
    }
    repeats
}

/// Equal profits share a rank.
fn rank_of(entrant: usize, profits: &[f64]) -> usize {
    const ROUNDING: f64 = 1e-6;
    1 + profits.iter().filter(|other| **other > profits[entrant] + ROUNDING).count()
}
