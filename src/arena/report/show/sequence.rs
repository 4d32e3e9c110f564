//! Which slides a show has, and in what order.

use crate::arena::report::stages::{stage_scores, stages};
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
    Standings,
}

#[derive(Debug)]
pub struct Show {
    pub slides: Vec<Slide>,
    pub(super) finals: Vec<FinalGame>,
}

#[derive(Debug)]
pub(super) struct FinalGame {
    pub record: Record,
    /// Those behind each move.
    pub scores: Vec<Vec<Score>>,
}

impl Show {
    /// The final is the meeting of the first and the second. It comes before the last round gives the winner away.
    pub async fn of(results: &Results, job: &Job) -> Self {
        let last_round = results.rounds().checked_sub(1);
        let mut slides = vec![Slide::Entrants];
        slides.extend((0..last_round.unwrap_or(0)).map(Slide::Round));
        let mut finals = Vec::new();
        for (game, record) in final_games(results).into_iter().enumerate() {
            slides.extend(stages(results, record).into_iter().map(|plies| Slide::Final { game, plies }));
            finals.push(FinalGame { record: record.clone(), scores: stage_scores(results, record, EFFORT, job).await });
        }
        slides.extend(last_round.map(Slide::Round));
        slides.push(Slide::Podium);
        if results.standings.len() > 3 {
            slides.push(Slide::Standings);
        }
        Self { slides, finals }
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
    let had_extra_games = pairing.tally.played() > results.setup.games;
    let deciding = if had_extra_games {
        samples.iter().skip(2).rfind(is_won)
    } else if samples.iter().take(2).any(|record| is_won(&record)) {
        None
    } else {
        samples.iter().find(is_won)
    };
    samples.iter().take(2).chain(deciding).collect()
}
