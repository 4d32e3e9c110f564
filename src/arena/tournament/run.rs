//! Plays a tournament through.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::statistics::Statistics;
use super::{Ledger, Lineup, Pairing, Results, Setup, System, knockout, schedule};
use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::base::problem::Result;
use crate::engine::player::{Field, Fixture, PlayerSpec, Record};

/// Enough quick games that handing them out costs next to nothing.
const QUICK_BATCH: u64 = 128;

/// About so many games are kept as samples, but two of each pairing at least.
const SAMPLES: u64 = 400;

/// Goes on from the games that the ledger recalls. A cancelled job gives the results so far.
pub async fn run(setup: &Setup, lineup: &Lineup, job: &Job, ledger: &mut dyn Ledger) -> Result<Results> {
    lineup.check_playable(setup)?;
    lineup.check_rules(setup)?;
    let specs: Vec<PlayerSpec> = lineup.entrants.iter().map(|entrant| entrant.spec.clone()).collect();
    let field = setup.game.players.field(&specs, setup.rules.max_steps)?;
    Runner::new(setup, lineup, Some(&*field), job, ledger).finish()
}

/// The results of the games that the ledger recalls. None is played.
pub fn recount(setup: &Setup, lineup: &Lineup, job: &Job, ledger: &mut dyn Ledger) -> Result<Results> {
    lineup.check_playable(setup)?;
    let mut results = Runner::new(setup, lineup, None, job, ledger).finish()?;
    if !results.is_complete && !job.is_cancelled() {
        results.damage = ledger.damage();
    }
    Ok(results)
}

struct Runner<'a> {
    setup: &'a Setup,
    lineup: &'a Lineup,
    players: Option<&'a dyn Field>,
    job: &'a Job,
    is_recalling: bool,
    books: Books<'a>,
}

/// All that finished games are entered in.
struct Books<'a> {
    results: Results,
    ledger: &'a mut dyn Ledger,
    /// A hash of each distinct game, for the pairings that may yet play more.
    seen: HashMap<usize, HashSet<Seed>>,
    samples_each: usize,
}

/// Some games of one pairing, played by one thread.
struct Batch {
    pairing: usize,
    entrants: [usize; 2],
    seed: Seed,
    games: Range<u64>,
}

impl<'a> Runner<'a> {
    fn new(
        setup: &'a Setup,
        lineup: &'a Lineup,
        players: Option<&'a dyn Field>,
        job: &'a Job,
        ledger: &'a mut dyn Ledger,
    ) -> Self {
        let count = lineup.entrants.len();
        let results = Results {
            setup: setup.clone(),
            lineup: lineup.clone(),
            pairings: Vec::new(),
            bracket: Vec::new(),
            forfeits: vec![None; count],
            lengths: Vec::new(),
            lots: Vec::new(),
            standings: Vec::new(),
            statistics: Statistics::default(),
            is_complete: true,
            damage: None,
        };
        let samples_each = (SAMPLES * setup.games / setup.planned_games(count)).max(2) as usize;
        Self {
            setup,
            lineup,
            players,
            job,
            is_recalling: true,
            books: Books { results, ledger, seen: HashMap::new(), samples_each },
        }
    }

    fn finish(mut self) -> Result<Results> {
        let (setup, count) = (self.setup, self.lineup.entrants.len());
        self.job.announce(setup.planned_games(count));
        match setup.system {
            System::Knockout => self.knockout()?,
            System::AllVsAll | System::League => {
                self.books.results.pairings = schedule::round_robin(count);
                self.play((0..self.books.results.pairings.len()).collect(), 0..setup.games)?;
            }
        }
        Ok(self.books.results.concluded())
    }

    fn knockout(&mut self) -> Result<()> {
        self.books.results.bracket = knockout::draw(self.lineup.entrants.len(), self.setup.seed);
        let mut places = self.books.results.bracket.clone();
        for round in 0..places.len().ilog2() as usize {
            let first = self.books.results.pairings.len();
            let meetings = places.chunks(2).filter_map(|two| Some(Pairing::new(round, two[0]?, two[1]?)));
            self.books.results.pairings.extend(meetings);
            self.play_until_decided(first..self.books.results.pairings.len())?;
            if !self.books.results.is_complete {
                break;
            }
            let mut winners = self.books.results.pairings[first..].iter().map(|pairing| pairing.winner);
            places =
                places.chunks(2).map(|two| if two[1].is_some() { winners.next().flatten() } else { two[0] }).collect();
        }
        Ok(())
    }

    fn play_until_decided(&mut self, round: Range<usize>) -> Result<()> {
        self.play(round.clone().collect(), 0..self.setup.games)?;
        for extra in 0..knockout::MOST_EXTRA_PAIRS {
            let pairings = &self.books.results.pairings;
            let level: Vec<usize> = round.clone().filter(|index| pairings[*index].standing().is_eq()).collect();
            if level.is_empty() || !self.books.results.is_complete {
                break;
            }
            self.job.announce(2 * level.len() as u64);
            let first = self.setup.games + 2 * extra;
            self.play(level, first..first + 2)?;
        }
        self.books.seen.clear();
        for pairing in self.books.results.pairings[round].iter_mut().filter(|_| self.books.results.is_complete) {
            pairing.by_lot = pairing.standing().is_eq();
            pairing.winner = Some(match pairing.by_lot {
                true => knockout::lot([pairing.a, pairing.b], self.setup.pairing_seed(&self.lineup.entrants, pairing)),
                false if pairing.standing().is_gt() => pairing.a,
                false => pairing.b,
            });
        }
        Ok(())
    }

    /// Plays the games with these numbers in each of the pairings.
    fn play(&mut self, pairings: Vec<usize>, games: Range<u64>) -> Result<()> {
        let Self { setup, lineup, job, .. } = *self;
        let whole = |index: usize| {
            let pairing = &self.books.results.pairings[index];
            let seed = setup.pairing_seed(&lineup.entrants, pairing);
            Batch { pairing: index, entrants: [pairing.a, pairing.b], seed, games: games.clone() }
        };
        let mut batches =
            pairings.into_iter().map(whole).collect::<Vec<_>>().into_iter().flat_map(|whole| whole.split(lineup));
        let Some(first) = self.recall(&mut batches)? else { return Ok(()) };
        let Some(field) = self.players else {
            self.books.results.is_complete = false;
            return Ok(());
        };
        let hire = || {
            let mut referee = field.referee();
            move |batch: Batch| {
                let records: Vec<Record> =
                    batch.fixtures(setup).map_while(|fixture| referee.play(&fixture, job)).collect();
                job.advance(records.len() as u64);
                (batch, records)
            }
        };
        let (books, mut kept) = (&mut self.books, Ok(()));
        job::finish(job.run_in_order(
            [first].into_iter().chain(batches),
            hire,
            |(batch, records): (Batch, Vec<Record>)| {
                books.results.is_complete = records.len() as u64 == batch.games.end - batch.games.start;
                kept = books.enter(batch.pairing, &records, true);
                books.results.is_complete && kept.is_ok()
            },
        ));
        kept
    }

    /// Enters the games that an earlier run finished, and returns the first that are still to play.
    fn recall(&mut self, batches: &mut impl Iterator<Item = Batch>) -> Result<Option<Batch>> {
        for mut batch in batches {
            if self.is_recalling && !self.job.is_cancelled() {
                let records: Vec<Record> =
                    batch.fixtures(self.setup).map_while(|fixture| self.books.ledger.recall(&fixture)).collect();
                self.books.enter(batch.pairing, &records, false)?;
                self.job.advance(records.len() as u64);
                batch.games.start += records.len() as u64;
            }
            if !batch.games.is_empty() {
                self.is_recalling = false;
                return Ok(Some(batch));
            }
        }
        Ok(None)
    }
}

impl Batch {
    fn split(self, lineup: &Lineup) -> impl Iterator<Item = Self> {
        let is_slow = self.entrants.iter().any(|entrant| lineup.entrants[*entrant].spec.searches());
        let size = if is_slow { 1 } else { QUICK_BATCH };
        let starts = self.games.clone().step_by(size as usize);
        starts.map(move |first| Self { games: first..self.games.end.min(first + size), ..self })
    }

    fn fixtures(&self, setup: &Setup) -> impl Iterator<Item = Fixture> {
        self.games.clone().map(|number| setup.fixture(self.entrants, self.seed, number))
    }
}

impl Books<'_> {
    fn enter(&mut self, place: usize, records: &[Record], are_new: bool) -> Result<()> {
        if records.is_empty() {
            return Ok(());
        }
        records.iter().for_each(|record| self.results.count_ending(record));
        let (pairing, seen) = (&mut self.results.pairings[place], self.seen.entry(place).or_default());
        for record in records {
            // Four moves to a word, since this runs under the lock that all threads share.
            let words = record
                .moves
                .chunks(4)
                .map(|moves| moves.iter().fold(0, |word, played| word << 16 | u64::from(played.0)));
            let is_distinct =
                seen.insert(words.fold(Seed(record.players[0] as u64).with(record.moves.len() as u64), Seed::with));
            if is_distinct && pairing.samples.len() < self.samples_each {
                pairing.samples.push(record.clone());
            }
            pairing.count(record);
        }
        pairing.distinct = seen.len() as u64;
        if self.results.setup.system != System::Knockout && pairing.tally.played() == self.results.setup.games {
            self.seen.remove(&place);
        }
        if are_new {
            self.ledger.watch(&self.results);
        }
        self.ledger.keep(place, records, are_new)
    }
}
