//! Would it still win? The same firms meet again in other markets, with other luck and among other rivals.

use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::base::parallel::Workers;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::catalog::{Dial, Scenario};
use crate::player::{Recipe, Record};
use crate::tournament::{Lineup, Pairing, Setup};

/// For each pairing and case, unless chance has no part in it.
pub const PAIRS: usize = 20;
const RESAMPLES: usize = 400;
/// In a lopsided mix, half of the rivals are met so many times as often as the rest.
pub const LOPSIDED: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    AsSet,
    Scenario,
    Noise,
    Horizon,
    Rivals,
}

impl Group {
    pub fn name(self) -> &'static str {
        ["as-set", "scenario", "noise", "horizon", "rivals"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank {
    pub rank: usize,
    /// The best and the worst rank in 95% of the resamples.
    pub interval: [usize; 2],
    /// In a game.
    pub profit: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub group: Group,
    pub title: Text,
    /// In the order of [`WhatIf::names`].
    pub ranks: Vec<Rank>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WhatIf {
    /// The best in the first case comes first.
    pub names: Vec<String>,
    pub cases: Vec<Case>,
}

/// Everyone meets everyone, whatever the tournament's system.
pub fn rerun(setup: &Setup, lineup: &Lineup, threads: Option<usize>, job: &Job) -> Result<Option<WhatIf>> {
    let business =
        setup.game.business.as_ref().ok_or_else(|| text!("what-if-needs-business", game = setup.game.name))?;
    lineup.check_playable(setup)?;
    let (markets, count, workers) = (markets(&business.scenario), lineup.entrants.len(), Workers::new(threads)?);
    let recipes: Vec<Recipe> = lineup.entrants.iter().map(|entrant| entrant.recipe.clone()).collect();
    job.announce((markets.len() * count * (count - 1) * PAIRS) as u64);
    let (mut cases, mut mixes, chance) = (Vec::new(), Vec::new(), &mut setup.seed.with_text("resamples").chance());
    for (group, title, scenario) in markets {
        let game = setup.game.under(scenario);
        let Some(profits) = Profits::play(&setup.clone().moved_to(game), lineup, &recipes, &workers, job)? else {
            return Ok(None);
        };
        cases.push(Case { group, title, ranks: profits.ranks(&vec![1.0; count], false, chance) });
        if group == Group::AsSet && count > 2 {
            mixes = profits.mixes(chance);
        }
    }
    cases.extend(mixes);
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|entrant| cases[0].ranks[*entrant].rank);
    for case in &mut cases {
        case.ranks = order.iter().map(|entrant| case.ranks[*entrant]).collect();
    }
    Ok(Some(WhatIf { names: order.iter().map(|entrant| lineup.entrants[*entrant].name.clone()).collect(), cases }))
}

/// The scenario itself, the bundled ones with the same prices, and then itself with one thing changed.
fn markets(own: &Scenario) -> Vec<(Group, Text, Scenario)> {
    let mut markets = vec![(Group::AsSet, text!("case-as-set"), own.clone())];
    let has_same_prices = |other: &&Scenario| {
        [Dial::LowestPrice, Dial::HighestPrice].iter().all(|dial| other.get(*dial) == own.get(*dial))
    };
    let bundled = Scenario::bundled(own.trade).iter().map(|(_, other)| other).filter(has_same_prices);
    markets.extend(bundled.map(|other| (Group::Scenario, other.title(), other.clone())));
    let turned = |dial, value: f64| own.clone().with(dial, Some(value));
    if own.trade.dials().any(|dial| dial == Dial::Noise) {
        markets.push((Group::Scenario, text!("case-less-demand"), turned(Dial::Demand, 0.8 * own.value(Dial::Demand))));
        markets.push((Group::Noise, text!("case-noise", percent = 30u32), turned(Dial::Noise, 30.0)));
    }
    for percent in [0u32, 5, 15] {
        markets.push((Group::Noise, text!("case-mistakes", percent = percent), turned(Dial::Mistakes, percent.into())));
    }
    let usual = u32::from(own.rounds()[0]);
    for [fewest, most] in
        [[3, 3], [usual.div_ceil(2); 2], [(3 * usual).min(1000); 2], [usual.div_ceil(4), (2 * usual).min(1000)]]
    {
        let mut scenario =
            turned(Dial::Rounds, fewest.into()).with(Dial::MostRounds, (most > fewest).then_some(most.into()));
        // The game would be over before the shock.
        if scenario.check().is_err() {
            let calm = scenario.with(Dial::ShockRound, None);
            scenario = calm.with(Dial::ShockDemand, None).with(Dial::ShockCost, None);
        }
        let title = if most > fewest {
            text!("case-uncertain", fewest = fewest, most = most)
        } else {
            text!("case-rounds", rounds = most)
        };
        markets.push((Group::Horizon, title, scenario));
    }
    let mut distinct: Vec<(Group, Text, Scenario)> = Vec::new();
    for market in markets {
        if distinct.iter().all(|(.., earlier)| *earlier != market.2) {
            distinct.push(market);
        }
    }
    distinct
}

/// For each entrant and rival, the entrant's profit in each pair of games, in cents.
struct Profits(Vec<Vec<[i64; PAIRS]>>);

impl Profits {
    fn play(setup: &Setup, lineup: &Lineup, recipes: &[Recipe], workers: &Workers, job: &Job) -> Result<Option<Self>> {
        let (field, count) = (setup.game.players.field(recipes, setup.rules.max_steps)?, recipes.len());
        let hire = || {
            let mut referee = field.referee();
            move |pairing: Pairing| {
                let (seed, mut cents) = (setup.pairing_seed(&lineup.entrants, &pairing), [[0; PAIRS]; 2]);
                for pair in 0..PAIRS {
                    let mut game =
                        |half| referee.play(&setup.fixture([pairing.a, pairing.b], seed, 2 * pair as u64 + half), job);
                    let games = [game(0)?, game(1)?];
                    let taken = |record: &Record, seat: usize| record.takings.unwrap_or_default().cents[seat];
                    for (side, cents) in cents.iter_mut().enumerate() {
                        cents[pair..].fill(taken(&games[0], side) + taken(&games[1], 1 - side));
                    }
                    if !games.iter().any(|record| record.had_chance) {
                        break;
                    }
                }
                job.advance(2 * PAIRS as u64);
                Some((pairing, cents))
            }
        };
        let mut profits = vec![vec![[0; PAIRS]; count]; count];
        let pairings = (0..count).flat_map(|b| (0..b).map(move |a| Pairing::new(0, a, b)));
        workers.run_in_order(pairings, hire, |played: Option<(Pairing, [[i64; PAIRS]; 2])>| {
            played.map(|(Pairing { a, b, .. }, [of_a, of_b])| (profits[a][b], profits[b][a]) = (of_a, of_b)).is_some()
        });
        Ok((!job.is_cancelled()).then_some(Self(profits)))
    }

    /// Tough rivals are the half against whom the others earn least.
    fn mixes(&self, chance: &mut Chance) -> Vec<Case> {
        let count = self.0.len();
        let conceded = |rival: usize| self.0.iter().flat_map(|rivals| rivals[rival]).map(i128::from).sum::<i128>();
        let mut sorted: Vec<i128> = (0..count).map(conceded).collect();
        sorted.sort_unstable();
        let mostly = |is_often: &dyn Fn(i128) -> bool| -> Vec<f64> {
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
            ranks: self.ranks(&weights, is_drawn, chance),
        };
        mixes.map(case).into()
    }

    /// `weights` say how often each rival is met. If they are drawn, each resample has its own.
    fn ranks(&self, weights: &[f64], is_drawn: bool, chance: &mut Chance) -> Vec<Rank> {
        let count = self.0.len();
        let mut seen: Vec<Vec<usize>> = vec![Vec::new(); count];
        for _ in 0..RESAMPLES {
            let mut pairs = [0; PAIRS];
            (0..PAIRS).for_each(|_| pairs[chance.below(PAIRS)] += 1);
            // The Bayesian bootstrap, which leaves nobody without a rival.
            let mut drawn = || -libm::log((chance.below(1 << 20) as f64 + 0.5) / f64::from(1 << 20));
            let weights: Vec<f64> = weights.iter().map(|weight| if is_drawn { drawn() } else { *weight }).collect();
            seen.iter_mut().zip(ranks_of(&self.means(&weights, &pairs))).for_each(|(seen, rank)| seen.push(rank));
        }
        let means = self.means(weights, &[1; PAIRS]);
        let rank = |((rank, profit), mut seen): ((usize, &f64), Vec<usize>)| {
            seen.sort_unstable();
            let tail = RESAMPLES / 40;
            Rank { rank, interval: [seen[tail].min(rank), seen[RESAMPLES - 1 - tail].max(rank)], profit: *profit }
        };
        ranks_of(&means).into_iter().zip(&means).zip(seen).map(rank).collect()
    }

    /// `pairs` say how often each pair of games counts.
    fn means(&self, weights: &[f64], pairs: &[i64; PAIRS]) -> Vec<f64> {
        let mean = |(entrant, rivals): (usize, &Vec<[i64; PAIRS]>)| {
            let against =
                |cents: &[i64; PAIRS]| cents.iter().zip(pairs).map(|(cents, times)| cents * times).sum::<i64>() as f64;
            let sum: f64 = rivals.iter().zip(weights).map(|(cents, weight)| weight * against(cents)).sum();
            sum / (weights.iter().sum::<f64>() - weights[entrant]) / (200 * PAIRS) as f64
        };
        self.0.iter().enumerate().map(mean).collect()
    }
}

/// Equal profits share a rank.
fn ranks_of(profits: &[f64]) -> Vec<usize> {
    const ROUNDING: f64 = 1e-6;
    profits.iter().map(|own| 1 + profits.iter().filter(|other| **other > own + ROUNDING).count()).collect()
}

impl WhatIf {
    pub fn findings(&self) -> Vec<Text> {
        let ranks = |entrant: usize| self.cases.iter().map(move |case| case.ranks[entrant].rank);
        let worst = |entrant: usize| ranks(entrant).max().unwrap_or(1);
        let (firsts, cases) = (ranks(0).filter(|rank| *rank == 1).count(), self.cases.len());
        let shared = self
            .cases
            .iter()
            .filter(|case| case.ranks[0].rank == 1 && case.ranks[1..].iter().any(|other| other.rank == 1))
            .count();
        let winner = text!(
            "what-if-winner",
            shared = shared,
            name = &self.names[0],
            firsts = firsts,
            cases = cases,
            worst = worst(0)
        );
        let steadiest = (0..self.names.len()).min_by_key(|entrant| (worst(*entrant), ranks(*entrant).sum::<usize>()));
        let steadiest = steadiest.filter(|entrant| worst(*entrant) < worst(0));
        let steadiest =
            steadiest.map(|entrant| text!("what-if-steadiest", name = &self.names[entrant], worst = worst(entrant)));
        [winner].into_iter().chain(steadiest).collect()
    }
}
