//! Tests a lesson's goal by really playing.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::interpreter::possible_moves;
use crate::engine::player::{Ending, Fixture, PlayerSpec};
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;

#[derive(Debug)]
pub struct Goal {
    pub against: PlayerSpec,
    pub games: u64,
    pub opening: u32,
    pub win_percent: Option<u64>,
    /// In every position of those games, the pupil may choose only moves that this strategy might.
    pub model: Option<Arc<Checked>>,
}

/// Whether a strategy reaches a lesson's goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Assessment {
    pub is_solved: bool,
    pub message: Text,
    /// A position that shows what went wrong, with the move that the pupil's strategy might make there.
    pub evidence: Option<(Vec<Move>, Move)>,
}

impl Assessment {
    pub(super) fn failed(message: Text) -> Self {
        Self { is_solved: false, message, evidence: None }
    }
}

impl Goal {
    /// It fails if the strategy cannot play, or forfeits. `None` if the job was cancelled.
    pub async fn assess(&self, game: &AnyGame, strategy: &Arc<Checked>, job: &Job) -> Result<Option<Assessment>, Text> {
        let specs = [PlayerSpec::Graph(strategy.clone()), self.against.clone()];
        let players = game.players.prepare(&specs, limits::STEPS)?;
        let mut referee = players.referee();
        let mut won = 0;
        job.announce(self.games);
        for number in 0..self.games {
            let fixture = Fixture::in_pairs([0, 1], self.opening, Seed(0), number);
            let seat = if fixture.players[0] == 0 { Seat::First } else { Seat::Second };
            let Some(record) = referee.play_in_slices(&fixture, job).await else { return Ok(None) };
            if record.outcome == Outcome::Won(seat) {
                won += 1;
            } else if let Ending::Forfeit(reason) = record.ending {
                return Err(*reason);
            }
            if let Some(model) = &self.model {
                for ply in 0..record.moves.len() {
                    let before = &record.moves[..ply];
                    if game.rules.position(before).mover != seat {
                        continue;
                    }
                    if let Some(failure) = compare_with_model(game, strategy, model, before)? {
                        return Ok(Some(failure));
                    }
                    job.pause().await;
                    if job.is_cancelled() {
                        return Ok(None);
                    }
                }
            }
            job.advance(1);
            job.pause().await;
        }
        Ok(Some(self.after_all_games(won)))
    }

    fn after_all_games(&self, won: u64) -> Assessment {
        let games = self.games;
        let Some(percent) = self.win_percent else {
            return Assessment { is_solved: true, message: text!("lesson-no-slip", games = games), evidence: None };
        };
        let needed = (percent * games).div_ceil(100);
        let message = text!("lesson-wins", won = won, games = games, name = self.against.title(), needed = needed);
        Assessment { is_solved: won >= needed, message, evidence: None }
    }
}

/// A failure, if the strategy might make a move here that the model would not.
fn compare_with_model(
    game: &AnyGame,
    strategy: &Checked,
    model: &Checked,
    moves: &[Move],
) -> Result<Option<Assessment>, Text> {
    let allowed = possible_moves(&game.players.rate(model, moves, Seed(0))?);
    let possible = possible_moves(&game.players.rate(strategy, moves, Seed(0))?);
    let Some(wrong) = possible.into_iter().find(|candidate| !allowed.contains(candidate)) else { return Ok(None) };
    let message = text!("lesson-slip", place = game.move_in_words(wrong));
    Ok(Some(Assessment { is_solved: false, message, evidence: Some((moves.to_vec(), wrong)) }))
}
