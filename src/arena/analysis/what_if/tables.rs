//! The cases of a tournament at tables.

use super::case::{Case, CaseGroup, Rank};
use super::markets::other_markets;
use super::resampling::{BATCHES, Repeats, resampled_ranks};
use crate::arena::analysis::forfeiters::Forfeiters;
use crate::arena::tournament::{self, Dealer, GameLog, Lineup, Results, Setup};
use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::text;
use crate::engine::game::PerSeat;
use crate::engine::player::{PlayerSpec, Record};
use crate::games::catalog::Scenario;

/// One market, by seat.
struct Table {
    /// Its deal, whose markets share their luck.
    batch: usize,
    entrants: PerSeat<usize>,
    profits: PerSeat<f64>,
}

/// For each entrant and batch, the sum of its profits and the number of its markets.
struct Profits(Vec<[(f64, f64); BATCHES]>);

/// Takes the profits of the tournament's own markets.
struct OwnMarkets<'a> {
    setup: &'a Setup,
    profits: Profits,
}

/// The tournament's results, and the cases with their ranks in the order of the lineup.
pub async fn cases(
    setup: &Setup,
    lineup: &Lineup,
    own: &Scenario,
    forfeiters: &mut Forfeiters,
    job: &Job,
) -> Result<Option<(Results, Vec<Case>)>> {
    let count = lineup.entrants.len();
    let others = other_markets(own, count);
    job.announce(((1 + others.len()) * BATCHES * count) as u64);
    let mut as_set = OwnMarkets { setup, profits: Profits::new(count) };
    let results = tournament::run(setup, lineup, job, &mut as_set).await?;
    forfeiters.0.clone_from(&results.forfeits);
    let Some(tables) = play(setup, lineup, forfeiters, job).await? else { return Ok(None) };

    let chance = &mut setup.seed.with_text("resamples").chance();
    // In a short tournament, every rank would look certain.
    let all_tables = Profits::of(&tables, count);
    let sample = if as_set.profits.fills_all_batches() { &as_set.profits } else { &all_tables };
    let Some(ranks) = as_set.profits.ranks(sample, chance, job).await else { return Ok(None) };
    let mut cases = vec![Case { group: CaseGroup::AsSet, title: text!("case-as-set"), ranks }];
    for other in others {
        let moved = setup.clone().moved_to(&setup.game.under(other.scenario));
        let Some(played) = play(&moved, lineup, forfeiters, job).await? else { return Ok(None) };
        let profits = Profits::of(&played, count);
        let Some(ranks) = profits.ranks(&profits, chance, job).await else { return Ok(None) };
        cases.push(Case { group: other.group, title: other.title, ranks });
    }
    // With no more entrants than seats, there is only one company to keep.
    if count > setup.seats() {
        let [tough, gentle] = by_company(&tables, count);
        for (title, profits) in [(text!("case-tough-tables"), tough), (text!("case-gentle-tables"), gentle)] {
            let Some(ranks) = profits.ranks(&profits, chance, job).await else { return Ok(None) };
            cases.push(Case { group: CaseGroup::Rivals, title, ranks });
        }
    }
    Ok(Some((results, cases)))
}

/// One deal for each batch.
async fn play(setup: &Setup, lineup: &Lineup, forfeiters: &mut Forfeiters, job: &Job) -> Result<Option<Vec<Table>>> {
    let specs: Vec<PlayerSpec> = lineup.entrants.iter().map(|entrant| entrant.spec.clone()).collect();
    let players = setup.game.players.prepare(&specs, setup.rules.max_steps)?;
    let count = specs.len();
    let dealt = Dealer::new(count, setup.seats(), (BATCHES * setup.seats()) as u64, setup.seed).enumerate();
    let new_worker = || {
        let mut referee = players.referee();
        async move |(number, entrants): (usize, PerSeat<usize>)| {
            referee.play_in_slices(&setup.fixture_at_table(entrants, number as u64, count), job).await
        }
    };
    let mut tables = Vec::new();
    let deliver = |played: Option<Record>| {
        let Some(record) = played else { return false };
        forfeiters.count(&record);
        let profits = record.takings().unwrap_or_default().profits();
        tables.push(Table { batch: tables.len() / count, entrants: record.players, profits });
        job.advance(1);
        true
    };
    job.run_in_order(dealt, new_worker, deliver).await;
    Ok(if job.is_cancelled() { None } else { Some(tables) })
}

/// Each entrant's profits in the tougher half of its markets, and in the gentler half.
///
/// A rival is the tougher, the less the others earn at its tables.
fn by_company(tables: &[Table], count: usize) -> [Profits; 2] {
    let mut conceded = vec![0.0; count];
    let mut seats_of = vec![Vec::new(); count];
    for table in tables {
        let of_all: f64 = table.profits.iter().sum();
        for (seat, entrant) in table.entrants.into_iter().enumerate() {
            conceded[entrant] += of_all - table.profits[seat];
            seats_of[entrant].push((table, seat));
        }
    }
    let gentleness = |table: &Table| table.entrants.iter().map(|entrant| conceded[*entrant]).sum::<f64>();
    let mut halves = [Profits::new(count), Profits::new(count)];
    for (entrant, mut seats) in seats_of.into_iter().enumerate() {
        seats.sort_by(|(a, _), (b, _)| gentleness(a).total_cmp(&gentleness(b)));
        for (place, (table, seat)) in seats.iter().enumerate() {
            halves[2 * place / seats.len()].add(entrant, table.batch, table.profits[*seat]);
        }
    }
    halves
}

impl Profits {
    fn new(entrants: usize) -> Self {
        Self(vec![[(0.0, 0.0); BATCHES]; entrants])
    }

    fn of(tables: &[Table], entrants: usize) -> Self {
        let mut profits = Self::new(entrants);
        for table in tables {
            for (entrant, profit) in table.entrants.into_iter().zip(table.profits) {
                profits.add(entrant, table.batch, profit);
            }
        }
        profits
    }

    fn add(&mut self, entrant: usize, batch: usize, profit: f64) {
        let (sum, markets) = &mut self.0[entrant][batch];
        *sum += profit;
        *markets += 1.0;
    }

    fn fills_all_batches(&self) -> bool {
        self.0.iter().flatten().all(|(_, markets)| *markets > 0.0)
    }

    /// Each entrant's profit in a market.
    fn means(&self, repeats: &Repeats) -> Vec<f64> {
        let mean = |batches: &[(f64, f64); BATCHES]| {
            let (mut sum, mut markets) = (0.0, 0.0);
            for ((of_batch, in_batch), times) in batches.iter().zip(repeats) {
                sum += of_batch * times;
                markets += in_batch * times;
            }
            sum / f64::max(markets, 1.0)
        };
        self.0.iter().map(mean).collect()
    }

    /// The intervals come from resampling `sample`.
    async fn ranks(&self, sample: &Self, chance: &mut Chance, job: &Job) -> Option<Vec<Rank>> {
        resampled_ranks(self.means(&[1.0; BATCHES]), |repeats, _| sample.means(repeats), chance, job).await
    }
}

impl GameLog for OwnMarkets<'_> {
    fn keep(&mut self, _: usize, records: &[Record], _: bool) -> Result<()> {
        for record in records {
            let batch = self.setup.lot_of(record.number, self.profits.0.len()) as usize % BATCHES;
            for (entrant, profit) in record.players.into_iter().zip(record.takings().unwrap_or_default().profits()) {
                self.profits.add(entrant, batch, profit);
            }
        }
        Ok(())
    }
}
