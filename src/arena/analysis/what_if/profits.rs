//! What each firm earns against each rival in one market, and the ranks that follow.

use super::{Case, Group, LOPSIDED, PAIRS, Rank};
use crate::arena::tournament::{Ledger, Lineup, Pairing, Setup};
use crate::base::chance::Chance;
use crate::base::job::{self, Job};
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::player::{PlayerSpec, Record};

const RESAMPLES: usize = 400;

pub struct Profits {
    /// For each entrant and rival, the entrant's profit in each lot. The pairs of games go to the lots in turn.
    cents: Vec<Vec<[f64; PAIRS]>>,
    /// For each pairing.
    games: u64,
}

/// Takes the profits of a tournament's own games.
impl Ledger for Profits {
    fn keep(&mut self, _: usize, records: &[Record], _: bool) -> Result<()> {
        records.iter().for_each(|record| self.count(record, (record.number / 2) as usize % PAIRS));
        Ok(())
    }
}

impl Profits {
    pub fn new(entrants: usize, games: u64) -> Self {
        Self { cents: vec![vec![[0.0; PAIRS]; entrants]; entrants], games }
    }

    fn count(&mut self, record: &Record, lot: usize) {
        let ([first, second], cents) = (record.players, record.takings.unwrap_or_default().cents);
        self.cents[first][second][lot] += cents[0] as f64;
        self.cents[second][first][lot] += cents[1] as f64;
    }

    /// One pair of games for each lot. A cancelled job leaves some out.
    pub fn play(setup: &Setup, lineup: &Lineup, job: &Job) -> Result<Self> {
        let specs: Vec<PlayerSpec> = lineup.entrants.iter().map(|entrant| entrant.spec.clone()).collect();
        let (field, count) = (setup.game.players.field(&specs, setup.rules.max_steps)?, specs.len());
        let hire = || {
            let mut referee = field.referee();
            move |pairing: Pairing| {
                let (seed, mut pairs) = (setup.pairing_seed(&lineup.entrants, &pairing), Vec::new());
                for pair in 0..PAIRS as u64 {
                    let mut game =
                        |half| referee.play(&setup.fixture([pairing.a, pairing.b], seed, 2 * pair + half), job);
                    let games = [game(0)?, game(1)?];
                    let had_chance = games.iter().any(|record| record.had_chance);
                    pairs.push(games);
                    if !had_chance {
                        break;
                    }
                }
                job.advance(2 * PAIRS as u64);
                Some(pairs)
            }
        };
        let mut profits = Self::new(count, 2 * PAIRS as u64);
        let pairings = (0..count).flat_map(|b| (0..b).map(move |a| Pairing::new(0, a, b)));
        job::finish(job.run_in_order(pairings, hire, |played: Option<Vec<[Record; 2]>>| {
            let Some(pairs) = played else { return false };
            for lot in 0..PAIRS {
                // A pair with no chance in it would only repeat itself.
                pairs[lot.min(pairs.len() - 1)].iter().for_each(|record| profits.count(record, lot));
            }
            true
        }));
        Ok(profits)
    }

    /// Tough rivals are the half against whom the others earn least.
    pub fn mixes(&self, sample: &Self, chance: &mut Chance) -> Vec<Case> {
        let count = self.cents.len();
        let conceded = |rival: usize| self.cents.iter().flat_map(|rivals| rivals[rival]).sum::<f64>();
        let mut sorted: Vec<f64> = (0..count).map(conceded).collect();
        sorted.sort_by(f64::total_cmp);
        let mostly = |is_often: &dyn Fn(f64) -> bool| -> Vec<f64> {
            (0..count).map(|rival| if is_often(conceded(rival)) { LOPSIDED } else { 1.0 }).collect()
        };
        let mixes = [
            (text!("case-tough"), mostly(&|own| own <= sorted[count / 2 - 1]), false),
            (text!("case-gentle"), mostly(&|own| own >= sorted[count - count / 2]), false),
            (text!("case-any-mix"), vec![1.0; count], true),
        ];
        let case = |(title, weights, is_drawn): (Text, Vec<f64>, bool)| Case {
            group: Group::Rivals,
            title,
            ranks: self.ranks(sample, &weights, is_drawn, chance),
        };
        mixes.map(case).into()
    }

    /// The intervals come from resampling `sample`, which has games in every lot.
    /// `weights` say how often each rival is met. If they are drawn, each resample has its own.
    pub fn ranks(&self, sample: &Self, weights: &[f64], is_drawn: bool, chance: &mut Chance) -> Vec<Rank> {
        let mut seen: Vec<Vec<usize>> = vec![Vec::new(); self.cents.len()];
        for _ in 0..RESAMPLES {
            let mut lots = [0.0; PAIRS];
            (0..PAIRS).for_each(|_| lots[chance.below(PAIRS)] += 1.0);
            // The Bayesian bootstrap, which leaves nobody without a rival.
            let mut drawn = || -libm::log((chance.below(1 << 20) as f64 + 0.5) / f64::from(1 << 20));
            let weights: Vec<f64> = weights.iter().map(|weight| if is_drawn { drawn() } else { *weight }).collect();
            seen.iter_mut().zip(ranks_of(&sample.means(&weights, &lots))).for_each(|(seen, rank)| seen.push(rank));
        }
        let means = self.means(weights, &[1.0; PAIRS]);
        let rank = |((rank, profit), mut seen): ((usize, &f64), Vec<usize>)| {
            seen.sort_unstable();
            let tail = RESAMPLES / 40;
            Rank { rank, interval: [seen[tail].min(rank), seen[RESAMPLES - 1 - tail].max(rank)], profit: *profit }
        };
        ranks_of(&means).into_iter().zip(&means).zip(seen).map(rank).collect()
    }

    /// `lots` say how often each lot counts.
    fn means(&self, weights: &[f64], lots: &[f64; PAIRS]) -> Vec<f64> {
        let mean = |(entrant, rivals): (usize, &Vec<[f64; PAIRS]>)| {
            let against =
                |cents: &[f64; PAIRS]| cents.iter().zip(lots).map(|(cents, times)| cents * times).sum::<f64>();
            let sum: f64 = rivals.iter().zip(weights).map(|(cents, weight)| weight * against(cents)).sum();
            sum / (weights.iter().sum::<f64>() - weights[entrant]) / (100 * self.games) as f64
        };
        self.cents.iter().enumerate().map(mean).collect()
    }
}

/// Equal profits share a rank.
fn ranks_of(profits: &[f64]) -> Vec<usize> {
    const ROUNDING: f64 = 1e-6;
    profits.iter().map(|own| 1 + profits.iter().filter(|other| **other > own + ROUNDING).count()).collect()
}
