//! From one generation's shares and profits to the next one's shares.

use super::encounters::{Encounter, Field};
use super::fates::{Fate, Survival};
use crate::arena::tournament::{Lineup, Setup};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::player::PlayerSpec;

pub const USUAL_GENERATIONS: usize = 100;
pub const MOST_GENERATIONS: usize = 1000;
/// A strategy dies out once it has less than this part of its first share.
const LAST_OF_ITS_KIND: f64 = 0.01;
/// After so many generations in which no share has changed by a hundredth of itself, the run ends.
const CALM: usize = 10;
/// In fewer encounters at tables, luck would decide who counts as prey.
const LEAST_MEETINGS: usize = 6;

/// A strategy may take several seats here, so two are enough for any table.
pub fn check_breedable(lineup: &Lineup, setup: &Setup) -> Result<(), Text> {
    if (2..setup.seats()).contains(&lineup.entrants.len()) {
        setup.check_opening()
    } else {
        lineup.check_playable(setup)
    }
}

/// All begin with equal shares. `None` if the job was cancelled.
pub async fn breed(setup: &Setup, lineup: &Lineup, generations: usize, job: &Job) -> Result<Option<Survival>> {
    let (setup, lineup) = &lineup.under_todays_rules(setup)?;
    if setup.game.market().is_none() {
        return Err(text!("survival-needs-business", game = setup.game.label()).into());
    }
    check_breedable(lineup, setup)?;
    let specs: Vec<PlayerSpec> = lineup.entrants.iter().map(|entrant| entrant.spec.clone()).collect();
    let players = setup.game.players.prepare(&specs, setup.rules.max_steps)?;
    let count = specs.len();
    let mut field = Field::new(setup, &*players, count);
    job.announce(field.most_games(count, generations));

    let mut history = vec![vec![1.0 / count as f64; count]];
    let mut first_profits = vec![0.0; count];
    let mut scale = 1.0;
    let mut gains = vec![vec![Gain::default(); count]; count];
    while history.len() <= generations && !has_settled(&history) {
        let generation = history.len() - 1;
        let shares = &history[generation];
        let Some(encounters) = field.encounters(shares, generation, job).await else { return Ok(None) };
        let profits = mean_profits(&encounters, count);
        if generation == 0 {
            scale = scale_of(&encounters);
            first_profits.clone_from(&profits);
        }
        let next = next_shares(shares, &profits, scale);
        count_gains(&mut gains, &encounters, shares, &next);
        history.push(next);
        job.pause().await;
        if job.is_cancelled() {
            return Ok(None);
        }
    }

    let least_meetings = if setup.has_tables() { LEAST_MEETINGS } else { 1 };
    let fate = |strategy: usize| Fate {
        name: lineup.entrants[strategy].name.clone(),
        shares: history.iter().map(|shares| shares[strategy]).collect(),
        first_profit: first_profits[strategy],
        prey: prey_of(strategy, &gains[strategy], &history, least_meetings)
            .map(|prey| lineup.entrants[prey].name.clone()),
    };
    let warnings = field.forfeiters.warnings(setup, lineup);
    Ok(Some(Survival::new(&setup.game, (0..count).map(fate).collect(), has_settled(&history), warnings)))
}

fn mean_profits(encounters: &[Encounter], count: usize) -> Vec<f64> {
    (0..count).map(|strategy| encounters.iter().map(|met| met.weight * met.profits[strategy]).sum()).collect()
}

/// A lead of this much makes a strategy grow e times as fast: twice the standard deviation of the first profits.
fn scale_of(encounters: &[Encounter]) -> f64 {
    let all = || encounters.iter().flat_map(|met| &met.profits);
    let count = all().count() as f64;
    let mean = all().sum::<f64>() / count;
    let variance = all().map(|profit| (profit - mean) * (profit - mean)).sum::<f64>() / count;
    // A difference of less than a cent is none.
    (2.0 * variance.sqrt()).max(0.01)
}

/// Only differences in profit count. Growth in proportion to the profit itself would make no sense of a loss.
pub(super) fn next_shares(shares: &[f64], profits: &[f64], scale: f64) -> Vec<f64> {
    let living = || shares.iter().zip(profits).filter(|(share, _)| **share > 0.0);
    let best = living().map(|(_, profit)| *profit).fold(f64::MIN, f64::max);
    let grown = |(share, profit): (&f64, &f64)| share * libm::exp((profit - best).min(0.0) / scale);
    let mut next = normalised(shares.iter().zip(profits).map(grown).collect());
    for share in &mut next {
        if *share < LAST_OF_ITS_KIND / shares.len() as f64 {
            *share = 0.0;
        }
    }
    normalised(next)
}

fn normalised(amounts: Vec<f64>) -> Vec<f64> {
    let sum: f64 = amounts.iter().sum();
    amounts.into_iter().map(|amount| amount / sum).collect()
}

fn has_settled(history: &[Vec<f64>]) -> bool {
    let generations = history.len() - 1;
    if generations == 0 || !generations.is_multiple_of(CALM) {
        return false;
    }
    let now = &history[generations];
    let is_like_now = |then: &Vec<f64>| then.iter().zip(now).all(|(then, now)| (then - now).abs() <= now / 100.0);
    history[generations - CALM..].iter().all(is_like_now)
}

/// How much more than the field a strategy earned against one rival, in the generations in which it grew.
#[derive(Clone, Copy, Default)]
struct Gain {
    sum: f64,
    meetings: usize,
}

fn count_gains(gains: &mut [Vec<Gain>], encounters: &[Encounter], shares: &[f64], next: &[f64]) {
    for met in encounters.iter().filter(|met| met.weight > 0.0) {
        let of_field: f64 = shares.iter().zip(&met.profits).map(|(share, profit)| share * profit).sum();
        for strategy in (0..shares.len()).filter(|strategy| next[*strategy] > shares[*strategy]) {
            for rival in &met.rivals {
                let gain = &mut gains[strategy][*rival];
                gain.sum += met.profits[strategy] - of_field;
                gain.meetings += 1;
            }
        }
    }
}

/// The rival against which it gained most, if that one had grown rarer by the time of its own peak.
fn prey_of(strategy: usize, gains: &[Gain], history: &[Vec<f64>], least_meetings: usize) -> Option<usize> {
    let at_peak = history.iter().max_by(|a, b| a[strategy].total_cmp(&b[strategy]))?;
    let mean = |rival: &usize| gains[*rival].sum / gains[*rival].meetings as f64;
    let rivals = (0..gains.len()).filter(|rival| *rival != strategy && gains[*rival].meetings >= least_meetings);
    let prey = rivals.max_by(|a, b| mean(a).total_cmp(&mean(b)))?;
    (mean(&prey) > 0.0 && at_peak[prey] < history[0][prey]).then_some(prey)
}
