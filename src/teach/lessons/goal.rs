//! Tests a lesson's goal by really playing.

use std::sync::Arc;

use super::Lesson;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::interpreter::possible_moves;
use crate::engine::player::{Ending, Fixture, PlayerSpec, Record};
use crate::engine::strategy::check::Checked;

#[derive(Debug)]
pub struct Goal {
    pub against: PlayerSpec,
    pub games: u64,
    pub opening: u32,
    pub win_percent: Option<u64>,
    /// In every position of those games, the pupil may choose only moves that this strategy might.
    pub model: Option<Arc<Checked>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub is_solved: bool,
    pub message: Text,
    /// A position that shows what went wrong, with the move that the pupil's strategy might make there.
    pub evidence: Option<(Vec<Move>, Move)>,
}

impl Verdict {
    fn failed(message: Text) -> Self {
        Self { is_solved: false, message, evidence: None }
    }
}

impl Lesson {
    /// Always plays the same seeds, so that a solution stays one. `None` if the job was cancelled.
    pub async fn judge(&self, strategy: &Arc<Checked>, job: &Job) -> Option<Verdict> {
        self.play(strategy, job).unwrap_or_else(|failure| Some(Verdict::failed(failure)))
    }

    fn play(&self, strategy: &Arc<Checked>, job: &Job) -> Result<Option<Verdict>, Text> {
        let Goal { against, games, opening, win_percent, .. } = &self.goal;
        let own = strategy
            .graphs
            .iter()
            .filter(|graph| graph.source.origin == strategy.source.origin)
            .flat_map(|graph| &graph.blocks);
        // A part of the pupil's own is only a way to tidy up.
        let mut borrowed = own.filter(|block| {
            block.uses.is_none_or(|used| strategy.graphs[used].source.origin != strategy.source.origin)
        });
        if let Some(block) = borrowed.find(|block| !self.palette.contains(&block.declaration.name)) {
            return Err(text!("lesson-foreign-block", name = block.declaration.title()));
        }
        let field = self.game.players.field(&[PlayerSpec::Graph(strategy.clone()), against.clone()], limits::STEPS)?;
        let (mut referee, mut won) = (field.referee(), 0);
        job.announce(*games);
        for number in 0..*games {
            let seat = Seat::BOTH[number as usize % 2];
            let fixture = Fixture::in_pairs([0, 1], *opening, Seed(0), number);
            let Some(record) = referee.play(&fixture, job) else { return Ok(None) };
            if let (Ending::Forfeit(reason), true) = (&record.ending, record.outcome != Outcome::Won(seat)) {
                return Err((**reason).clone());
            }
            if let Some(verdict) = self.first_slip(strategy, &record, seat)? {
                return Ok(Some(verdict));
            }
            won += u64::from(record.outcome == Outcome::Won(seat));
            job.advance(1);
        }
        let needed = win_percent.map_or(0, |percent| (percent * games).div_ceil(100));
        let message = match win_percent {
            Some(_) => text!("lesson-wins", won = won, games = *games, name = against.name(), needed = needed),
            None => text!("lesson-no-slip", games = *games),
        };
        Ok(Some(Verdict { is_solved: won >= needed, message, evidence: None }))
    }

    fn first_slip(&self, strategy: &Checked, record: &Record, seat: Seat) -> Result<Option<Verdict>, Text> {
        let Some(model) = &self.goal.model else { return Ok(None) };
        let positions = (0..record.moves.len()).map(|plies| &record.moves[..plies]);
        for moves in positions.filter(|moves| self.game.rules.position(moves).mover == seat) {
            let allowed = possible_moves(&self.game.players.rate(model, moves, Seed(0))?);
            let possible = possible_moves(&self.game.players.rate(strategy, moves, Seed(0))?);
            if let Some(slip) = possible.into_iter().find(|candidate| !allowed.contains(candidate)) {
                let message = text!("lesson-slip", place = self.game.move_in_words(slip));
                return Ok(Some(Verdict { evidence: Some((moves.to_vec(), slip)), ..Verdict::failed(message) }));
            }
        }
        Ok(None)
    }
}
