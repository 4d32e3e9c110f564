//! Plays a tournament through.

use std::cmp::Ordering;
use std::ops::Range;

use super::batch::{Batch, QUICK_BATCH, SMALL_BATCH};
use super::game_log::GameLog;
use super::lineup::Lineup;
use super::pairing::Pairing;
use super::recorder::Recorder;
use super::remote::RemoteGames;
use super::results::Results;
use super::setup::{Setup, System};
use super::tables::Tables;
use super::{knockout, schedule};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::engine::player::{PlayerSpec, ReadyPlayers, Record};

/// Goes on from the games that the log recalls. A cancelled job gives the results so far.
pub async fn run(setup: &Setup, lineup: &Lineup, job: &Job, log: &mut dyn GameLog) -> Result<Results> {
    lineup.check_playable(setup)?;
    lineup.check_rules(setup)?;
    let specs: Vec<PlayerSpec> = lineup.entrants.iter().map(|entrant| entrant.spec.clone()).collect();
    let players = setup.game.players.prepare(&specs, setup.rules.max_steps)?;
    let remote = RemoteGames::new(setup, lineup, job);
    Runner { remote, ..Runner::new(setup, lineup, Some(&*players), job, log) }.run().await
}

/// The results of the games that the log recalls. None is played.
pub async fn recount(setup: &Setup, lineup: &Lineup, job: &Job, log: &mut dyn GameLog) -> Result<Results> {
    lineup.check_playable(setup)?;
    let mut results = Runner::new(setup, lineup, None, job, log).run().await?;
    if !results.is_complete && !job.is_cancelled() {
        results.damage = log.damage();
    }
    Ok(results)
}

struct Runner<'a> {
    setup: &'a Setup,
    lineup: &'a Lineup,
    /// With none, it stops at the first game that the log lacks.
    players: Option<&'a dyn ReadyPlayers>,
    remote: Option<RemoteGames<'a>>,
    job: &'a Job,
    is_recalling: bool,
    recorder: Recorder<'a>,
}

impl<'a> Runner<'a> {
    fn new(
        setup: &'a Setup,
        lineup: &'a Lineup,
        players: Option<&'a dyn ReadyPlayers>,
        job: &'a Job,
        log: &'a mut dyn GameLog,
    ) -> Self {
        let recorder = Recorder::new(setup, lineup, log);
        Self { setup, lineup, players, remote: None, job, is_recalling: true, recorder }
    }

    async fn run(mut self) -> Result<Results> {
        let count = self.lineup.entrants.len();
        self.job.announce(self.setup.planned_games(count));
        match self.setup.system {
            _ if self.setup.has_tables() => {
                self.recorder.results.pairings = Tables::pairings(count);
                self.play_batches(Batch::at_tables(self.setup, count)).await?;
            }
            System::Knockout => self.knockout().await?,
            System::AllVsAll | System::League => {
                self.recorder.results.pairings = schedule::round_robin(count);
                let all = (0..self.recorder.results.pairings.len()).collect();
                self.play(all, 0..self.setup.games).await?;
            }
        }
        Ok(self.recorder.results.concluded())
    }

    async fn knockout(&mut self) -> Result<()> {
        let mut places = knockout::draw(self.lineup.entrants.len(), self.setup.seed);
        self.recorder.results.bracket = places.clone();
        for round in 0..places.len().ilog2() as usize {
            let pairings = &mut self.recorder.results.pairings;
            let first = pairings.len();
            pairings.extend(places.chunks(2).filter_map(|two| Some(Pairing::new(round, two[0]?, two[1]?))));
            let of_round = first..pairings.len();
            self.play_until_decided(of_round.clone()).await?;
            if !self.recorder.results.is_complete {
                break;
            }
            self.name_winners(of_round);
            let mut winners = self.recorder.results.pairings[first..].iter().map(|pairing| pairing.winner);
            places =
                places.chunks(2).map(|two| if two[1].is_some() { winners.next().flatten() } else { two[0] }).collect();
        }
        Ok(())
    }

    async fn play_until_decided(&mut self, round: Range<usize>) -> Result<()> {
        self.play(round.clone().collect(), 0..self.setup.games).await?;
        for extra in 0..knockout::MOST_EXTRA_PAIRS {
            let results = &self.recorder.results;
            let level: Vec<usize> = round.clone().filter(|place| results.pairings[*place].standing().is_eq()).collect();
            if level.is_empty() || !results.is_complete {
                break;
            }
            self.job.announce(2 * level.len() as u64);
            let first = self.setup.games + 2 * extra;
            self.play(level, first..first + 2).await?;
        }
        self.recorder.end_round();
        Ok(())
    }

    fn name_winners(&mut self, round: Range<usize>) {
        for pairing in &mut self.recorder.results.pairings[round] {
            pairing.by_lot = pairing.standing().is_eq();
            pairing.winner = Some(match pairing.standing() {
                Ordering::Greater => pairing.a,
                Ordering::Less => pairing.b,
                Ordering::Equal => {
                    knockout::lot([pairing.a, pairing.b], self.setup.pairing_seed(&self.lineup.entrants, pairing))
                }
            });
        }
    }

    /// Plays the games with these numbers in each of the pairings.
    async fn play(&mut self, pairings: Vec<usize>, games: Range<u64>) -> Result<()> {
        let Self { setup, lineup, .. } = *self;
        let most_games = if self.remote.is_some() { SMALL_BATCH } else { QUICK_BATCH };
        let mut whole_pairings = Vec::new();
        for place in pairings {
            let pairing = &self.recorder.results.pairings[place];
            let seed = setup.pairing_seed(&lineup.entrants, pairing);
            let entrants = [pairing.a, pairing.b];
            let is_slow = entrants.iter().any(|entrant| lineup.entrants[*entrant].spec.searches());
            let size = if is_slow { 1 } else { most_games };
            whole_pairings.push(Batch::of_pairing(place, entrants, seed, games.clone(), size));
        }
        self.play_batches(whole_pairings.into_iter().flatten()).await
    }

    async fn play_batches(&mut self, mut batches: impl Iterator<Item = Batch> + Send) -> Result<()> {
        let Self { setup, job, .. } = *self;
        let Some(first) = self.recall(&mut batches).await? else { return Ok(()) };
        let Some(players) = self.players else {
            self.recorder.results.is_complete = false;
            return Ok(());
        };

        // A thread has no need to pause, and saves the cost of a future for each game.
        let has_threads = job.has_threads();
        let new_worker = || {
            let mut referee = players.referee();
            async move |batch: Batch| {
                let mut records = Vec::with_capacity(batch.size());
                for fixture in batch.fixtures(setup).take_while(|_| !job.is_cancelled()) {
                    let played = if has_threads {
                        referee.play(&fixture, job)
                    } else {
                        referee.play_in_slices(&fixture, job).await
                    };
                    let Some(record) = played else { break };
                    records.push(record);
                }
                job.advance(records.len() as u64);
                (batch, records)
            }
        };
        let recorder = &mut self.recorder;
        let mut recorded = Ok(());
        let deliver = |(batch, records): (Batch, Vec<Record>)| {
            recorder.results.is_complete = records.len() == batch.size();
            recorded = recorder.record(batch.pairing, &records, true);
            recorder.results.is_complete && recorded.is_ok()
        };
        let batches = [first].into_iter().chain(batches);
        match &mut self.remote {
            Some(remote) => remote.run_in_order(batches, new_worker(), deliver).await,
            None => job.run_in_order(batches, new_worker, deliver).await,
        }
        recorded
    }

    /// Records the games that an earlier run finished, and returns the first that are still to play.
    async fn recall(&mut self, batches: &mut impl Iterator<Item = Batch>) -> Result<Option<Batch>> {
        for mut batch in batches {
            if self.is_recalling && !self.job.is_cancelled() {
                let records: Vec<Record> =
                    batch.fixtures(self.setup).map_while(|fixture| self.recorder.log.recall(&fixture)).collect();
                self.recorder.record(batch.pairing, &records, false)?;
                self.job.advance(records.len() as u64);
                batch.games.start += records.len() as u64;
            }
            if !batch.games.is_empty() {
                self.is_recalling = false;
                return Ok(Some(batch));
            }
            self.job.pause().await;
        }
        Ok(None)
    }
}
