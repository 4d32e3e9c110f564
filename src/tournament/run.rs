//! Plays a tournament through.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::standings::standings;
use super::{Lineup, Pairing, Results, Setup, System, knockout, schedule};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::parallel::Workers;
use crate::base::problem::Result;
use crate::player::{Field, Fixture, Recipe, Record};

/// Enough quick games that handing them out costs next to nothing.
const QUICK_BATCH: u64 = 128;

/// Gets finished games with their pairing's place, in an order that no number of threads changes.
pub type Sink<'a> = dyn FnMut(usize, Vec<Record>) -> Result<()> + Send + 'a;

/// A cancelled job gives the results so far.
pub fn run(setup: &Setup, lineup: &Lineup, threads: Option<usize>, job: &Job, sink: &mut Sink<'_>) -> Result<Results> {
    lineup.check_size(setup)?;
    let count = lineup.entrants.len();
    let recipes: Vec<Recipe> = lineup.entrants.iter().map(|entrant| entrant.recipe.clone()).collect();
    let results = Results {
        setup: setup.clone(),
        lineup: lineup.clone(),
        pairings: Vec::new(),
        bracket: Vec::new(),
        forfeits: vec![None; count],
        standings: Vec::new(),
        is_complete: true,
    };
    let field = setup.game.players.field(&recipes, setup.max_steps)?;
    let mut runner = Runner {
        setup,
        lineup,
        field: &*field,
        workers: Workers::new(threads)?,
        job,
        sink,
        results,
        seen: HashMap::new(),
    };
    job.expect(setup.planned_games(count));
    match setup.system {
        System::Knockout => runner.knockout()?,
        System::AllVsAll | System::League => {
            runner.results.pairings = schedule::round_robin(count);
            runner.play((0..runner.results.pairings.len()).collect(), 0..setup.games)?;
        }
    }
    let mut results = runner.results;
    results.standings = standings(setup.system, count, &results.pairings);
    Ok(results)
}

struct Runner<'a, 's> {
    setup: &'a Setup,
    lineup: &'a Lineup,
    field: &'a dyn Field,
    workers: Workers,
    job: &'a Job,
    sink: &'a mut Sink<'s>,
    results: Results,
    /// A hash of each distinct game, for the pairings that may yet play more.
    seen: HashMap<usize, HashSet<Seed>>,
}

/// Some games of one pairing, played by one thread.
struct Batch {
    pairing: usize,
    entrants: [usize; 2],
    seed: Seed,
    games: Range<u64>,
}

impl Runner<'_, '_> {
    fn knockout(&mut self) -> Result<()> {
        self.results.bracket = knockout::draw(self.lineup.entrants.len(), self.setup.seed);
        let mut places = self.results.bracket.clone();
        for round in 0..places.len().ilog2() as usize {
            let first = self.results.pairings.len();
            let meetings = places.chunks(2).filter_map(|two| Some(Pairing::new(round, two[0]?, two[1]?)));
            self.results.pairings.extend(meetings);
            self.play_until_decided(first..self.results.pairings.len())?;
            if !self.results.is_complete {
                break;
            }
            let mut winners = self.results.pairings[first..].iter().map(|pairing| pairing.winner);
            places =
                places.chunks(2).map(|two| if two[1].is_some() { winners.next().flatten() } else { two[0] }).collect();
        }
        Ok(())
    }

    fn play_until_decided(&mut self, round: Range<usize>) -> Result<()> {
        self.play(round.clone().collect(), 0..self.setup.games)?;
        for extra in 0..knockout::MOST_EXTRA_PAIRS {
            let pairings = &self.results.pairings;
            let level: Vec<usize> =
                round.clone().filter(|index| pairings[*index].tally.won == pairings[*index].tally.lost).collect();
            if level.is_empty() || !self.results.is_complete {
                break;
            }
            self.job.expect(2 * level.len() as u64);
            let first = self.setup.games + 2 * extra;
            self.play(level, first..first + 2)?;
        }
        self.seen.clear();
        for pairing in self.results.pairings[round].iter_mut().filter(|_| self.results.is_complete) {
            pairing.by_lot = pairing.tally.won == pairing.tally.lost;
            pairing.winner = Some(match pairing.by_lot {
                true => knockout::lot(
                    [pairing.a, pairing.b],
                    schedule::pairing_seed(self.setup, &self.lineup.entrants, pairing),
                ),
                false if pairing.tally.won > pairing.tally.lost => pairing.a,
                false => pairing.b,
            });
        }
        Ok(())
    }

    /// Plays the games with these numbers in each of the pairings.
    fn play(&mut self, pairings: Vec<usize>, games: Range<u64>) -> Result<()> {
        let Self { setup, lineup, field, job, .. } = *self;
        let whole = |index: usize| {
            let pairing = &self.results.pairings[index];
            let seed = schedule::pairing_seed(setup, &lineup.entrants, pairing);
            Batch { pairing: index, entrants: [pairing.a, pairing.b], seed, games: games.clone() }
        };
        let batches =
            pairings.into_iter().map(whole).collect::<Vec<_>>().into_iter().flat_map(|whole| whole.split(lineup));
        let hire = || {
            let mut referee = field.referee();
            move |batch: Batch| {
                let play =
                    |number| referee.play(&Fixture::in_pairs(batch.entrants, setup.opening, batch.seed, number), job);
                let records: Vec<Record> = batch.games.clone().map_while(play).collect();
                job.advance(records.len() as u64);
                (batch, records)
            }
        };
        let mut delivered = Ok(());
        let Self { results, seen, sink, .. } = self;
        self.workers.run_in_order(batches, hire, |(batch, records): (Batch, Vec<Record>)| {
            results.is_complete = records.len() as u64 == batch.games.end - batch.games.start;
            count(results, batch.pairing, &records, seen.entry(batch.pairing).or_default());
            if setup.system != System::Knockout && batch.games.end == setup.games {
                seen.remove(&batch.pairing);
            }
            delivered = sink(batch.pairing, records);
            results.is_complete && delivered.is_ok()
        });
        delivered
    }
}

impl Batch {
    fn split(self, lineup: &Lineup) -> impl Iterator<Item = Self> {
        let is_slow = self.entrants.iter().any(|entrant| lineup.entrants[*entrant].recipe.searches());
        let size = if is_slow { 1 } else { QUICK_BATCH };
        let starts = self.games.clone().step_by(size as usize);
        starts.map(move |first| Self { games: first..self.games.end.min(first + size), ..self })
    }
}

fn count(results: &mut Results, pairing: usize, records: &[Record], seen: &mut HashSet<Seed>) {
    for record in records {
        // Four moves to a word, since this runs under the lock that all threads share.
        let words =
            record.moves.chunks(4).map(|moves| moves.iter().fold(0, |word, played| word << 16 | u64::from(played.0)));
        seen.insert(words.fold(Seed(record.players[0] as u64).with(record.moves.len() as u64), Seed::with));
        results.pairings[pairing].count(record);
        results.count_forfeit(record);
    }
    results.pairings[pairing].distinct = seen.len() as u64;
}
