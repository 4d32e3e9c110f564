//! Shares batches with the workers that a host lends, and delivers their games in order.

use std::collections::VecDeque;
use std::pin::pin;

use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::description::{Description, bytes_for_worker};
use super::lineup::Lineup;
use super::setup::Setup;
use crate::base::job::{self, Job};
use crate::base::parallel::Crew;
use crate::base::text::Text;
use crate::engine::game::{Move, Outcome, Seat, Takings};
use crate::engine::player::{Ending, Fixture, Forfeited, Record};

/// How many batches may be played ahead of a slow one. It bounds the memory that waiting games take.
const MOST_AHEAD: usize = 1024;

/// A [`Record`] on its way back, without what its fixture says.
#[derive(Deserialize, Serialize)]
pub struct PlayedGame {
    pub moves: Vec<u16>,
    /// The seat's index.
    pub winner: Option<usize>,
    /// In each language.
    pub forfeit: Option<[String; 2]>,
    /// For each seat that went to a stand-in: its index, the plies before that, and the reason in each language.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<(usize, usize, [String; 2])>,
    /// By seat: the cents, and whether it is bust.
    pub takings: Option<Vec<(i64, bool)>>,
    pub had_chance: bool,
}

impl PlayedGame {
    fn into_record(self, fixture: &Fixture) -> Record {
        let winner = self.winner.and_then(|index| Seat::ALL.get(index));
        let forfeited = |(seat, plies, words): (usize, usize, [String; 2])| {
            Some(Forfeited { seat: *Seat::ALL.get(seat)?, plies, reason: Text::verbatim(words) })
        };
        let ending = match self.forfeit {
            Some(words) => Ending::Forfeit(Box::new(Text::verbatim(words))),
            None if self.replaced.is_empty() => Ending::PlayedOut,
            None => Ending::StandIns(self.replaced.into_iter().filter_map(forfeited).collect()),
        };
        Record {
            players: fixture.players,
            moves: self.moves.into_iter().map(Move).collect(),
            outcome: winner.map_or(Outcome::Drawn, |seat| Outcome::Won(*seat)),
            ending,
            takings: self.takings.map(|firms| {
                let (cents, is_bust) = firms.into_iter().take(Seat::MOST).unzip();
                Box::new(Takings { cents, is_bust })
            }),
            number: fixture.number,
            had_chance: self.had_chance,
        }
    }
}

pub struct RemoteGames<'a> {
    setup: &'a Setup,
    job: &'a Job,
    crew: Box<dyn Crew>,
    /// The batches that are on offer, each with its games once they have come.
    ahead: VecDeque<(Batch, Option<Vec<Record>>)>,
    /// The task's number for the first of them. It counts on through a knockout's rounds.
    first_number: u64,
}

impl<'a> RemoteGames<'a> {
    /// `None` if the host lends no workers, or the tournament cannot be described to them.
    pub fn new(setup: &'a Setup, lineup: &Lineup, job: &'a Job) -> Option<Self> {
        let remote = job.remote()?;
        let description = serde_json::to_string(&Description::of(setup, lineup)?).ok()?;
        let crew = remote.crew(description, bytes_for_worker(lineup));
        Some(Self { setup, job, crew, ahead: VecDeque::new(), first_number: 0 })
    }

    /// As [`Job::run_in_order`]. `play_here` gets the batches that no worker will play.
    pub async fn run_in_order(
        &mut self,
        mut batches: impl Iterator<Item = Batch>,
        mut play_here: impl AsyncFnMut(Batch) -> (Batch, Vec<Record>),
        mut deliver: impl FnMut((Batch, Vec<Record>)) -> bool,
    ) {
        loop {
            for batch in batches.by_ref().take(MOST_AHEAD - self.ahead.len()) {
                let number = self.first_number + self.ahead.len() as u64;
                self.crew.offer(number, serde_json::to_string(&batch).unwrap_or_default());
                self.ahead.push_back((batch, None));
            }
            let Some(batch) = self.ahead.front().map(|(batch, _)| batch.clone()) else { return };
            let played = self.finish_first(play_here(batch)).await;
            self.crew.withdraw(self.first_number);
            self.ahead.pop_front();
            self.first_number += 1;
            if !deliver(played) {
                return;
            }
            self.job.pause().await;
        }
    }

    /// `here` plays the first batch, but goes on only while no worker will.
    async fn finish_first(&mut self, here: impl Future<Output = (Batch, Vec<Record>)>) -> (Batch, Vec<Record>) {
        let mut here = pin!(here);
        loop {
            self.take_answers();
            if self.job.is_cancelled() {
                return here.await;
            }
            if let Some((batch, answer)) = self.ahead.front_mut()
                && let Some(records) = answer.take()
            {
                return (batch.clone(), records);
            }
            if self.crew.will_answer(self.first_number) {
                self.job.sleep().await;
            } else if let Some(played) = job::run_slice(here.as_mut()) {
                return played;
            } else {
                self.job.pause().await;
            }
        }
    }

    /// An answer that cannot be read is dropped, so its batch is played here.
    fn take_answers(&mut self) {
        for (number, answer) in self.crew.take_answers() {
            let place = number.checked_sub(self.first_number);
            let Some((batch, records)) = place.and_then(|place| self.ahead.get_mut(place as usize)) else { continue };
            let games: Vec<PlayedGame> = serde_json::from_str(&answer).unwrap_or_default();
            if games.len() == batch.size() {
                self.job.advance(games.len() as u64);
                let with_fixtures = games.into_iter().zip(batch.fixtures(self.setup));
                *records = Some(with_fixtures.map(|(game, fixture)| game.into_record(&fixture)).collect());
            }
        }
    }
}
