//! Show mode: a tournament told on a projector, one slide at a time.

mod podium;
mod slides;

use super::stages::{stage_scores, stages};
use crate::arena::tournament::Results;
use crate::base::job::Job;
use crate::engine::game::Outcome;
use crate::engine::player::{Effort, Record};
use crate::engine::scoreboard::Score;

/// Enough for the strongest engine that the window offers.
const EFFORT: Effort = Effort { simulations: 100_000, ..Effort::ANY };

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slide {
    Entrants,
    Round(usize),
    /// One of the final's games, after so many moves.
    Final {
        game: usize,
        plies: usize,
    },
    Podium,
    /// So that everyone finds their place.
    Table,
}

#[derive(Debug)]
pub struct Show {
    pub slides: Vec<Slide>,
    /// The final's games, each with the scores behind its moves.
    finals: Vec<(Record, Vec<Vec<Score>>)>,
}

impl Show {
    /// The final is the meeting of the first and the second. It comes before the last round gives the winner away.
    pub fn of(results: &Results, job: &Job) -> Self {
        let reviewed =
            |record: &Record| (record.clone(), crate::base::job::finish(stage_scores(results, record, EFFORT, job)));
        let finals: Vec<(Record, Vec<Vec<Score>>)> = final_games(results).into_iter().map(reviewed).collect();
        let moves = finals.iter().enumerate().flat_map(|(game, (record, _))| {
            stages(results, record).into_iter().map(move |plies| Slide::Final { game, plies })
        });
        let last = results.rounds().checked_sub(1);
        let rounds = (0..last.unwrap_or(0)).map(Slide::Round);
        let slides = [Slide::Entrants].into_iter().chain(rounds).chain(moves).chain(last.map(Slide::Round));
        Self {
            slides: slides
                .chain([Slide::Podium])
                .chain((results.standings.len() > 3).then_some(Slide::Table))
                .collect(),
            finals,
        }
    }

    /// Whether the next slide is the same game's next move.
    pub fn goes_on(&self, slide: usize) -> bool {
        matches!(self.slides.get(slide + 1), Some(Slide::Final { plies: 1.., .. }))
    }

    /// Where a leader in a hurry goes from here: every fifth round, the final, the end of its game, the next game, the
    /// podium.
    pub fn after_skipping(&self, slide: usize) -> usize {
        let is_stop = |index: &usize| match self.slides[*index] {
            Slide::Final { plies, .. } => plies == 0 || !self.goes_on(*index),
            Slide::Round(round) => round % 5 == 4 && *index > slide + 1,
            other => other != Slide::Entrants,
        };
        (slide + 1..self.slides.len()).find(is_stop).unwrap_or(slide)
    }
}

/// The first two distinct games, and one that the winner won if it won neither of them.
fn final_games(results: &Results) -> Vec<&Record> {
    let [first, second] = [0, 1].map(|place| results.standings[place].entrant);
    let Some(pairing) = results.meeting(first, second).map(|place| &results.pairings[place]) else { return Vec::new() };
    let samples = &pairing.samples;
    let is_won =
        |record: &&Record| matches!(record.outcome, Outcome::Won(seat) if record.players[seat.index()] == first);
    let deciding = match pairing.tally.played() > results.setup.games {
        true => samples.iter().skip(2).rfind(is_won),
        false if samples.iter().take(2).any(|record| is_won(&record)) => None,
        false => samples.iter().find(is_won),
    };
    samples.iter().take(2).chain(deciding).collect()
}
