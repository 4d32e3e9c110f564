//! A game that has the screen to itself: who is ahead after each move, and what there is to say about it.

use super::choice::{self, Game};
use crate::arena::analysis::story::{Event, Moment, Story};
use crate::arena::report::stages::stages;
use crate::arena::tournament::Results;
use crate::base::job::Job;
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};

/// Each one holds the game up.
const MOST_COMMENTS: usize = 8;
/// A longer game makes several moves at a time.
const MOST_STOPS: usize = 120;
/// The chances from which a player is clearly ahead.
const AHEAD: f32 = 0.65;

#[derive(Debug)]
pub struct Feature {
    pub round: usize,
    pub game: Game,
    /// For each step, the moves made. The step after the last tells the result.
    pub stops: Vec<usize>,
    /// The first seat's chances after each number of moves. Only a board game has them.
    leads: Vec<f32>,
    /// With the number of moves after which each is made.
    comments: Vec<(usize, Comment)>,
}

#[derive(Debug)]
pub enum Comment {
    Happened(Moment),
    TookLead(Seat),
}

impl Feature {
    /// `None` if the job was cancelled.
    pub async fn of(results: &Results, round: usize, pairing: usize, job: &Job) -> Option<Self> {
        let games = choice::telling_games(&results.pairings[pairing]);
        // Of a level pairing. The winner should not step onto the podium straight from a lost game.
        let champion = results.standings.first().map(|standing| standing.entrant);
        let champions = games.iter().find(|record| choice::winner_of_game(record) == champion);
        let record = (*champions.or(games.first())?).clone();
        let game = &results.setup.game;
        let story = Story::of(game, &record.moves, results.setup.opening as usize, job).await?;
        let leads = if story.moments.is_empty() { Vec::new() } else { story.leads(game, job).await? };
        let comments = comments(story.moments, &leads, results.setup.opening as usize);
        let mut stops = stages(results, &record);
        let stride = stops.len().div_ceil(MOST_STOPS).max(1);
        let has_comment = |plies: usize| comments.iter().any(|(after, _)| *after == plies);
        stops.retain(|plies| plies % stride == 0 || *plies == record.moves.len() || has_comment(*plies));
        Some(Self { round, game: Game { pairing, record }, stops, leads, comments })
    }

    /// One of the markets of more than two firms. It has no comments, and belongs to no pairing.
    pub fn of_market(results: &Results) -> Option<Self> {
        let record = choice::telling_market(results)?.clone();
        let stops = stages(results, &record);
        Some(Self { round: 0, game: Game { pairing: 0, record }, stops, leads: Vec::new(), comments: Vec::new() })
    }

    pub fn plies_at(&self, step: usize) -> usize {
        self.stops.get(step).copied().unwrap_or(self.game.record.moves.len())
    }

    pub fn lead_at(&self, step: usize) -> Option<f32> {
        let lead = *self.leads.get(self.plies_at(step))?;
        // After a forfeit, the board does not show who has won.
        Some(match self.game.record.outcome {
            _ if step < self.stops.len() => lead,
            Outcome::Won(Seat::First) => 1.0,
            Outcome::Won(_) => 0.0,
            Outcome::Drawn => 0.5,
        })
    }

    pub fn comment_at(&self, step: usize) -> Option<&Comment> {
        let plies = self.stops.get(step)?;
        self.comments.iter().find(|(after, _)| after == plies).map(|(_, comment)| comment)
    }

    pub fn in_words(&self, comment: &Comment, results: &Results) -> String {
        let name = |seat: Seat| results.name(self.game.record.players[seat.index()]);
        match comment {
            Comment::TookLead(seat) => say!("show-took-lead", name = name(*seat)),
            Comment::Happened(moment) => moment
                .in_words(&results.setup.game, name(moment.mover))
                .map(|words| words.to_string())
                .unwrap_or_default(),
        }
    }
}

/// The most exciting ones. Of equals, the later are kept, since they matter more to the end.
fn comments(moments: Vec<Moment>, leads: &[f32], opening: usize) -> Vec<(usize, Comment)> {
    let mut all = Vec::new();
    let mut leader = None;
    let plies = moments.len();
    for (moment, lead) in moments.into_iter().zip(leads.iter().skip(1)) {
        let ahead = [(Seat::First, *lead), (Seat::Second, 1.0 - lead)].into_iter().find(|(_, share)| *share >= AHEAD);
        let new_leader = ahead.map(|(seat, _)| seat).filter(|seat| leader.replace(*seat) != Some(*seat));
        let excitement = match moment.event {
            Event::Quiet | Event::Won | Event::Drew => 0,
            _ if moment.is_decisive => 5,
            Event::Mistake(_) | Event::DoubleThreat => 4,
            Event::Blocked | Event::TookBoxes => 3,
            Event::Threat | Event::OpenedBoxes => 1,
        };
        let after = moment.ply + 1;
        if after <= opening {
            continue;
        }
        if excitement > 0 {
            all.push((excitement, after, Comment::Happened(moment)));
        } else if let Some(seat) = new_leader.filter(|_| after < plies) {
            all.push((2, after, Comment::TookLead(seat)));
        }
    }
    let mut kept = Vec::new();
    while kept.len() < MOST_COMMENTS
        && let Some(best) = (0..all.len()).max_by_key(|index| all[*index].0)
    {
        let (_, after, comment) = all.remove(best);
        kept.push((after, comment));
    }
    kept
}
