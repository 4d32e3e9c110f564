//! Would it still win? The same firms meet again in other markets, with other luck and among other rivals.

mod profits;

use crate::arena::tournament::{self, Lineup, Setup, System};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::games::catalog::{AnyGame, Dial, Scenario};
use profits::Profits;

/// For each pairing and case, unless chance has no part in it.
pub const PAIRS: usize = 20;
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
    /// What the first case says about first place, and why that may differ from the tournament's table.
    pub remarks: Vec<Text>,
    /// Whether the first case tells the best from the second best.
    pub lead_is_clear: bool,
}

/// The first case is the tournament itself. In place of a knockout, everyone meets everyone.
pub async fn rerun(setup: &Setup, lineup: &Lineup, job: &Job) -> Result<Option<WhatIf>> {
    let today = setup.game.under_todays_rules();
    let scenario = today.scenario().ok_or_else(|| text!("what-if-needs-business", game = today.name))?;
    let mut remarks = Vec::new();
    remarks.extend(lineup.change_of_rules(setup).map(|change| text!("what-if-todays-rules", change = change)));
    let (setup, lineup) = &lineup.under_todays_rules(setup)?;
    lineup.check_playable(setup)?;
    let markets = markets(scenario);
    let count = lineup.entrants.len();
    let (mut as_set, enough) = (setup.clone(), 2 * PAIRS as u64);
    if setup.system == System::Knockout {
        let knockout = crate::base::job::finish(tournament::run(setup, lineup, job, &mut ()))?;
        remarks.push(text!("what-if-knockout", name = knockout.name(knockout.standings[0].entrant)));
        (as_set.system, as_set.games) = (System::AllVsAll, enough);
    }
    // A few games would make every rank look certain, so then the intervals come from more.
    let needs_more = as_set.games < enough;
    job.announce(((markets.len() - usize::from(!needs_more)) * count * (count - 1) * PAIRS) as u64);
    let mut own = Profits::new(count, as_set.games);
    let table = crate::base::job::finish(tournament::run(&as_set, lineup, job, &mut own))?;
    let play = |game: &AnyGame| Profits::play(&setup.clone().moved_to(game), lineup, job);
    let more = needs_more.then(|| play(&setup.game)).transpose()?;
    let (sample, chance) = (more.as_ref().unwrap_or(&own), &mut setup.seed.with_text("resamples").chance());
    let mut cases = Vec::new();
    for (group, title, scenario) in markets {
        let ranks = if group == Group::AsSet {
            own.ranks(sample, &vec![1.0; count], false, chance)
        } else {
            let profits = play(&setup.game.under(scenario))?;
            profits.ranks(&profits, &vec![1.0; count], false, chance)
        };
        if job.is_cancelled() {
            return Ok(None);
        }
        cases.push(Case { group, title, ranks });
    }
    // The table splits equal profits by the duels.
    for standing in &table.standings {
        let Rank { rank, interval: [_, worst], .. } = &mut cases[0].ranks[standing.entrant];
        *rank = standing.rank.unwrap_or(*rank);
        *worst = (*worst).max(*rank);
    }
    if count > 2 {
        cases.extend(own.mixes(sample, chance));
    }
    for case in &mut cases {
        case.ranks = table.standings.iter().map(|standing| case.ranks[standing.entrant]).collect();
    }
    remarks.extend(table.findings().into_iter().take(1));
    let names = table.standings.iter().map(|standing| table.name(standing.entrant).to_owned()).collect();
    Ok(Some(WhatIf { names, cases, remarks, lead_is_clear: table.statistics.lead_is_clear }))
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

impl WhatIf {
    pub fn findings(&self) -> Vec<Text> {
        let ranks = |entrant: usize| self.cases.iter().map(move |case| case.ranks[entrant].rank);
        let worst = |entrant: usize| ranks(entrant).max().unwrap_or(1);
        let record = |entrant: usize| {
            let won = || self.cases.iter().filter(|case| case.ranks[entrant].rank == 1);
            let is_shared = |case: &&Case| case.ranks.iter().filter(|other| other.rank == 1).count() > 1;
            text!(
                "what-if-winner",
                shared = won().filter(is_shared).count(),
                name = &self.names[entrant],
                firsts = won().count(),
                cases = self.cases.len(),
                worst = worst(entrant)
            )
        };
        let leaders = if self.lead_is_clear { 1 } else { 2 };
        let steadiest = (0..self.names.len()).min_by_key(|entrant| (worst(*entrant), ranks(*entrant).sum::<usize>()));
        let steadiest = steadiest.filter(|entrant| worst(*entrant) < worst(0));
        let steadiest =
            steadiest.map(|entrant| text!("what-if-steadiest", name = &self.names[entrant], worst = worst(entrant)));
        self.remarks.iter().cloned().chain((0..leaders).map(record)).chain(steadiest).collect()
    }
}
