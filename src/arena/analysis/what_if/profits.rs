//! What each firm earns against each rival in one market, and the ranks that follow.

use super::case::Rank;
use super::resampling::{BATCHES, Repeats, resampled_ranks};
use crate::arena::analysis::forfeiters::Forfeiters;
use crate::arena::analysis::gauntlet::play_all;
use crate::arena::tournament::{GameLog, Lineup, Pairing, Setup};
use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::engine::player::{PlayerSpec, Record, Referee};

/// For each pairing and case, unless chance has no part in it.
pub const PAIRS: usize = BATCHES;

pub struct ProfitTable {
    /// For each entrant and rival, the entrant's profit in each batch. The pairs of games go to the batches in turn.
    cents: Vec<Vec<[f64; PAIRS]>>,
    /// For each pairing.
    games: u64,
}

/// How often each rival is met.
pub enum Mix {
    Even,
    Weighted(Vec<f64>),
    /// Even for the ranks, and drawn afresh for each resample.
    Random,
}

/// Takes the profits of a tournament's own games.
impl GameLog for ProfitTable {
    fn keep(&mut self, _: usize, records: &[Record], _: bool) -> Result<()> {
        for record in records {
            self.count(record, (record.number / 2) as usize % PAIRS);
        }
        Ok(())
    }
}

impl ProfitTable {
    pub fn new(entrants: usize, games: u64) -> Self {
        Self { cents: vec![vec![[0.0; PAIRS]; entrants]; entrants], games }
    }

    fn count(&mut self, record: &Record, batch: usize) {
        let [first, second] = record.pair();
        let cents = record.takings().unwrap_or_default().cents;
        self.cents[first][second][batch] += cents[0] as f64;
        self.cents[second][first][batch] += cents[1] as f64;
    }

    /// One pair of games for each batch.
    pub async fn play(setup: &Setup, lineup: &Lineup, forfeiters: &mut Forfeiters, job: &Job) -> Result<Option<Self>> {
        let specs: Vec<PlayerSpec> = lineup.entrants.iter().map(|entrant| entrant.spec.clone()).collect();
        let players = setup.game.players.prepare(&specs, setup.rules.max_steps)?;
        let pairings = (0..specs.len()).flat_map(|b| (0..b).map(move |a| Pairing::new(0, a, b)));
        let new_worker = || {
            let mut referee = players.referee();
            async move |pairing: Pairing| play_pairing(&mut *referee, setup, lineup, &pairing, job).await
        };
        let mut table = Self::new(specs.len(), 2 * PAIRS as u64);
        let deliver = |played: Option<Vec<Vec<Record>>>| {
            let Some(pairs) = played else { return false };
            pairs.iter().flatten().for_each(|record| forfeiters.count(record));
            for batch in 0..PAIRS {
                // The last pair stands for those that would only have repeated it.
                for record in &pairs[batch.min(pairs.len() - 1)] {
                    table.count(record, batch);
                }
            }
            job.advance(2 * PAIRS as u64);
            true
        };
        job.run_in_order(pairings, new_worker, deliver).await;
        Ok(if job.is_cancelled() { None } else { Some(table) })
    }

    /// For each entrant, what all the others earn against it.
    pub fn conceded(&self) -> Vec<f64> {
        let against = |rival: usize| self.cents.iter().flat_map(|rivals| rivals[rival]).sum();
        (0..self.cents.len()).map(against).collect()
    }

    /// The intervals come from resampling `sample`, which has games in every batch.
    pub async fn ranks(&self, sample: &Self, mix: &Mix, chance: &mut Chance, job: &Job) -> Option<Vec<Rank>> {
        let count = self.cents.len();
        let weights = match mix {
            Mix::Even | Mix::Random => vec![1.0; count],
            Mix::Weighted(weights) => weights.clone(),
        };
        let resample = |repeats: &Repeats, chance: &mut Chance| match mix {
            Mix::Random => sample.means(&draw_weights(count, chance), repeats),
            Mix::Even | Mix::Weighted(_) => sample.means(&weights, repeats),
        };
        resampled_ranks(self.means(&weights, &[1.0; PAIRS]), resample, chance, job).await
    }

    /// Each entrant's profit in a game. `weights` say how often each rival counts, and `repeats` each batch.
    fn means(&self, weights: &[f64], repeats: &Repeats) -> Vec<f64> {
        let total = |cents: &[f64; PAIRS]| cents.iter().zip(repeats).map(|(cents, times)| cents * times).sum::<f64>();
        let all_weights: f64 = weights.iter().sum();
        let mut means = Vec::new();
        for (rivals, own_weight) in self.cents.iter().zip(weights) {
            let sum: f64 = rivals.iter().zip(weights).map(|(cents, weight)| weight * total(cents)).sum();
            means.push(sum / (all_weights - own_weight) / (100 * self.games) as f64);
        }
        means
    }
}

/// It ends early, after a pair of games with no chance in it.
async fn play_pairing(
    referee: &mut dyn Referee,
    setup: &Setup,
    lineup: &Lineup,
    pairing: &Pairing,
    job: &Job,
) -> Option<Vec<Vec<Record>>> {
    let seed = setup.pairing_seed(&lineup.entrants, pairing);
    let fixture = |number| setup.fixture([pairing.a, pairing.b], seed, number);
    let mut pairs = Vec::new();
    for pair in 0..PAIRS as u64 {
        let games = play_all(referee, &[fixture(2 * pair), fixture(2 * pair + 1)], job).await?;
        let had_chance = games.iter().any(|record| record.had_chance);
        pairs.push(games);
        if !had_chance {
            break;
        }
    }
    Some(pairs)
}

/// The Bayesian bootstrap, which leaves nobody without a rival.
fn draw_weights(count: usize, chance: &mut Chance) -> Vec<f64> {
    const STEPS: usize = 1 << 20;
    (0..count).map(|_| -libm::log((chance.below(STEPS) as f64 + 0.5) / STEPS as f64)).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::chance::Seed;
    use crate::base::job::finish;
    use crate::testing::cases;

    proptest! {
        #![proptest_config(cases(16))]

        #[test]
        fn ranks_follow_the_profits_and_lie_in_their_intervals(count in 2..6usize, seed: u64, is_random: bool) {
            let mut chance = Seed(seed).chance();
            let mut table = ProfitTable::new(count, 2 * PAIRS as u64);
            for (entrant, rivals) in table.cents.iter_mut().enumerate() {
                for rival in rivals.iter_mut() {
                    rival.fill_with(|| chance.below(10_000) as f64);
                }
                rivals[entrant].fill(0.0);
            }
            let mix = if is_random { Mix::Random } else { Mix::Even };
            let ranks = finish(table.ranks(&table, &mix, &mut chance, &Job::default())).unwrap();
            for own in &ranks {
                let [best, worst] = own.interval;
                prop_assert!(1 <= best && best <= own.rank && own.rank <= worst && worst <= count);
                prop_assert_eq!(own.rank, 1 + ranks.iter().filter(|other| other.profit > own.profit).count());
            }
            let mean_profit = ranks.iter().map(|own| own.profit).sum::<f64>() / count as f64;
            let games = (count * (count - 1) * 2 * PAIRS) as f64;
            prop_assert!((100.0 * mean_profit - table.conceded().iter().sum::<f64>() / games).abs() < 1e-6);
        }
    }
}
