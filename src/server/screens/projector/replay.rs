//! Plays a tournament's games back by itself, one pairing after another.

use std::sync::Arc;

use super::slide::GameShown;
use crate::arena::report::stages::{stage_caption, stage_scores, stages};
use crate::arena::tournament::Results;
use crate::engine::player::Record;
use crate::engine::scoreboard::Score;
use crate::studio::reply::Reply;
use crate::studio::running::Running;
use crate::studio::tournament::Spectator;

/// How long the end of a game stays.
const BEATS_AT_END: usize = 5;

/// What the players thought of each move of the replay with this number.
#[derive(Clone, Debug)]
pub struct Scored(usize, Vec<Vec<Score>>);

pub struct Replay {
    /// How many came before it.
    pub number: usize,
    pairing: usize,
    record: Record,
    /// In plies.
    stages: Vec<usize>,
    beats: usize,
    scores: Vec<Vec<Score>>,
    _scoring: Running,
}

/// With its pairing. The final, or the meeting of the best, comes first. After the last pairing, each shows its next
/// game. Markets at tables come in their order.
fn game_numbered(results: &Results, number: usize) -> Option<(usize, &Record)> {
    if results.setup.has_tables() {
        let samples = &results.tables.samples;
        return Some((0, &samples[number.checked_rem(samples.len())?]));
    }
    let mut order = results.pairings_by_interest();
    order.retain(|pairing| !results.pairings[*pairing].samples.is_empty());
    let pairing = order[number.checked_rem(order.len())?];
    let samples = &results.pairings[pairing].samples;
    Some((pairing, &samples[number / order.len() % samples.len()]))
}

impl Replay {
    pub fn begin(results: &Arc<Results>, number: usize) -> Option<(Self, Reply<Scored>)> {
        let (pairing, record) = game_numbered(results, number)?;
        let record = record.clone();
        let stages = stages(results, &record);

        let scoring = Running::default();
        let results = results.clone();
        let played = record.clone();
        let work = Reply::work(&scoring.job, move |job| async move {
            let scores = stage_scores(&results, &played, Spectator::EFFORT, &job).await;
            (!job.is_cancelled()).then_some(Scored(number, scores))
        });
        Some((Self { number, pairing, record, stages, beats: 0, scores: Vec::new(), _scoring: scoring }, work))
    }

    pub fn take_scores(&mut self, Scored(number, scores): Scored) {
        if number == self.number {
            self.scores = scores;
        }
    }

    pub fn go_on(&mut self) {
        self.beats += 1;
    }

    pub fn is_over(&self) -> bool {
        self.beats >= self.stages.len() + BEATS_AT_END
    }

    /// Not once another tournament has taken the place of its own.
    pub fn is_part_of(&self, results: &Results) -> bool {
        results.pairings.get(self.pairing).is_some_and(|pairing| pairing.samples.contains(&self.record))
            || results.tables.samples.contains(&self.record)
    }

    /// The names are those in `results`, so that a struck one is gone at once.
    pub fn shown<'a>(&'a self, results: &'a Results) -> GameShown<'a> {
        let record = &self.record;
        let plies = self.stages.get(self.beats).copied().unwrap_or(record.moves.len());
        GameShown {
            game: &results.setup.game,
            moves: &record.moves[..plies],
            names: record.players.iter().map(|entrant| results.name(*entrant)).collect(),
            faces: record.pair().map(|entrant| results.face(entrant)),
            scores: plies.checked_sub(1).and_then(|last| self.scores.get(last)).map_or(&[], Vec::as_slice),
            caption: stage_caption(results, record, plies),
            is_over: plies == record.moves.len(),
        }
    }
}
