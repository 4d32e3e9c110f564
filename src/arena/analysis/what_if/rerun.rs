//! Plays and ranks every case.

use super::case::{Case, CaseGroup, Rank, WhatIf};
use super::markets::other_markets;
use super::profits::{Mix, PAIRS, ProfitTable};
use super::resampling::BATCHES;
use super::tables;
use crate::arena::analysis::forfeiters::Forfeiters;
use crate::arena::tournament::{self, Lineup, Results, Setup, System};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::games::catalog::Scenario;

/// In a lopsided mix, half of the rivals are met so many times as often as the rest.
const LOPSIDED: f64 = 5.0;
/// For each pairing. With fewer, every rank would look certain.
const ENOUGH_GAMES: u64 = 2 * PAIRS as u64;

/// The first case is the tournament itself. In place of a knockout, everyone meets everyone.
pub async fn rerun(setup: &Setup, lineup: &Lineup, job: &Job) -> Result<Option<WhatIf>> {
    let game = setup.game.under_todays_rules();
    let market = game.market().ok_or_else(|| text!("what-if-needs-business", game = game.label()))?;
    let mut remarks = Vec::new();
    if let Some(change) = lineup.change_of_rules(setup) {
        remarks.push(text!("what-if-todays-rules", change = change));
    }
    let (setup, lineup) = &lineup.under_todays_rules(setup)?;
    lineup.check_playable(setup)?;
    let mut as_set = setup.clone();
    if setup.system == System::Knockout {
        let knockout = tournament::run(setup, lineup, job, &mut ()).await?;
        remarks.push(text!("what-if-knockout", name = knockout.name(knockout.standings[0].entrant)));
        as_set.system = System::AllVsAll;
        as_set.games = ENOUGH_GAMES;
    }

    let forfeiters = &mut Forfeiters::none_of(lineup.entrants.len());
    let (played, about) = if setup.has_tables() {
        (
            tables::cases(setup, lineup, &market.scenario, forfeiters, job).await?,
            text!("what-if-about-tables", times = BATCHES),
        )
    } else {
        let about = text!("what-if-about", games = ENOUGH_GAMES, times = LOPSIDED as u32);
        (cases_for_two(&as_set, lineup, &market.scenario, forfeiters, job).await?, about)
    };
    let Some((results, mut cases)) = played else { return Ok(None) };
    take_ranks_of_standings(&mut cases[0].ranks, &results);
    for case in &mut cases {
        case.ranks = results.standings.iter().map(|standing| case.ranks[standing.entrant]).collect();
    }
    remarks.extend(results.findings().into_iter().take(1));
    let names = results.standings.iter().map(|standing| results.name(standing.entrant).to_owned()).collect();
    let warnings = forfeiters.warnings(setup, lineup);
    Ok(Some(WhatIf { names, cases, about, remarks, warnings, lead_is_clear: results.statistics.lead_is_clear }))
}

/// The tournament's results, and the cases with their ranks in the order of the lineup.
async fn cases_for_two(
    setup: &Setup,
    lineup: &Lineup,
    scenario: &Scenario,
    forfeiters: &mut Forfeiters,
    job: &Job,
) -> Result<Option<(Results, Vec<Case>)>> {
    let count = lineup.entrants.len();
    let others = other_markets(scenario, count);
    let needs_more_games = setup.games < ENOUGH_GAMES;
    let tables_to_play = if needs_more_games { others.len() + 1 } else { others.len() };
    job.announce((tables_to_play * count * (count - 1) * PAIRS) as u64);
    let mut own = ProfitTable::new(count, setup.games);
    let results = tournament::run(setup, lineup, job, &mut own).await?;
    forfeiters.0.clone_from(&results.forfeits);
    let mut more_games = None;
    if needs_more_games {
        more_games = ProfitTable::play(&setup.clone().moved_to(&setup.game), lineup, forfeiters, job).await?;
    }
    let sample = more_games.as_ref().unwrap_or(&own);

    let chance = &mut setup.seed.with_text("resamples").chance();
    let Some(ranks) = own.ranks(sample, &Mix::Even, chance, job).await else { return Ok(None) };
    let mut cases = vec![Case { group: CaseGroup::AsSet, title: text!("case-as-set"), ranks }];
    for other in others {
        let moved = setup.clone().moved_to(&setup.game.under(other.scenario));
        let Some(table) = ProfitTable::play(&moved, lineup, forfeiters, job).await? else { return Ok(None) };
        let Some(ranks) = table.ranks(&table, &Mix::Even, chance, job).await else { return Ok(None) };
        cases.push(Case { group: other.group, title: other.title, ranks });
    }
    for (title, mix) in mixes_of_rivals(&own) {
        let Some(ranks) = own.ranks(sample, &mix, chance, job).await else { return Ok(None) };
        cases.push(Case { group: CaseGroup::Rivals, title, ranks });
    }
    Ok(Some((results, cases)))
}

/// The standings split equal profits by the duels.
fn take_ranks_of_standings(ranks: &mut [Rank], results: &Results) {
    for standing in &results.standings {
        let Rank { rank, interval: [_, worst], .. } = &mut ranks[standing.entrant];
        *rank = standing.rank.unwrap_or(*rank);
        *worst = (*worst).max(*rank);
    }
}

/// Tough rivals are the half against whom the others earn least. With a single rival, there is nothing to mix.
fn mixes_of_rivals(table: &ProfitTable) -> Vec<(Text, Mix)> {
    let conceded = table.conceded();
    let count = conceded.len();
    if count <= 2 {
        return Vec::new();
    }
    let mut sorted = conceded.clone();
    sorted.sort_by(f64::total_cmp);
    let most_by_tough = sorted[count / 2 - 1];
    let least_by_gentle = sorted[count - count / 2];
    let weight = |is_met_often: bool| if is_met_often { LOPSIDED } else { 1.0 };
    let tough = conceded.iter().map(|own| weight(*own <= most_by_tough)).collect();
    let gentle = conceded.iter().map(|own| weight(*own >= least_by_gentle)).collect();
    vec![
        (text!("case-tough"), Mix::Weighted(tough)),
        (text!("case-gentle"), Mix::Weighted(gentle)),
        (text!("case-any-mix"), Mix::Random),
    ]
}
