//! Tests a lesson's goal by really playing.

use std::sync::Arc;

use super::assessment::{Assessment, PlayedGame, Score};
use crate::arena::analysis::Unit;
use crate::arena::analysis::rotation::MEASURED;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::game::Move;
use crate::engine::interpreter::possible_moves;
use crate::engine::player::{Fixture, PlayerSpec};
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;

#[derive(Clone, Debug)]
pub struct Goal {
    /// One at least. At a table, they fill the other seats in turn.
    pub against: Vec<PlayerSpec>,
    pub games: u64,
    pub opening: u32,
    pub mark: Option<Mark>,
    /// In every position of those games, the pupil may choose only moves that this strategy might.
    pub model: Option<Arc<Checked>>,
    /// The same for every try, so that a solution stays one.
    pub series: Seed,
}

#[derive(Clone, Copy, Debug)]
pub enum Mark {
    /// So many per cent of the games must go well.
    Share(u64, Success),
    /// The least profit in a game, on average.
    Profit(f64),
}

/// What it takes for a game to go well.
#[derive(Clone, Copy, Debug)]
pub enum Success {
    Won,
    Unbeaten,
    /// The firm did not go bust.
    Survived,
}

/// The pupil's games, with its firm's figures if they are in a market.
#[derive(Default)]
struct Series {
    games: Vec<PlayedGame>,
    cents: i128,
    busts: usize,
}

impl Goal {
    pub fn in_words(&self, game: &AnyGame) -> Option<Text> {
        let words = match self.mark? {
            Mark::Share(percent, Success::Won) => text!("goal-win", needed = self.needed(percent)),
            Mark::Share(percent, Success::Unbeaten) => text!("goal-unbeaten", needed = self.needed(percent)),
            Mark::Share(percent, Success::Survived) => text!("goal-survive", needed = self.needed(percent)),
            Mark::Profit(least) => text!("goal-profit", needed = Unit::Profit.show(least, game)),
        };
        Some(words.with("games", self.games))
    }

    fn needed(&self, percent: u64) -> u64 {
        (percent * self.games).div_ceil(100)
    }

    /// It fails if the strategy cannot play, or forfeits. `None` if the job was cancelled.
    pub async fn assess(
        &self,
        game: &AnyGame,
        strategy: &Arc<Checked>,
        opponent_name: &str,
        job: &Job,
    ) -> Result<Option<Assessment>, Text> {
        let mut specs = self.against.clone();
        specs.insert(MEASURED, PlayerSpec::Graph(strategy.clone()));
        let mut table = vec![MEASURED];
        table.extend((1..specs.len()).cycle().take(game.rules.seats() - 1));
        let players = game.players.prepare(&specs, limits::STEPS)?;
        let mut referee = players.referee();
        let mut series = Series::default();
        job.announce(self.games);
        for number in 0..self.games {
            let fixture = Fixture::in_rotation(&table, self.opening, self.series, number);
            let Some(record) = referee.play_in_slices(&fixture, job).await else { return Ok(None) };
            let played = PlayedGame::of(&record, &fixture, MEASURED);
            let seat = played.seat;
            if let Some(reason) = record.forfeit_of(seat) {
                return Err(reason.clone());
            }
            if let Some(model) = &self.model {
                for (ply, mover) in game.rules.movers(&played.moves).into_iter().enumerate() {
                    if mover != seat {
                        continue;
                    }
                    if let Some(failure) = compare_with_model(game, strategy, model, &played.moves[..ply])? {
                        return Ok(Some(failure));
                    }
                    job.pause().await;
                    if job.is_cancelled() {
                        return Ok(None);
                    }
                }
            }
            if let Some(takings) = record.takings() {
                series.cents += i128::from(takings.cents[seat.index()]);
                series.busts += usize::from(takings.is_bust[seat.index()]);
            }
            series.games.push(played);
            job.advance(1);
            job.pause().await;
        }
        Ok(Some(self.after_all_games(game, series, opponent_name)))
    }

    fn after_all_games(&self, game: &AnyGame, series: Series, name: &str) -> Assessment {
        let (is_solved, message, score) = match self.mark {
            None => (true, text!("lesson-no-slip"), None),
            Some(Mark::Profit(least)) => {
                let profit = series.cents as f64 / (100 * self.games) as f64;
                let [earned, needed] = [profit, least].map(|amount| Unit::Profit.show(amount, game));
                (profit >= least, text!("lesson-profit", earned = earned, needed = needed, name = name), None)
            }
            Some(Mark::Share(percent, success)) => {
                let (reached, needed) = (series.count(success) as u64, self.needed(percent));
                let message = match success {
                    Success::Won => text!("lesson-wins", won = reached),
                    Success::Unbeaten => text!("lesson-unbeaten", reached = reached),
                    Success::Survived => text!("lesson-survived", reached = reached),
                };
                let score = Score { reached, needed, games: self.games };
                (reached >= needed, message.with("name", name).with("needed", needed), Some(score))
            }
        };
        let message = message.with("games", self.games);
        Assessment { is_solved, message, stars: 0, score, games: series.games, evidence: None }
    }
}

impl Series {
    fn count(&self, success: Success) -> usize {
        match success {
            Success::Won => self.games.iter().filter(|game| game.is_won()).count(),
            Success::Unbeaten => self.games.iter().filter(|game| !game.is_lost()).count(),
            Success::Survived => self.games.len() - self.busts,
        }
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
