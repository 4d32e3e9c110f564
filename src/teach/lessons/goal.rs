//! Tests a lesson's goal by really playing.

use std::sync::Arc;

use super::assessment::{Assessment, PlayedGame, Score};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Seat};
use crate::engine::interpreter::possible_moves;
use crate::engine::player::{Ending, Fixture, PlayerSpec};
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug)]
pub struct Goal {
    pub against: PlayerSpec,
    pub games: u64,
    pub opening: u32,
    pub mark: Option<Mark>,
    /// In every position of those games, the pupil may choose only moves that this strategy might.
    pub model: Option<Arc<Checked>>,
    /// The same for every try, so that a solution stays one.
    pub series: Seed,
}

/// The share of the games that must go well.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub percent: u64,
    pub counts_draws: bool,
}

impl Goal {
    pub fn in_words(&self) -> Option<Text> {
        let mark = self.mark?;
        let (games, needed) = (self.games, self.needed(mark));
        Some(if mark.counts_draws {
            text!("goal-unbeaten", needed = needed, games = games)
        } else {
            text!("goal-win", needed = needed, games = games)
        })
    }

    fn needed(&self, mark: Mark) -> u64 {
        (mark.percent * self.games).div_ceil(100)
    }

    /// It fails if the strategy cannot play, or forfeits. `None` if the job was cancelled.
    pub async fn assess(
        &self,
        game: &AnyGame,
        strategy: &Arc<Checked>,
        opponent_name: &str,
        job: &Job,
    ) -> Result<Option<Assessment>, Text> {
        let specs = [PlayerSpec::Graph(strategy.clone()), self.against.clone()];
        let players = game.players.prepare(&specs, limits::STEPS)?;
        let mut referee = players.referee();
        let mut games = Vec::new();
        job.announce(self.games);
        for number in 0..self.games {
            let fixture = Fixture::in_pairs([0, 1], self.opening, self.series, number);
            let seat = if fixture.players[0] == 0 { Seat::First } else { Seat::Second };
            let Some(record) = referee.play_in_slices(&fixture, job).await else { return Ok(None) };
            let (moves, outcome) = (record.moves, record.outcome);
            let played = PlayedGame { moves, opening: self.opening, seat, outcome, seed: fixture.seed };
            if !played.is_won()
                && let Ending::Forfeit(reason) = record.ending
            {
                return Err(*reason);
            }
            if let Some(model) = &self.model {
                for ply in 0..played.moves.len() {
                    let before = &played.moves[..ply];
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
            games.push(played);
            job.advance(1);
            job.pause().await;
        }
        Ok(Some(self.after_all_games(games, opponent_name)))
    }

    fn after_all_games(&self, played: Vec<PlayedGame>, name: &str) -> Assessment {
        let games = self.games;
        let Some(mark) = self.mark else {
            let message = text!("lesson-no-slip", games = games);
            return Assessment { is_solved: true, message, stars: 0, score: None, games: played, evidence: None };
        };
        let went_well = |game: &&PlayedGame| if mark.counts_draws { !game.is_lost() } else { game.is_won() };
        let reached = played.iter().filter(went_well).count() as u64;
        let needed = self.needed(mark);
        let message = if mark.counts_draws {
            text!("lesson-unbeaten", reached = reached, games = games, name = name, needed = needed)
        } else {
            text!("lesson-wins", won = reached, games = games, name = name, needed = needed)
        };
        let score = Some(Score { reached, needed, games });
        Assessment { is_solved: reached >= needed, message, stars: 0, score, games: played, evidence: None }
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
    Ok(Some(Assessment { evidence: Some((moves.to_vec(), wrong)), ..Assessment::failed(message) }))
}
